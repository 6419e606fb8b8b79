import { scale, sum } from '@shared/arithmetic'
import { present } from '@shared/collections'
import { refusal } from '@shared/failure'
import type { LineAmounts } from '@shared/order-totals'
import { Can } from '@shared/permissions'
import { toMilli } from '@shared/quantity'
import { z } from 'zod'
import { command } from '../engine/entries'
import { Id, Note, Quantity } from '../engine/fields'
import { allowsReturnDocuments } from '../orders/move'
import { orderLabel, requireOrder } from '../orders/store'
import type { OrderItem } from '../orders/tables'
import { type ReturnLineDraft, recordReturns } from './store'
import { type ReturnItem, ReturnStatus } from './tables'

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
    price: sold.price,
    quantity_milli: quantityMilli,
    total: share('total'),
    discount: share('discount'),
    tax: share('tax'),
    origin: { line_id: sold.id, quantity_milli: sold.quantity_milli, returned_before_milli: returnedBefore },
  }
}

export const createReturn = command({
  name: 'returns.create',
  kind: 'request',
  needs: Can.ManageOrders,
  input: z.strictObject({
    order_id: Id,
    items: z.array(z.strictObject({ item_id: Id, quantity: Quantity })).min(1),
    note: Note.default(''),
  }),
  async run(tx, input, context) {
    const { order, items } = await requireOrder(tx, input.order_id)
    if (!allowsReturnDocuments(order.status))
      throw refusal('orders.errors.notDelivered', { order: orderLabel(order) })
    const earlier = await tx
      .selectFrom('returns')
      .innerJoin('return_items', 'return_items.return_id', 'returns.id')
      .selectAll('return_items')
      .where('returns.order_id', '=', order.id)
      .where('returns.status', '!=', ReturnStatus.Canceled)
      .execute()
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
    const { source, account, warehouse_id, customer_id, bill_full_name, bill_phone_number } = order
    const fields = {
      id: context.newId(),
      custom_id: null,
      order_id: order.id,
      status: ReturnStatus.Expected,
      inserted_at: context.now,
      is_history: 0,
      import_hash: null,
      note: input.note,
      source,
      account,
      warehouse_id,
      customer_id,
      bill_full_name,
      bill_phone_number,
    }
    const [recorded] = await recordReturns(tx, context, [{ fields, lines }])
    const { id, display_id, total_price, discount, tax } = present(recorded).document
    return { id, display_id, refund: total_price - discount + tax }
  },
})
