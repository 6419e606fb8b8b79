import { addressKey } from '@shared/address'
import { sum } from '@shared/arithmetic'
import { present, unique } from '@shared/collections'
import { refusal } from '@shared/failure'
import { OrderStatus, rankOf } from '@shared/order-status'
import { isChoosableTag, SystemTag } from '@shared/order-tags'
import { codOf } from '@shared/order-totals'
import { Can } from '@shared/permissions'
import { z } from 'zod'
import { reviseShares } from '../affiliates/shares'
import type { CommandContext } from '../engine/context'
import { command } from '../engine/entries'
import { Amount, Id, says } from '../engine/fields'
import { postMoney } from '../money/ledger'
import { refuseLosingSessions } from '../service-packages/used'
import type { Db } from '../tables'
import { copyTags } from './copy-tags'
import { untagLoneOrders } from './duplicates'
import { editOrder } from './edits'
import { refuseRegrouping } from './limits'
import { replaceLines } from './lines'
import { moveOrders } from './move'
import { withdrawPayments } from './move-payments'
import { columnsOfLines } from './record'
import { isDraft, refuseNewOversell, settleOrderStock } from './stock'
import { orderLabel, requireOrders } from './store'
import type { Order, OrderWithItems } from './tables'
import { addSystemTag, removeSystemTag } from './tags'

const MAX_MERGED = 20
const MAX_NOTE_LENGTH = 5000

const ADDED_UP = [
  'shipping_fee',
  'surcharge',
  'prepaid',
  'prepaid_by_point',
  'points_spent',
  'marketplace_voucher',
  'fee_marketplace',
  'diff_shipping_fee',
  'weight_grams',
] as const

function refuseMismatch(kept: OrderWithItems, other: OrderWithItems): void {
  const params = { order: orderLabel(other.order), other: orderLabel(kept.order) }
  const differs = (column: keyof Order): boolean => kept.order[column] !== other.order[column]
  if (differs('customer_id') || (!kept.order.customer_id && differs('bill_full_name'))) {
    throw refusal('orders.errors.otherCustomer', params)
  }
  if (differs('warehouse_id')) throw refusal('orders.errors.otherWarehouse', params)
  if (differs('tax_included') && other.items.some((item) => item.tax_rate > 0)) {
    throw refusal('orders.errors.otherTax', params)
  }
}

function refuseOtherAddresses(orders: readonly Order[]): void {
  const [first, ...rest] = orders.filter((order) => order.full_address)
  const other =
    first && rest.find((order) => addressKey(order.full_address) !== addressKey(first.full_address))
  if (other)
    throw refusal('orders.errors.otherAddress', { order: orderLabel(other), other: orderLabel(first) })
}

function joinedColumns(kept: Order, orders: readonly Order[]): Partial<Order> {
  const notes = (column: 'note' | 'note_print'): string =>
    unique(orders.flatMap((order) => order[column] || []))
      .join('\n')
      .slice(0, MAX_NOTE_LENGTH)
  const { full_address, shipping_address } = orders.find((order) => order.full_address) ?? kept
  return {
    ...Object.fromEntries(ADDED_UP.map((column) => [column, sum(orders, (order) => order[column])])),
    full_address,
    shipping_address,
    note: notes('note'),
    note_print: notes('note_print'),
    discount_rate: 0,
    draft_kind: orders.every(isDraft) ? kept.draft_kind : null,
  }
}

/** Goods that were waited for are still waited for, and a parcel that was begun is begun again. */
function joinedStatus(kept: Order, orders: readonly Order[]): number {
  if (orders.some((order) => order.status === OrderStatus.Restocking)) return OrderStatus.Restocking
  return rankOf(kept.status) > rankOf(OrderStatus.AwaitingPrint) ? OrderStatus.Confirmed : kept.status
}

/** Hands an order's money and tags to the one that stays, and removes it, which frees its goods. */
async function absorb(tx: Db, context: CommandContext, kept: Order, found: OrderWithItems): Promise<void> {
  await refuseLosingSessions(tx, found.items, () => 0)
  const payments = await withdrawPayments(tx, context, found.order.id, found.order.prepaid)
  await postMoney(
    tx,
    context,
    payments.map((payment) => ({ ...payment, kind: 'payment', document_id: kept.id })),
  )
  const unpaid = { prepaid: 0, prepaid_by_point: 0, points_spent: 0 }
  const emptied = { ...unpaid, cod: codOf({ ...found.order, ...unpaid }), merged_into_id: kept.id }
  const order = await editOrder(tx, context, found.order, emptied, [
    { field: 'merged_into', from: null, to: kept.display_id },
  ])
  await moveOrders(tx, context, [{ order, items: found.items, to: OrderStatus.Removed }])
  await copyTags(tx, order.id, kept.id, isChoosableTag)
  await removeSystemTag(tx, [order.id], SystemTag.Duplicate)
}

/** Joins one buyer's open orders. Every line keeps its own price, discount and tax, so the sums stay exact. */
export const mergeOrders = command({
  name: 'orders.merge',
  kind: 'request',
  needs: Can.ManageOrders,
  input: z.strictObject({
    order_ids: z
      .array(Id)
      .max(MAX_MERGED)
      .refine((ids) => unique(ids).length > 1, says('orders.errors.mergeNeedsTwo')),
    /** The order that stays, with its number, address and carrier. The default is the oldest, if their addresses agree. */
    into_id: Id.optional(),
    /** For the one parcel. The default is the sum of the orders' fees. */
    shipping_fee: Amount.optional(),
  }),
  async run(tx, { order_ids, into_id, shipping_fee }, context) {
    const all = (await requireOrders(tx, [...order_ids, ...(into_id ? [into_id] : [])])).sort(
      (a, b) =>
        a.order.inserted_at - b.order.inserted_at || a.order.display_id.localeCompare(b.order.display_id),
    )
    const kept = present(all.find(({ order }) => order.id === (into_id ?? order.id)))
    const others = all.filter((found) => found !== kept)
    for (const { order } of all) await refuseRegrouping(tx, order)
    for (const other of others) refuseMismatch(kept, other)
    if (!into_id) refuseOtherAddresses(all.map(({ order }) => order))
    for (const other of others) await absorb(tx, context, kept.order, other)

    const { id, display_id } = kept.order
    const added = others.flatMap((other) =>
      other.items.map((item) => ({ ...item, id: context.newId('line') })),
    )
    const items = [...kept.items, ...added].map((item, position) => ({ ...item, order_id: id, position }))
    const orders = [kept, ...others].map(({ order }) => order)
    const joined = { ...kept.order, ...joinedColumns(kept.order, orders), ...columnsOfLines(items) }
    joined.shipping_fee = shipping_fee ?? joined.shipping_fee
    const order = await editOrder(tx, context, kept.order, { ...joined, cod: codOf(joined) }, [
      ...others.map((other) => ({ field: 'merged_from', from: null, to: other.order.display_id })),
      ...(await replaceLines(tx, context, kept.items, items)),
    ])
    await reviseShares(tx, { order, items })
    await settleOrderStock(tx, context, [{ order, items }])
    const [merged = { order, items }] = await moveOrders(tx, context, [
      { order, items, to: joinedStatus(order, orders) },
    ])
    await refuseNewOversell(tx, all, merged, context.businessDate)
    await addSystemTag(
      tx,
      orders.map((one) => one.id),
      SystemTag.Merged,
    )
    await untagLoneOrders(tx, [order.customer_id], context.now)
    return { id, display_id, cod: order.cod, merged: others.length }
  },
})
