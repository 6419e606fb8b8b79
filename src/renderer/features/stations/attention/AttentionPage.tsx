import { Button, Tab, Tabs } from '@blueprintjs/core'
import { TickCircle } from '@blueprintjs/icons'
import type { AttentionItem } from '@core/sync/entries'
import { reasonsText, whatWasDone } from '@shared/attention'
import { stationName } from '@shared/station-names'
import { type ReactElement, useState } from 'react'
import { useSearchParams } from 'react-router'
import { call, useRead } from '../../../app/api'
import { useTranslator } from '../../../app/translator'
import { Confirm } from '../../../ui/Confirm'
import { type DataColumn, DataTable, type Selection } from '../../../ui/DataTable'
import { EmptyState } from '../../../ui/EmptyState'
import { DocumentNumber } from '../../../ui/labels'
import { Page } from '../../../ui/Page'
import { showFailure } from '../../../ui/toasts'
import { useRowWindow } from '../../../ui/use-row-window'
import { ExportListButton } from '../../exporting/ExportButton'
import { AttentionPanel, OutcomeBadge } from './AttentionPanel'
import '../stations.css'

const STATES = ['open', 'closed'] as const
/** As many as one dismissal takes. */
const MOST_CHOSEN = 1000

function useSelection(): Selection {
  const [ids, setIds] = useState<ReadonlySet<string>>(new Set())
  const add = (more: string[]): void =>
    setIds((before) => new Set([...before, ...more].slice(0, MOST_CHOSEN)))
  return {
    ids,
    toggle: (id) => (ids.has(id) ? setIds(new Set([...ids].filter((other) => other !== id))) : add([id])),
    addRange: (offset, count) =>
      call('attention.list', { offset, limit: Math.min(count, MOST_CHOSEN) }).then(
        ({ rows }) => add(rows.map(({ id }) => id)),
        showFailure,
      ),
    clear: () => setIds(new Set()),
  }
}

export default function AttentionPage(): ReactElement {
  const translator = useTranslator()
  const { t, dateTime, quantity } = translator
  const [params, setParams] = useSearchParams()
  const [state, setState] = useState<(typeof STATES)[number]>('open')
  const [isAsking, setIsAsking] = useState(false)
  const source = useRowWindow('attention.list', { state })
  const waiting = useRead('attention.count', {}).data?.open
  const stations = useRead('stations.list', {}).data ?? []
  const selection = useSelection()
  const opened = source.result?.rows.find(({ id }) => id === params.get('open'))
  const open = (id: string | undefined): void => setParams(id ? { open: id } : {}, { replace: true })
  const stationOf = (item: AttentionItem): string => stationName(stations, item.station_id, t)

  const columns: DataColumn<AttentionItem>[] = [
    { id: 'time', title: t('stations.attention.time'), width: 150, render: (item) => dateTime(item.at) },
    {
      id: 'outcome',
      title: t('stations.attention.outcome'),
      width: 150,
      render: (item) => <OutcomeBadge item={item} />,
    },
    {
      id: 'what',
      title: t('stations.attention.what'),
      width: 160,
      render: (item) => whatWasDone(item, translator),
    },
    {
      id: 'number',
      title: t('stations.attention.number'),
      width: 130,
      render: ({ numbers: [number] }) => number && <DocumentNumber number={number} />,
    },
    {
      id: 'why',
      title: t('stations.attention.why'),
      width: 330,
      grows: true,
      render: (item) => reasonsText(item, translator),
    },
    { id: 'who', title: t('stations.attention.who'), width: 110, render: (item) => item.user_name },
    { id: 'station', title: t('stations.attention.station'), width: 110, render: stationOf },
  ]
  const count = selection.ids.size
  const actions = (
    <>
      {count > 0 && (
        <Button text={t('stations.attention.dismissChosen', { count })} onClick={() => setIsAsking(true)} />
      )}
      <ExportListButton
        list="attention.list"
        input={{ state }}
        title={t('stations.attention.title')}
        disabled={!source.total}
      />
    </>
  )
  return (
    <Page title={t('stations.attention.title')} actions={actions}>
      <Tabs
        className="list-tabs"
        animate={false}
        selectedTabId={state}
        onChange={(chosen) => {
          setState(chosen === 'closed' ? 'closed' : 'open')
          selection.clear()
        }}
      >
        {STATES.map((tab) => (
          <Tab
            key={tab}
            id={tab}
            title={t(`stations.attention.tabs.${tab}`)}
            tagContent={tab === 'open' && waiting ? quantity(waiting) : undefined}
          />
        ))}
      </Tabs>
      <DataTable
        label={t('stations.attention.title')}
        columns={columns}
        source={source}
        openId={opened?.id}
        onOpen={({ id }) => open(id)}
        selection={state === 'open' ? selection : undefined}
        empty={
          <EmptyState
            icon={<TickCircle />}
            title={t(`stations.attention.empty.${state}`)}
            hint={t('stations.attention.emptyHint')}
          />
        }
      />
      {opened && (
        <AttentionPanel key={opened.id} item={opened} stationName={stationOf(opened)} onOpen={open} />
      )}
      {isAsking && (
        <Confirm
          question={t('stations.attention.dismissMany', { count })}
          action={t('stations.attention.dismiss')}
          onConfirm={() =>
            call('attention.dismiss', { ids: [...selection.ids] }).then(selection.clear, showFailure)
          }
          onClose={() => setIsAsking(false)}
        />
      )}
    </Page>
  )
}
