import type { ShippingAddress } from '@shared/address'
import { variationCode } from '@shared/barcode'
import { byId, present } from '@shared/collections'
import { isService } from '@shared/combos'
import type { Marketing } from '@shared/order-details'
import { isGift, type OrderPromotion, promotionsOf, sumPromotions } from '@shared/promotions/granted'
import { fromMilli } from '@shared/quantity'
import { findPartViews, type PartView } from '../combos/figures'
import { forKeys } from '../engine/rows'
import type { Db } from '../tables'
import type { Order, OrderWithItems } from './tables'
import { tagIdsByOrder } from './tags'

export interface ItemView {
  id: string
  variation_id: string
  /** The SKU. */
  custom_id: string | null
  barcode: string | null
  /** What identifies it on a tag, even without a SKU or barcode. */
  code: string
  name: string
  variation_name: string
  image_id: string | null
  quantity: number
  returned_quantity: number
  price: number
  line_discount: number
  total: number
  /** Its own discount, its promotions' and its share of the order's. */
  discount: number
  tax: number
  tax_rate: number
  discount_rate: number
  /** The name of the price list that gave its price. */
  price_list: string | null
  /** For a combo, what the whole line takes from stock, as it was made up when it was sold. */
  parts: PartView[]
  is_service: boolean
  is_upsale: boolean
  /** What promotions took off it, beside `line_discount`. It is a part of `discount`. */
  promotion_discount: number
  promotions: OrderPromotion[]
  is_gift: boolean
}

type Flag =
  | 'is_service_only'
  | 'received_at_shop'
  | 'is_history'
  | 'is_short'
  | 'needs_unpacking'
  | 'is_lock'
  | 'tax_included'
type Time = 'inserted_at' | 'status_changed_at'

/** An order as screens, documents and outside programs see it. Times are ISO text in UTC. */
export type OrderView = Omit<Order, Flag | Time | 'import_hash' | 'shipping_address' | 'marketing'> &
  Record<Flag, boolean> &
  Record<Time, string> & {
    shipping_address: ShippingAddress | null
    marketing: Marketing
    tag_ids: string[]
    items: ItemView[]
  }

export async function viewOrders(db: Db, orders: readonly OrderWithItems[]): Promise<OrderView[]> {
  const variations = byId(
    await forKeys(
      orders.flatMap(({ items }) => items.map((item) => item.variation_id)),
      (ids) =>
        db
          .selectFrom('variations')
          .innerJoin('products', 'products.id', 'variations.product_id')
          .selectAll('variations')
          .select(['products.display_id as product_display_id', 'products.image_id as product_image_id'])
          .where('variations.id', 'in', ids),
    ),
  )
  const partsOf = await findPartViews(
    db,
    orders.flatMap(({ items }) => items),
  )
  const tagIds = await tagIdsByOrder(
    db,
    orders.map(({ order }) => order.id),
  )
  return orders.map(({ order: { import_hash: _hash, ...order }, items }) => ({
    ...order,
    inserted_at: new Date(order.inserted_at).toISOString(),
    status_changed_at: new Date(order.status_changed_at).toISOString(),
    received_at_shop: order.received_at_shop === 1,
    is_history: order.is_history === 1,
    is_short: order.is_short === 1,
    needs_unpacking: order.needs_unpacking === 1,
    is_service_only: order.is_service_only === 1,
    is_lock: order.is_lock === 1,
    tax_included: order.tax_included === 1,
    shipping_address: JSON.parse(order.shipping_address ?? 'null'),
    marketing: JSON.parse(order.marketing ?? '{}'),
    tag_ids: tagIds.get(order.id) ?? [],
    items: items.map((item) => {
      const variation = present(variations.get(item.variation_id))
      return {
        id: item.id,
        variation_id: item.variation_id,
        custom_id: variation.custom_id,
        barcode: variation.barcode,
        code: variationCode(variation),
        name: item.name,
        variation_name: variation.name,
        image_id: variation.image_id ?? variation.product_image_id,
        quantity: fromMilli(item.quantity_milli),
        returned_quantity: fromMilli(item.returned_milli),
        price: item.price,
        line_discount: item.line_discount,
        total: item.total,
        discount: item.discount,
        tax: item.tax,
        tax_rate: item.tax_rate,
        discount_rate: item.discount_rate,
        price_list: item.price_list,
        parts: partsOf(item),
        is_service: isService(item),
        is_upsale: item.is_upsale === 1,
        promotion_discount: item.promotion_discount,
        promotions: sumPromotions(promotionsOf(item)),
        is_gift: isGift(item),
      }
    }),
  }))
}
