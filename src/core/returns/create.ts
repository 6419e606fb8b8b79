import { scale, sum } from '@shared/arithmetic'
import { present } from '@shared/collections'
import { fieldRefusal, refusal } from '@shared/failure'
import { type LineAmounts, sumLines } from '@shared/order-totals'
import { Can } from '@shared/permissions'
import { toMilli } from '@shared/quantity'
import { z } from 'zod'
import type { CommandContext } from '../engine/context'
import { command } from '../engine/entries'
import { Amount, Code, Count, Id, Note, Quantity, says } from '../engine/fields'
import { allowsReturnDocuments } from '../orders/move'
import { orderLabel, requireOrder } from '../orders/store'
import type { Order, OrderItem } from '../orders/tables'
import { refuseLosingSessions } from '../service-packages/used'
import type { Shop } from '../shop/tables'
import type { Db } from '../tables'
import { creditOf, valueOfGoods } from './account'
import { pointCreditOf } from './points-credit'
import { refuseUnknownReason } from './reasons'
import { receiveReturn } from './receive'
import { type ReturnLineDraft, recordReturns } from './store'
import { type Return, type ReturnItem, ReturnStatus } from './tables'

/**
 * Each return gets what all the pieces returned so far are due, less what earlier ones got. So the parts
 * add up to exactly what was paid, however the line is split.
 */
function returnLine(sold: OrderItem, quantityMilli: number, earlier: readonly ReturnItem[]): ReturnLineDraft {
  const returnedBefore = sum(earlier, (item) => item.quantity_milli)
  if (returnedBefore + quantityMilli > sold.quantity_milli) {
    throw refusal('orders.errors.moreThanSold', { name: sold.name })
  }
  const share = (amount: keyof LineAmounts): number =>
    scale(sold[amount], returnedBefore + quantityMilli, sold.quantity_milli) -
    sum(earlier, (item) => item[amount])
  return {
    variation_id: sold.variation_id,
    name: sold.name,
    parts: sold.parts,
    price: sold.price,
    quantity_milli: quantityMilli,
    total: share('total'),
    discount: share('discount'),
    tax: share('tax'),
    origin: { line_id: sold.id, quantity_milli: sold.quantity_milli, returned_before_milli: returnedBefore },
  }
}

export const NewReturn = z.strictObject({
  order_id: Id,
  items: z
    .array(z.strictObject({ item_id: Id, quantity: Quantity, damaged: Count.default(0) }))
    .min(1, says('returns.errors.noPieces'))
    .max(2000),
  reason_id: Code.min(1).nullable().default(null),
  /** Kept from the refund. */
  fee: Amount.default(0),
  /** The pieces are here already. Only then does `damaged` count. */
  is_received: z.boolean().default(false),
  note: Note.default(''),
})

type NewReturn = z.output<typeof NewReturn>

export interface ReturnPlan {
  order: Order
  lines: ReturnLineDraft[]
  /** Of the goods, less the part that goes back as points. */
  value: number
  points_credit: number
}

/** The lines of an order's returns that were not cancelled. */
export function returnedLines(db: Db, orderId: string): Promise<ReturnItem[]> {
  return db
    .selectFrom('returns')
    .innerJoin('return_items', 'return_items.return_id', 'returns.id')
    .selectAll('return_items')
    .where('returns.order_id', '=', orderId)
    .where('returns.status', '!=', ReturnStatus.Canceled)
    .execute()
}

export async function planReturn(db: Db, shop: Shop, input: NewReturn): Promise<ReturnPlan> {
  const { order, items } = await requireOrder(db, input.order_id)
  if (!allowsReturnDocuments(order.status))
    throw refusal('orders.errors.notDelivered', { order: orderLabel(order) })
  await refuseUnknownReason(db, shop, input.reason_id)
  const earlier = await returnedLines(db, order.id)
  const lines = [...Map.groupBy(input.items, (item) => item.item_id)].map(([itemId, pieces]) => {
    const sold = items.find((item) => item.id === itemId)
    if (!sold) throw refusal('errors.changedMeanwhile')
    const quantityMilli = sum(pieces, (piece) => toMilli(piece.quantity))
    return returnLine(
      sold,
      quantityMilli,
      earlier.filter((item) => item.order_item_id === itemId),
    )
  })
  const milliBack = (id: string): number =>
    sum(earlier, (item) => (item.order_item_id === id ? item.quantity_milli : 0)) +
    sum(input.items, (piece) => (piece.item_id === id ? toMilli(piece.quantity) : 0))
  await refuseLosingSessions(
    db,
    items.filter(({ id }) => input.items.some((piece) => piece.item_id === id)),
    (sold) => sold.quantity_milli - milliBack(sold.id),
  )
  const totals = sumLines(lines)
  const points_credit = await pointCreditOf(db, { id: '', order_id: order.id, ...totals })
  const value = valueOfGoods(totals) - points_credit
  if (input.fee > Math.max(0, value)) throw fieldRefusal('fee', 'returns.errors.feeTooLarge', { value })
  return { order, lines, value, points_credit }
}

export async function recordReturn(
  tx: Db,
  context: CommandContext,
  input: NewReturn,
  { order, lines }: ReturnPlan,
  otherwise: Partial<Pick<Return, 'status' | 'is_history' | 'inserted_at'>> = {},
): Promise<Return> {
  const { source, account, warehouse_id, customer_id, bill_full_name, bill_phone_number } = order
  const fields = {
    id: context.newId('return'),
    custom_id: null,
    order_id: order.id,
    status: ReturnStatus.Expected,
    inserted_at: context.now,
    is_history: 0,
    import_hash: null,
    note: input.note,
    reason_id: input.reason_id,
    fee: input.fee,
    source,
    account,
    warehouse_id,
    customer_id,
    bill_full_name,
    bill_phone_number,
    ...otherwise,
  }
  const recorded = present((await recordReturns(tx, context, [{ fields, lines }]))[0])
  if (!input.is_received) return recorded.document
  const counted = recorded.items.map((item) => ({
    ...item,
    received_milli: item.quantity_milli,
    damaged_milli: sum(input.items, (piece) =>
      piece.item_id === item.order_item_id ? toMilli(piece.damaged) : 0,
    ),
  }))
  return receiveReturn(tx, context, { document: recorded.document, items: counted })
}

export const createReturn = command({
  name: 'returns.create',
  kind: 'request',
  needs: Can.ManageOrders,
  input: NewReturn,
  async run(tx, input, context) {
    const document = await recordReturn(tx, context, input, await planReturn(tx, context.shop, input))
    return { id: document.id, display_id: document.display_id, refund: creditOf(document) }
  },
})
