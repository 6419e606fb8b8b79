import { STOCKED_KINDS } from '@shared/catalog/kinds'
import { GOODS_KINDS, GOODS_SCHEMES, isGoodsKind } from '@shared/goods/kinds'
import type { MessageKey } from '@shared/locales'
import { Can } from '@shared/permissions'
import { useMay } from '../../../app/session'
import { PageLink } from '../../../ui/PageLink'
import { ExportListButton } from '../../exporting/ExportButton'
import { Balances } from './Balances'
import '../products.css'
import { Button, HTMLSelect } from '@blueprintjs/core'
import { Cross, History } from '@blueprintjs/icons'
import type { HistoryKind } from '@core/inventory/history'
import { type ReactElement, useMemo, useState } from 'react'
import { useSearchParams } from 'react-router'
import { call, useRead } from '../../../app/api'
import { useTranslator } from '../../../app/translator'
import { DataTable } from '../../../ui/DataTable'
import { type DateChoice, DateRangeButton, useDayRange } from '../../../ui/DateRangeButton'
import { EmptyState } from '../../../ui/EmptyState'
import { VariationLabel } from '../../../ui/labels'
import { FilterBar, Page } from '../../../ui/Page'
import { useRowWindow } from '../../../ui/use-row-window'
import { VariationPicker } from '../../../ui/VariationPicker'
import { useScanToShow } from '../../scanning/use-scan'
import { variationRoute } from '../routes'
import { WarehouseFilter } from '../WarehouseFilter'
import { movementColumns } from './columns'

const KINDS: readonly HistoryKind[] = [
  'shelf',
  'order',
  'return',
  ...GOODS_KINDS,
  'adjustment',
  'opening',
  'reserved',
  'all',
]

/** About as many as a window can scroll through. */
const MOST_ROWS = 1_000_000

function kindName(kind: HistoryKind): MessageKey {
  if (kind === 'held') return 'warehouses.history.held'
  return isGoodsKind(kind) ? GOODS_SCHEMES[kind].title : `products.history.kinds.${kind}`
}

function ChosenVariation({ id, onClear }: { id: string; onClear(): void }): ReactElement {
  const { t } = useTranslator()
  const { data: variation } = useRead('inventory.variation', { variation_id: id })
  return (
    <div className="row chosen-variation">
      <PageLink className="ellipsis" to={variationRoute(id)}>
        {variation?.product_name}
      </PageLink>
      <VariationLabel name={variation?.name ?? ''} />
      <Button
        variant="minimal"
        icon={<Cross />}
        aria-label={t('products.history.allProducts')}
        onClick={onClear}
      />
    </div>
  )
}

function ChosenLot({ id, onClear }: { id: string; onClear(): void }): ReactElement {
  const { t } = useTranslator()
  const { data: lot } = useRead('lots.get', { lot_id: id })
  return (
    <Button
      endIcon={<Cross />}
      text={`${t('lots.lot')} ${lot?.code ?? ''}`}
      title={t('warehouses.history.allLots')}
      onClick={onClear}
    />
  )
}

export default function InventoryHistoryPage(): ReactElement {
  const translator = useTranslator()
  const { t } = translator
  const [query, setQuery] = useSearchParams()
  const variation_id = query.get('variation') ?? undefined
  const warehouse_id = query.get('warehouse') ?? undefined
  const lot_id = query.get('lot') ?? undefined
  const kinds: readonly HistoryKind[] = variation_id ? [...KINDS, 'held'] : KINDS
  const kind = kinds.find((one) => one === query.get('kind')) ?? 'shelf'
  const [chosenDates, setDates] = useState<DateChoice>()
  // One variation's balance is explained by all of its past; the whole shop's is seldom read that far back.
  const dates = chosenDates ?? (variation_id ? 'allTime' : 'last30Days')
  const filter = { variation_id, warehouse_id, lot_id, kind, ...useDayRange(dates) }
  const rows = useRowWindow('inventory.history', { filter })
  const { data: count } = useRead('inventory.historyCount', filter)
  const source = { ...rows, total: count === undefined ? rows.total : Math.min(count, MOST_ROWS) }
  const showsReservations = kind === 'reserved' || kind === 'held' || kind === 'all'
  const showsValues = useMay(Can.ViewCost) && kind !== 'reserved' && kind !== 'held'
  const showsLots = Boolean(variation_id && !lot_id && rows.result?.rows.some((row) => row.lots.length > 0))
  const columns = useMemo(
    () =>
      movementColumns(translator, {
        goods: !variation_id,
        lots: showsLots,
        reservations: showsReservations,
        values: showsValues,
      }),
    [translator, variation_id, showsLots, showsReservations, showsValues],
  )

  function filterBy(name: 'variation' | 'warehouse' | 'lot' | 'kind', value: string | undefined): void {
    const next = new URLSearchParams(query)
    if (name === 'variation') next.delete('lot')
    if (value) next.set(name, value)
    else next.delete(name)
    setQuery(next, { replace: true })
  }

  useScanToShow(async (scan) => {
    const [target, ...others] = (await call('scanners.identify', scan)).targets
    if (target?.kind !== 'product' || others.length > 0) return false
    filterBy('variation', target.id)
    return true
  })

  function showEverything(): void {
    setQuery({}, { replace: true })
    setDates('allTime')
  }

  const isFiltered = query.size > 0 || dates !== 'allTime'
  const empty = (
    <EmptyState
      icon={<History />}
      title={t(isFiltered ? 'products.history.noMatch' : 'products.history.empty')}
      hint={t('products.history.emptyHint')}
    >
      {isFiltered && <Button text={t('products.history.showAll')} onClick={showEverything} />}
    </EmptyState>
  )
  const title = t('common.nav.inventoryHistory')
  return (
    <Page
      title={title}
      actions={<ExportListButton list="inventory.history" input={{ filter }} title={title} />}
    >
      <FilterBar>
        <div className="history-variation">
          {variation_id ? (
            <ChosenVariation id={variation_id} onClear={() => filterBy('variation', undefined)} />
          ) : (
            <VariationPicker
              kinds={STOCKED_KINDS}
              warehouseId={warehouse_id}
              onPick={({ id }) => filterBy('variation', id)}
            />
          )}
        </div>
        {lot_id && <ChosenLot id={lot_id} onClear={() => filterBy('lot', undefined)} />}
        <WarehouseFilter value={warehouse_id} onChange={(id) => filterBy('warehouse', id)} />
        <HTMLSelect
          aria-label={t('products.history.kind')}
          value={kind}
          options={kinds.map((value) => ({
            value,
            label: t(kindName(value)),
          }))}
          onChange={(event) => filterBy('kind', event.target.value)}
        />
        <DateRangeButton value={dates} onChange={setDates} />
        <span className="muted ellipsis" role="status">
          {count !== undefined &&
            t(count > MOST_ROWS ? 'products.history.tooMany' : 'products.history.count', {
              count,
              limit: MOST_ROWS,
            })}
        </span>
      </FilterBar>
      {variation_id && (
        <Balances filter={{ ...filter, variation_id }} onShow={(shown) => filterBy('kind', shown)} />
      )}
      <DataTable label={title} columns={columns} source={source} empty={empty} />
    </Page>
  )
}
