import { Button } from '@blueprintjs/core'
import { Repeat, TickCircle } from '@blueprintjs/icons'
import type { RejectedRow } from '@core/channels/views'
import { messageText } from '@shared/failure-text'
import type { Translator } from '@shared/translator'
import type { ReactElement } from 'react'
import { useTranslator } from '../../app/translator'
import { type DataColumn, DataTable } from '../../ui/DataTable'
import { EmptyState } from '../../ui/EmptyState'
import { Page } from '../../ui/Page'
import { showSuccess } from '../../ui/toasts'
import { useAction } from '../../ui/use-action'
import { useRowWindow } from '../../ui/use-row-window'
import { ExportListButton } from '../exporting/ExportButton'

function rejectedColumns(translator: Translator): DataColumn<RejectedRow>[] {
  const { t, dateTime } = translator
  return [
    { id: 'channel', title: t('channels.channel'), width: 140, render: (row) => row.channel },
    { id: 'order', title: t('channels.rejected.order'), width: 180, render: (row) => row.custom_id },
    {
      id: 'at',
      title: t('channels.rejected.at'),
      width: 136,
      render: ({ updated_at }) => updated_at && <span className="muted digits">{dateTime(updated_at)}</span>,
    },
    {
      id: 'reason',
      title: t('channels.pushes.failure'),
      width: 600,
      grows: true,
      render: ({ reason }) => (
        <span title={messageText(reason, translator)}>{messageText(reason, translator)}</span>
      ),
    },
  ]
}

export default function RejectedOrdersPage(): ReactElement {
  const translator = useTranslator()
  const { t } = translator
  const source = useRowWindow('channels.rejected', {})
  const retry = useAction('channels.readAgain')
  const title = t('channels.rejected.title')
  const actions = (
    <>
      <ExportListButton list="channels.rejected" input={{}} title={title} />
      <Button
        intent="primary"
        icon={<Repeat />}
        text={t('channels.rejected.retry')}
        disabled={!source.total}
        loading={retry.isRunning}
        onClick={async () => (await retry.run({})) && showSuccess(t('channels.rejected.asked'))}
      />
    </>
  )
  const empty = (
    <EmptyState
      icon={<TickCircle />}
      title={t('channels.rejected.empty')}
      hint={t('channels.rejected.emptyHint')}
    />
  )
  return (
    <Page title={title} actions={actions}>
      <DataTable label={title} columns={rejectedColumns(translator)} source={source} empty={empty} />
    </Page>
  )
}
