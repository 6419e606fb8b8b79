import { scale, sum } from '@shared/arithmetic'
import { byId } from '@shared/collections'
import { OrderStatus, phaseOf } from '@shared/order-status'
import { paidInPoints } from '@shared/points'
import { forKeys } from '../engine/rows'
import { withItems } from '../orders/store'
import type { Order, OrderItem, OrderWithItems } from '../orders/tables'
import { isParcel, valueOfGoods, valueOfPieces } from '../returns/account'
import { withReturnItems } from '../returns/store'
import { ReturnStatus } from '../returns/tables'
import type { Db } from '../tables'
import { SALE_CHARGES, type SaleCharges, type SaleEntry, type SaleLine } from './tables'

/** What one side of a document should add up to in the sales ledger. */
export interface Holding extends Pick<SaleEntry, 'document_id' | 'document_number' | 'side'> {
  lines: SaleLine[]
  charges: Partial<SaleCharges>
}

export function negated([id, variation, rate, included, quantity, total, discount, tax]: SaleLine): SaleLine {
  return [id, variation, rate, included, 0 - quantity, 0 - total, 0 - discount, 0 - tax]
}

function lineOf(order: Order, item: OrderItem, pieces = item.quantity_milli): SaleLine {
  const [total, tax] = [
    scale(item.total, pieces, item.quantity_milli),
    scale(item.tax, pieces, item.quantity_milli),
  ]
  // The discount takes the rounding, so that the line is worth what the buyer is refunded.
  const discount = total + tax - valueOfPieces(item, pieces)
  return [item.id, item.variation_id, item.tax_rate, order.tax_included, pieces, total, discount, tax]
}

function chargesOf(order: Order, sign: number): SaleCharges {
  const charges = Object.fromEntries(SALE_CHARGES.map((name) => [name, sign * order[name]]))
  return { ...charges, return_fee: 0 } as SaleCharges
}

/** A sale counts from when its goods leave, as their cost and the buyer's debt do. */
function orderHoldings({ order, items }: OrderWithItems): Holding[] {
  const document = { document_id: order.id, document_number: order.display_id }
  const lines = items.map((item) => lineOf(order, item))
  const sale: Holding = { ...document, side: 'sale', lines, charges: chargesOf(order, 1) }
  if (!isParcel(order.status)) return [sale]
  const isPart = order.status === OrderStatus.PartlyReturned
  const back = isPart ? items.map((item) => lineOf(order, item, item.returned_milli)) : lines
  const charges = { ...chargesOf(order, isPart ? 0 : -1), return_fee: order.return_fee }
  if (isPart) {
    const pieces = sum(items, (item) => valueOfPieces(item, item.returned_milli))
    charges.prepaid_by_point = 0 - paidInPoints(order, pieces)
  }
  return [sale, { ...document, side: 'return', lines: back.map(negated), charges }]
}

async function returnHoldings(db: Db, ids: readonly string[]): Promise<Holding[]> {
  const documents = await withReturnItems(
    db,
    await forKeys(ids, (some) =>
      db
        .selectFrom('returns')
        .selectAll()
        .where('id', 'in', some)
        .where('is_history', '=', 0)
        .where('status', '!=', ReturnStatus.Canceled)
        .orderBy('id'),
    ),
  )
  const sold = byId(
    await forKeys(
      documents.flatMap(({ items }) => items.flatMap((item) => item.order_item_id ?? [])),
      (some) =>
        db
          .selectFrom('order_items')
          .innerJoin('orders', 'orders.id', 'order_id')
          .select(['order_items.id', 'tax_rate', 'tax_included'])
          .where('order_items.id', 'in', some),
    ),
  )
  return documents.map(({ document, items }) => ({
    document_id: document.id,
    document_number: document.display_id,
    side: 'return',
    lines: items.map(({ id, variation_id, order_item_id, quantity_milli, total, discount, tax }) => {
      const { tax_rate = 0, tax_included = 0 } = sold.get(order_item_id ?? '') ?? {}
      return negated([id, variation_id, tax_rate, tax_included, quantity_milli, total, discount, tax])
    }),
    charges: {
      prepaid_by_point: 0 - document.points_credit,
      return_fee: Math.min(document.fee, valueOfGoods(document) - document.points_credit),
    },
  }))
}

/** History belongs to the books that were kept before, and holds nothing. */
export async function holdingsOf(db: Db, ids: readonly string[]): Promise<Holding[]> {
  const orders = await forKeys(ids, (some) =>
    db.selectFrom('orders').selectAll().where('id', 'in', some).orderBy('id'),
  )
  const sold = orders.filter(
    ({ status, is_history }) => !is_history && ['out', 'back'].includes(phaseOf(status)),
  )
  const orderIds = new Set(orders.map((order) => order.id))
  const others = ids.filter((id) => !orderIds.has(id))
  return [...(await withItems(db, sold)).flatMap(orderHoldings), ...(await returnHoldings(db, others))]
}
