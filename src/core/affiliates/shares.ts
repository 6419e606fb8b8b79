import { markupIn, type Offer } from '@shared/affiliate'
import { scale } from '@shared/arithmetic'
import { byId } from '@shared/collections'
import { lineTotal } from '@shared/order-totals'
import { insertRows, saveRows } from '../engine/rows'
import type { OrderWithItems } from '../orders/tables'
import type { Db } from '../tables'
import { offerOf, readOffers } from './offers'
import type { AffiliateLine } from './tables'

/** The shop and the affiliate bear a discount in proportion to their parts of the price. */
function sharesOf(
  { order, items }: OrderWithItems,
  offer: Offer | undefined,
  agreed: ReadonlyMap<string, AffiliateLine> = new Map(),
): AffiliateLine[] {
  const { id: order_id, warehouse_id } = order
  return items.flatMap(({ id, price, quantity_milli, total, discount }) => {
    const earlier = agreed.get(id)
    const stands = earlier?.price === price && earlier.warehouse_id === warehouse_id
    const markup = stands ? earlier.markup : offer && markupIn(offer, price)
    if (markup === undefined) return []
    const whole = lineTotal({ price: markup, quantity_milli })
    const affiliate_price = total === 0 ? 0 : scale(whole, total - discount, total)
    return { id, order_id, warehouse_id, price, markup, affiliate_price }
  })
}

export async function recordShares(tx: Db, orders: readonly OrderWithItems[]): Promise<void> {
  const offers = new Map((await readOffers(tx)).map((offer) => [offer.warehouse_id, offer]))
  const sold = orders.filter(({ order }) => offers.has(order.warehouse_id))
  const shares = sold.flatMap((found) => sharesOf(found, offers.get(found.order.warehouse_id)))
  await insertRows(tx, 'affiliate_lines', shares)
}

/** After a change to an order's lines or warehouse. */
export async function reviseShares(tx: Db, found: OrderWithItems): Promise<void> {
  const agreed = byId(
    await tx.deleteFrom('affiliate_lines').where('order_id', '=', found.order.id).returningAll().execute(),
  )
  await saveRows(tx, 'affiliate_lines', sharesOf(found, await offerOf(tx, found.order.warehouse_id), agreed))
}
