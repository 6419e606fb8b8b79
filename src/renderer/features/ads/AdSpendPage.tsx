import { Button, HTMLSelect } from '@blueprintjs/core'
import { Bullseye, Import, Plus, Search } from '@blueprintjs/icons'
import { sourcesFor } from '@shared/order-sources'
import { Route } from '@shared/routes'
import type { Translator } from '@shared/translator'
import { type ReactElement, useState } from 'react'
import { useNavigate } from 'react-router'
import { formatDay } from '../../app/days'
import { useSession } from '../../app/session'
import { useTranslator } from '../../app/translator'
import { type DataColumn, DataTable } from '../../ui/DataTable'
import { type DateChoice, DateRangeButton, useDayRange } from '../../ui/DateRangeButton'
import { EmptyState } from '../../ui/EmptyState'
import { FilterBar, Page } from '../../ui/Page'
import { SearchInput } from '../../ui/SearchInput'
import { useRowWindow } from '../../ui/use-row-window'
import { ExportListButton } from '../exporting/ExportButton'
import { type AdRow, AdSpendDialog } from './AdSpendDialog'

function adColumns({ t, source, amount }: Translator): DataColumn<AdRow>[] {
  return [
    { id: 'day', title: t('ads.day'), width: 110, render: (row) => formatDay(row.day) },
    {
      id: 'source',
      title: t('imports.fields.orders.source'),
      width: 140,
      render: (row) => source(row.source),
    },
    { id: 'account', title: t('ads.account'), width: 190, render: (row) => row.ad_account },
    { id: 'name', title: t('ads.name'), width: 340, render: (row) => row.name },
    { id: 'ad_id', title: t('ads.adId'), width: 180, render: (row) => row.ad_id },
    { id: 'amount', title: t('ads.amount'), width: 140, isFigure: true, render: (row) => amount(row.amount) },
  ]
}

export default function AdSpendPage(): ReactElement {
  const translator = useTranslator()
  const { t } = translator
  const { shop } = useSession()
  const navigate = useNavigate()
  const [days, setDays] = useState<DateChoice>('allTime')
  const [source, setSource] = useState<number | null>()
  const [search, setSearch] = useState('')
  const [editing, setEditing] = useState<{ row?: AdRow }>()
  const filter = { ...useDayRange(days), source, search }
  const rows = useRowWindow('ads.page', filter)
  const sources = [undefined, ...sourcesFor(shop.country_code), null]
  const isFiltered = days !== 'allTime' || source !== undefined || search !== ''
  return (
    <Page
      title={t('ads.title')}
      actions={
        <>
          <ExportListButton list="ads.page" input={filter} title={t('ads.title')} />
          <Button
            icon={<Import />}
            text={t('ads.import')}
            onClick={() => navigate(`${Route.Import}?kind=ad-spend`)}
          />
          <Button intent="primary" icon={<Plus />} text={t('ads.add')} onClick={() => setEditing({})} />
        </>
      }
    >
      <FilterBar>
        <SearchInput value={search} placeholder={t('ads.search')} onChange={setSearch} />
        <DateRangeButton value={days} onChange={setDays} />
        <HTMLSelect
          aria-label={t('imports.fields.orders.source')}
          value={String(source)}
          options={sources.map((one) => ({
            value: String(one),
            label: one === undefined ? t('ads.everySource') : translator.source(one),
          }))}
          onChange={(event) => setSource(sources[event.target.selectedIndex])}
        />
        <span className="grow" />
        <b className="digits">{t('ads.total', { amount: rows.result?.amount ?? 0 })}</b>
      </FilterBar>
      <DataTable
        label={t('ads.title')}
        columns={adColumns(translator)}
        source={rows}
        openId={editing?.row?.id}
        onOpen={(row) => setEditing({ row })}
        empty={
          isFiltered ? (
            <EmptyState icon={<Search />} title={t('common.noResults')} />
          ) : (
            <EmptyState icon={<Bullseye />} title={t('ads.empty')} hint={t('ads.emptyHint')} />
          )
        }
      />
      {editing && <AdSpendDialog row={editing.row} onClose={() => setEditing(undefined)} />}
    </Page>
  )
}
