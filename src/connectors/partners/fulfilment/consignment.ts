import { createHash } from 'node:crypto'
import { forKeys } from '@core/engine/rows'
import { findFulfilment } from '@core/fulfilment/store'
import type { Fulfilment } from '@core/fulfilment/tables'
import { requireOrder } from '@core/orders/store'
import type { Db } from '@core/tables'
import { byId, present } from '@shared/collections'
import { goodsOf } from '@shared/combos'
import { phaseOf } from '@shared/order-status'
import { fromMilli } from '@shared/quantity'

export interface Consignment {
  fulfilment: Fulfilment
  /** The order was cancelled, or called back. */
  isUnwanted: boolean
  /** What the partner is sent. Its programs are written against it, so it may only grow. */
  data: object
  /** Changes when `data` does. */
  mark: string
}

/** An order as it stands now, with its combos as the goods that are on the partner's shelves. */
export async function readConsignment(db: Db, id: string): Promise<Consignment | undefined> {
  const fulfilment = await findFulfilment(db, id)
  if (!fulfilment) return undefined
  const { order, items } = await requireOrder(db, fulfilment.order_id)
  const goods = goodsOf(items)
  const variations = byId(
    await forKeys(
      goods.map((line) => line.variation_id),
      (ids) =>
        db
          .selectFrom('variations')
          .innerJoin('products', 'products.id', 'variations.product_id')
          .select([
            'variations.id',
            'variations.custom_id',
            'barcode',
            'products.name',
            'variations.name as variation_name',
          ])
          .where('variations.id', 'in', ids),
    ),
  )
  const warehouse = await db
    .selectFrom('warehouses')
    .select(['custom_id', 'name', 'ffm_id'])
    .where('id', '=', order.warehouse_id)
    .executeTakeFirstOrThrow()
  const { currency } = await db.selectFrom('shop').select('currency').executeTakeFirstOrThrow()
  const data = {
    id,
    display_id: order.display_id,
    custom_id: order.custom_id,
    service_type: fulfilment.service_type,
    warehouse,
    recipient: {
      name: order.bill_full_name,
      phone: order.bill_phone_number,
      address: order.full_address,
      shipping_address: JSON.parse(order.shipping_address ?? 'null'),
    },
    items: goods.map(({ variation_id, quantity_milli }) => {
      const { custom_id: sku, barcode, name, variation_name } = present(variations.get(variation_id))
      return { variation_id, sku, barcode, name, variation_name, quantity: fromMilli(quantity_milli) }
    }),
    currency,
    value: order.total_price - order.discount,
    cod: order.cod,
    weight_grams: order.weight_grams,
    inspection: order.inspection,
    note: order.note_print,
  }
  return {
    fulfilment,
    isUnwanted: fulfilment.is_recalled === 1 || phaseOf(order.status) === 'void',
    data: { ...data, revision: order.revision },
    mark: createHash('sha256').update(JSON.stringify(data)).digest('base64url'),
  }
}
