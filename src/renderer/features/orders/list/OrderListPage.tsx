import '../orders.css'
import { Button } from '@blueprintjs/core'
import { Import, Plus, Search, ShoppingCart } from '@blueprintjs/icons'
import { MAX_BULK_ORDERS } from '@shared/order-transitions'
import { Route } from '@shared/routes'
import { type ReactElement, useMemo } from 'react'
import { useNavigate, useSearchParams } from 'react-router'
import { call, type InputOf, useRead } from '../../../app/api'
import { useTranslator } from '../../../app/translator'
import { DataTable, type Selection } from '../../../ui/DataTable'
import { DateRangeButton, useDayRange } from '../../../ui/DateRangeButton'
import { EmptyState } from '../../../ui/EmptyState'
import { FilterBar, Page } from '../../../ui/Page'
import { SearchInput } from '../../../ui/SearchInput'
import { showFailure, showWarning } from '../../../ui/toasts'
import { useRowWindow } from '../../../ui/use-row-window'
import { useShortcut } from '../../../ui/use-shortcut'
import { ExportOrdersButton } from '../../exporting/ExportOrdersButton'
import { useScan } from '../../scanning/use-scan'
import { OrderPanel } from '../detail/OrderPanel'
import { BulkBar } from './BulkBar'
import { orderColumns } from './columns'
import { changeFilter, select, UNFILTERED, useListState } from './list-state'
import { StatusTabs } from './StatusTabs'

type Filter = InputOf<'orders.page'>['filter']

function useSelection(filter: Filter): Selection {
  const { t } = useTranslator()
  const ids = useListState((state) => state.selectedIds)

  async function addRange(offset: number, limit: number): Promise<void> {
    const all = [...new Set([...ids, ...(await call('orders.ids', { filter, offset, limit }))])]
    select(all.slice(0, MAX_BULK_ORDERS))
    if (Math.max(limit, all.length) > MAX_BULK_ORDERS) {
      showWarning(t('orders.list.selectionLimit', { limit: MAX_BULK_ORDERS }))
    }
  }

  return {
    ids,
    toggle: (id) => select(ids.has(id) ? [...ids].filter((other) => other !== id) : [...ids, id]),
    addRange: (offset, count) => addRange(offset, count).catch(showFailure),
    clear: () => select([]),
  }
}

function NoOrders({ isFiltered }: { isFiltered: boolean }): ReactElement {
  const { t } = useTranslator()
  const navigate = useNavigate()
  if (isFiltered) {
    return (
      <EmptyState icon={<Search />} title={t('orders.list.noMatch')} hint={t('orders.list.noMatchHint')}>
        <Button text={t('orders.list.clearFilters')} onClick={() => changeFilter(UNFILTERED)} />
      </EmptyState>
    )
  }
  return (
    <EmptyState icon={<ShoppingCart />} title={t('orders.list.empty')} hint={t('orders.list.emptyHint')}>
      <Button icon={<Import />} text={t('common.nav.import')} onClick={() => navigate(Route.Import)} />
    </EmptyState>
  )
}

export default function OrderListPage(): ReactElement {
  const translator = useTranslator()
  const { t } = translator
  const navigate = useNavigate()
  const [query, setQuery] = useSearchParams()
  const openId = query.get('open') ?? undefined
  const open = (id?: string): void => setQuery(id ? { open: id } : {}, { replace: true })

  const { status, search, dates, selectedIds } = useListState()
  const everyTab = { search: search.trim(), ...useDayRange(dates) }
  const filter = { ...everyTab, statuses: status === undefined ? [] : [status] }
  const source = useRowWindow('orders.page', { filter })
  const { data: tabs } = useRead('orders.statusCounts', everyTab, { keepPrevious: true })
  const selection = useSelection(filter)
  const orderIds = useMemo(() => [...selectedIds], [selectedIds])
  const columns = useMemo(() => orderColumns(translator), [translator])
  useScan(async (code) => {
    changeFilter({ ...UNFILTERED, search: code })
    const [only, ...others] = await call('orders.ids', { filter: { search: code }, limit: 2 })
    open(others.length === 0 ? only : undefined)
  })
  useShortcut('Ctrl+N', () => navigate(Route.NewOrder))

  const actions = (
    <>
      <ExportOrdersButton filter={filter} orderIds={orderIds.length > 0 ? orderIds : undefined} />
      <Button
        intent="primary"
        icon={<Plus />}
        text={t('orders.editor.title')}
        onClick={() => navigate(Route.NewOrder)}
      />
    </>
  )
  return (
    <Page title={t('common.nav.orders')} actions={actions}>
      <StatusTabs
        counts={tabs?.counts ?? []}
        isPartial={tabs?.is_partial ?? false}
        value={status}
        onChange={(chosen) => changeFilter({ status: chosen })}
      />
      {orderIds.length > 0 ? (
        <BulkBar orderIds={orderIds} />
      ) : (
        <FilterBar>
          <SearchInput
            value={search}
            placeholder={t('orders.list.search')}
            onChange={(text) => changeFilter({ search: text })}
          />
          <DateRangeButton value={dates} onChange={(chosen) => changeFilter({ dates: chosen })} />
          <span className="muted" role="status">
            {source.result &&
              t(source.result.is_partial ? 'orders.list.partial' : 'orders.list.count', {
                count: source.total,
              })}
          </span>
        </FilterBar>
      )}
      <DataTable
        label={t('common.nav.orders')}
        columns={columns}
        source={source}
        selection={selection}
        openId={openId}
        onOpen={(row) => open(row.id)}
        empty={<NoOrders isFiltered={status !== undefined || search !== '' || dates !== 'allTime'} />}
      />
      {openId && <OrderPanel orderId={openId} onClose={() => open()} />}
    </Page>
  )
}
