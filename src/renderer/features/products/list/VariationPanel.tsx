import { Button } from '@blueprintjs/core'
import { Edit } from '@blueprintjs/icons'
import type { VariationView } from '@core/catalog/views'
import { STOCKED_KINDS } from '@shared/catalog/kinds'
import { Can } from '@shared/permissions'
import { type ReactElement, useState } from 'react'
import { Link, useNavigate } from 'react-router'
import { useRead } from '../../../app/api'
import { useMay } from '../../../app/session'
import { useTranslator } from '../../../app/translator'
import { VariationLabel } from '../../../ui/labels'
import { Section } from '../../../ui/Page'
import { SidePanel } from '../../../ui/SidePanel'
import { ComboParts, CombosWith } from '../../combos/ComboSections'
import { VariationLots } from '../../lots/VariationLots'
import { ProductLabelsButton } from '../../templates/ProductLabelsButton'
import { TransitLines } from '../../transfers/InTransit'
import { Change, MovementDocument, MovementReason, StockFigure } from '../cells'
import { editProductRoute, historyRoute } from '../routes'
import { AdjustStockDialog, SetCostDialog } from './dialogs'
import { RemovalButton } from './RemovalButton'
import { ShelfButton } from './ShelfButton'
import { VariationFacts } from './VariationFacts'

const RECENT_MOVEMENTS = 6

function StockByWarehouse({ variation }: { variation: VariationView }): ReactElement {
  const { t } = useTranslator()
  const { data: warehouses = [] } = useRead('stock.listWarehouses', {})

  function renderRow({ id, name }: { id: string; name: string }): ReactElement {
    const level = variation.variations_warehouses.find((one) => one.warehouse_id === id)
    const { actual_remain_quantity: onHand = 0, remain_quantity: sellable = 0 } = level ?? {}
    return (
      <tr key={id}>
        <td>
          <Link to={historyRoute(variation.id, id)}>{name}</Link>
        </td>
        <td>
          <ShelfButton variationId={variation.id} warehouse={{ id, name }} />
        </td>
        <td className="figure">
          <StockFigure value={onHand} />
        </td>
        <td className="figure">
          <StockFigure value={onHand - sellable} />
        </td>
        <td className="figure">
          <StockFigure value={sellable} />
        </td>
      </tr>
    )
  }

  return (
    <table className="lines" aria-label={t('products.panel.stock')}>
      <thead>
        <tr>
          <th>{t('common.warehouse')}</th>
          <th>{t('packing.shelf.title')}</th>
          <th className="figure">{t('common.onHand')}</th>
          <th className="figure">{t('products.reserved')}</th>
          <th className="figure">{t('common.sellable')}</th>
        </tr>
      </thead>
      <tbody>{warehouses.map(renderRow)}</tbody>
    </table>
  )
}

function RecentMovements({ variationId }: { variationId: string }): ReactElement {
  const { t, dateTime } = useTranslator()
  const input = { filter: { variation_id: variationId }, limit: RECENT_MOVEMENTS }
  const { data } = useRead('inventory.history', input, { keepPrevious: true })
  const seeAll = <Link to={historyRoute(variationId)}>{t('products.panel.allMovements')}</Link>
  return (
    <Section title={t('products.panel.recent')} action={seeAll}>
      {data?.total === 0 && <p className="muted">{t('products.history.empty')}</p>}
      <table className="lines recent-movements" aria-label={t('products.panel.recent')}>
        <tbody>
          {data?.rows.map((movement) => (
            <tr key={movement.id}>
              <td>
                <div className="ellipsis">
                  <MovementReason movement={movement} />
                </div>
                <small className="muted">{`${dateTime(movement.at)} · ${movement.warehouse_name}`}</small>
              </td>
              <td className="document">
                <MovementDocument movement={movement} />
              </td>
              <td className="figure">
                <Change value={movement.change} />
              </td>
            </tr>
          ))}
        </tbody>
      </table>
    </Section>
  )
}

interface VariationPanelProps {
  variationId: string
  /** The warehouse that the list shows, which an adjustment starts from. */
  warehouseId: string | undefined
  onClose(): void
}

export function VariationPanel({
  variationId,
  warehouseId,
  onClose,
}: VariationPanelProps): ReactElement | null {
  const { t } = useTranslator()
  const navigate = useNavigate()
  const { data: variation } = useRead(
    'inventory.variation',
    { variation_id: variationId },
    { keepPrevious: true },
  )
  const { data: warehouses } = useRead('stock.listWarehouses', {})
  // It keeps its own variation, so that a scan cannot turn a half-typed dialog on another one.
  const [dialog, setDialog] = useState<{ kind: 'stock' | 'cost'; variation: VariationView }>()
  const mayAdjust = useMay(Can.ManageStock)
  const maySetCost = useMay([Can.ManageStock, Can.ViewCost])
  const mayEdit = useMay(Can.UpdateProducts)
  const mayRemove = useMay(Can.DeleteProducts)
  if (!variation || !warehouses) return null

  const hasStock = STOCKED_KINDS.includes(variation.kind)
  const heading = (
    <>
      <b className="variation-title ellipsis" title={variation.product_name}>
        {variation.product_name}
      </b>
      <VariationLabel name={variation.name} />
      <ProductLabelsButton variation={variation} />
    </>
  )
  const footer = (mayEdit || mayAdjust || mayRemove) && (
    <>
      <RemovalButton productIds={[variation.product_id]} name={variation.product_name} />
      {mayEdit && (
        <Button
          icon={<Edit />}
          text={t('products.edit')}
          onClick={() => navigate(editProductRoute(variation.product_id))}
        />
      )}
      {maySetCost && variation.kind !== 'combo' && (
        <Button text={t('products.cost.title')} onClick={() => setDialog({ kind: 'cost', variation })} />
      )}
      {mayAdjust && hasStock && (
        <Button
          intent="primary"
          text={t('products.adjust.title')}
          onClick={() => setDialog({ kind: 'stock', variation })}
        />
      )}
    </>
  )
  const closeDialog = (): void => setDialog(undefined)
  return (
    <SidePanel label={variation.product_name} heading={heading} footer={footer} onClose={onClose}>
      <VariationFacts variation={variation} />
      {variation.kind === 'combo' && <ComboParts combo={variation} />}
      {hasStock && (
        <>
          <StockByWarehouse variation={variation} />
          <TransitLines variationId={variation.id} />
          <VariationLots variationId={variation.id} />
          <CombosWith variationId={variation.id} />
          <RecentMovements variationId={variation.id} />
        </>
      )}
      {dialog?.kind === 'cost' && <SetCostDialog variation={dialog.variation} onClose={closeDialog} />}
      {dialog?.kind === 'stock' && (
        <AdjustStockDialog
          variation={dialog.variation}
          warehouses={warehouses}
          warehouseId={warehouseId}
          onClose={closeDialog}
        />
      )}
    </SidePanel>
  )
}
