import { sum } from '@shared/arithmetic'
import { fromMilli, toMilli } from '@shared/quantity'
import type { ReactElement } from 'react'
import { useRead } from '../../app/api'
import { useTranslator } from '../../app/translator'
import { Badge } from '../../ui/labels'
import { useWarehouseChoices } from '../goods/parts'

interface InTransitProps {
  variationIds: readonly string[]
  /** Only what is on its way to this one. */
  warehouseId?: string
}

/** Beside a stock figure: what is on the road, and so in no warehouse's count. Absent when nothing is. */
export function InTransit({ variationIds, warehouseId }: InTransitProps): ReactElement | null {
  const { t, quantity } = useTranslator()
  const { data: all = [] } = useRead('transfers.inTransit', {})
  const coming = all.filter(
    (one) =>
      variationIds.includes(one.variation_id) && one.to_warehouse_id === (warehouseId ?? one.to_warehouse_id),
  )
  if (coming.length === 0) return null
  return (
    <span title={t('transfers.inTransit')}>
      <Badge tone="moving">{`+${quantity(fromMilli(sum(coming, (one) => toMilli(one.quantity))))}`}</Badge>{' '}
    </span>
  )
}

/** For a variation's panel: a line for each warehouse that it is on its way to. */
export function TransitLines({ variationId }: { variationId: string }): ReactElement {
  const { t, quantity } = useTranslator()
  const { data: all = [] } = useRead('transfers.inTransit', {})
  const warehouses = useWarehouseChoices()
  return (
    <>
      {all
        .filter((one) => one.variation_id === variationId)
        .map((one) => {
          const warehouse = warehouses.find(({ value }) => value === one.to_warehouse_id)?.label
          return (
            <div key={one.to_warehouse_id} className="notice tone-moving">
              {t('transfers.onItsWay', { warehouse })}
              <b>{quantity(one.quantity)}</b>
            </div>
          )
        })}
    </>
  )
}
