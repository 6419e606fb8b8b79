import { Box, Search } from '@blueprintjs/icons'
import type { AwayRow } from '@core/outgoing/away'
import { present } from '@shared/collections'
import { AWAY_TEXTS, type AwayKind } from '@shared/goods/away'
import { GOODS_SCHEMES, goodsRoute } from '@shared/goods/kinds'
import { Can } from '@shared/permissions'
import { type ReactElement, useState } from 'react'
import { useNavigate } from 'react-router'
import { useMay } from '../../app/session'
import { useTranslator } from '../../app/translator'
import { type DataColumn, DataTable } from '../../ui/DataTable'
import { EmptyState } from '../../ui/EmptyState'
import { DocumentNumber } from '../../ui/labels'
import { FilterBar, Page } from '../../ui/Page'
import { PageLink } from '../../ui/PageLink'
import { SearchInput } from '../../ui/SearchInput'
import { useRowWindow } from '../../ui/use-row-window'
import { ExportButton } from '../exporting/ExportButton'
import { ViewSwitch } from '../goods/ViewSwitch'
import { ListTotals, variationColumns } from './parts'

function useColumns(kind: AwayKind): DataColumn<AwayRow>[] {
  const { t, quantity, amount, dateTime } = useTranslator()
  const showsCost = useMay(Can.ViewCost)
  const columns: (DataColumn<AwayRow> | false)[] = [
    { id: 'holder', title: t(AWAY_TEXTS[kind].holder), width: 170, render: (row) => row.holder },
    ...variationColumns(t),
    {
      id: 'quantity',
      title: t('common.quantity'),
      width: 90,
      isFigure: true,
      render: (row) => <b>{quantity(row.quantity)}</b>,
    },
    showsCost && {
      id: 'value',
      title: t('outgoing.cost'),
      width: 116,
      isFigure: true,
      render: (row) => amount(row.value ?? 0),
    },
    {
      id: 'since',
      title: t('outgoing.since'),
      width: 136,
      render: (row) => <span className="muted digits">{dateTime(row.since)}</span>,
    },
    {
      id: 'documents',
      title: t('goods.number'),
      width: 130,
      grows: true,
      render: (row) => (
        <span className="row">
          {row.documents.map(({ id, display_id }) => (
            <PageLink
              key={id}
              className="document-link"
              to={goodsRoute(kind, id)}
              onClick={(event) => event.stopPropagation()}
            >
              <DocumentNumber number={display_id} />
            </PageLink>
          ))}
        </span>
      ),
    },
  ]
  return columns.flatMap((column) => column || [])
}

/** What each consignee or factory still holds, or what is on its way to each warehouse. */
export function AwayPage({ kind }: { kind: AwayKind }): ReactElement {
  const { t } = useTranslator()
  const navigate = useNavigate()
  const [search, setSearch] = useState('')
  const source = useRowWindow('outgoing.away', { kind, search })
  const { title } = AWAY_TEXTS[kind]
  const actions = (
    <>
      <ViewSwitch kind={kind} title={title} />
      <ExportButton kind="away" input={(file) => ({ file, filter: { kind, search } })} />
    </>
  )
  const empty = search ? (
    <EmptyState icon={<Search />} title={t('common.noResults')} />
  ) : (
    <EmptyState icon={<Box />} title={t('outgoing.nothingAway')} />
  )
  return (
    <Page title={t(GOODS_SCHEMES[kind].title)} actions={actions}>
      <FilterBar>
        <SearchInput value={search} placeholder={t('outgoing.search')} onChange={setSearch} />
        <ListTotals totals={source.result} />
      </FilterBar>
      <DataTable
        label={t(title)}
        columns={useColumns(kind)}
        source={source}
        onOpen={(row) => navigate(goodsRoute(kind, present(row.documents[0]).id))}
        empty={empty}
      />
    </Page>
  )
}
