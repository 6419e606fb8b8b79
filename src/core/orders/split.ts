import { allocate, scale, sum } from '@shared/arithmetic'
import { present } from '@shared/collections'
import { fieldRefusal, refusal } from '@shared/failure'
import { OrderStatus, rankOf } from '@shared/order-status'
import { SystemTag } from '@shared/order-tags'
import { amountOwed, codOf, ownDiscount, sumLines } from '@shared/order-totals'
import { Can } from '@shared/permissions'
import { promotionColumns, promotionsOf } from '@shared/promotions/granted'
import { toMilli } from '@shared/quantity'
import { z } from 'zod'
import { reviseShares } from '../affiliates/shares'
import { command } from '../engine/entries'
import { Amount, Count, Id } from '../engine/fields'
import { copyTags } from './copy-tags'
import { editOrder } from './edits'
import { refuseRegrouping } from './limits'
import { replaceLines } from './lines'
import { withdrawPayments } from './move-payments'
import { refusePointsOverGoods } from './points'
import { columnsOfLines, recordOrders } from './record'
import { clearShortFlag, settleOrderStock } from './stock'
import { requireOrder } from './store'
import type { Order, OrderItem } from './tables'
import { addSystemTag } from './tags'

const Split = z.strictObject({
  order_id: Id,
  revision: z.int(),
  /** What goes to the new order. */
  pieces: z.array(z.strictObject({ item_id: Id, quantity: Count })).max(2000),
  /** The part of the order's shipping fee that goes with them. */
  shipping_fee: Amount.default(0),
  /** The new order waits for its goods, so that the rest can leave. */
  is_restocking: z.boolean().default(false),
})

/** A line in two parts whose figures add up to its own. */
function cut(item: OrderItem, milli: number): { stays: OrderItem; goes: OrderItem } {
  const share = (amount: number): number => scale(amount, milli, item.quantity_milli)
  const goes = { ...item, quantity_milli: milli }
  const stays = { ...item, quantity_milli: item.quantity_milli - milli }
  for (const figure of ['total', 'line_discount', 'discount', 'tax'] as const) {
    goes[figure] = share(item[figure])
    stays[figure] = item[figure] - goes[figure]
  }
  // Rounded as one sum with the line's own discount, so that the two never come to more than the part's discount.
  const promotions = promotionsOf(item)
  const going = allocate(
    share(ownDiscount(item)) - goes.line_discount,
    promotions.map(({ discount }) => discount),
  )
  const columnsOf = (
    part: (whole: number, gone: number) => number,
  ): Pick<OrderItem, 'promotions' | 'promotion_discount'> =>
    promotionColumns(
      promotions.map((one, index) => ({ ...one, discount: part(one.discount, going[index] ?? 0) })),
    )
  return {
    stays: { ...stays, ...columnsOf((whole, gone) => whole - gone) },
    goes: { ...goes, ...columnsOf((_whole, gone) => gone) },
  }
}

function divide(
  items: readonly OrderItem[],
  pieces: z.output<typeof Split>['pieces'],
): Record<'staying' | 'going', OrderItem[]> {
  const leaving = new Map<string, number>()
  for (const [index, { item_id, quantity }] of pieces.entries()) {
    const item = items.find(({ id }) => id === item_id)
    if (!item) throw refusal('orders.errors.editedMeanwhile')
    const milli = (leaving.get(item_id) ?? 0) + toMilli(quantity)
    if (milli > item.quantity_milli)
      throw fieldRefusal(`pieces.${index}.quantity`, 'orders.errors.moreThanOrdered')
    leaving.set(item_id, milli)
  }
  const parts = items.map((item) => cut(item, leaving.get(item.id) ?? 0))
  const side = (name: 'stays' | 'goes'): OrderItem[] =>
    parts
      .map((part) => part[name])
      .filter((item) => item.quantity_milli > 0)
      .map((item, position) => ({ ...item, position }))
  const [staying, going] = [side('stays'), side('goes')]
  if (staying.length === 0 || going.length === 0) throw refusal('orders.errors.splitNeedsBoth')
  return { staying, going }
}

/** What the new order takes of the figures that belong to no line. */
function sharesOf(
  order: Order,
  going: readonly OrderItem[],
): Pick<Order, 'marketplace_voucher' | 'fee_marketplace' | 'weight_grams'> {
  const { total_price, discount } = sumLines(going)
  const share = (amount: number, part: number, whole: number): number =>
    whole ? scale(amount, part, whole) : 0
  return {
    marketplace_voucher: share(order.marketplace_voucher, discount, order.discount),
    fee_marketplace: share(order.fee_marketplace, total_price, order.total_price),
    weight_grams: share(order.weight_grams, total_price, order.total_price),
  }
}

/** The new order has the same buyer and terms, but is no file's order and has no parcel yet. */
const NOT_INHERITED = {
  custom_id: null,
  import_hash: null,
  tracking: null,
  sort_code: '',
  box_count: 1,
  surcharge: 0,
  diff_shipping_fee: 0,
  prepaid_by_point: 0,
  points_spent: 0,
  is_short: 0,
  needs_unpacking: 0,
  revision: 1,
} satisfies Partial<Order>

/** Moves pieces to a new order, with their share of discount and tax. Payments cover the first order first. */
export const splitOrder = command({
  name: 'orders.split',
  kind: 'request',
  needs: Can.ManageOrders,
  input: Split,
  async run(tx, { order_id, revision, pieces, shipping_fee, is_restocking }, context) {
    const { order: whole, items } = await requireOrder(tx, order_id)
    if (revision !== whole.revision) throw refusal('orders.errors.editedMeanwhile')
    await refuseRegrouping(tx, whole)
    if (shipping_fee > whole.shipping_fee) throw fieldRefusal('shipping_fee', 'orders.errors.moreThanOrdered')
    const { staying, going } = divide(items, pieces)
    const shares = sharesOf(whole, going)
    const rest = {
      ...whole,
      ...columnsOfLines(staying),
      shipping_fee: whole.shipping_fee - shipping_fee,
      marketplace_voucher: whole.marketplace_voucher - shares.marketplace_voucher,
      fee_marketplace: whole.fee_marketplace - shares.fee_marketplace,
      weight_grams: whole.weight_grams - shares.weight_grams,
    }
    refusePointsOverGoods(rest)
    const payments = await withdrawPayments(tx, context, order_id, Math.min(rest.prepaid, -amountOwed(rest)))
    rest.prepaid -= sum(payments, (payment) => payment.amount)
    const lineChanges = await replaceLines(tx, context, items, staying)
    await reviseShares(tx, { order: rest, items: staying })
    await settleOrderStock(tx, context, [{ order: rest, items: staying }])

    const id = context.newId('order')
    const unprinted =
      rankOf(whole.status) > rankOf(OrderStatus.AwaitingPrint) ? OrderStatus.Confirmed : whole.status
    const status = is_restocking ? OrderStatus.Restocking : unprinted
    const fields = {
      ...whole,
      ...NOT_INHERITED,
      ...shares,
      id,
      status,
      status_changed_at: context.now,
      shipping_fee,
    }
    const pricedItems = going.map((item) => ({ ...item, id: context.newId('line'), order_id: id }))
    const [recorded] = await recordOrders(tx, context, [
      { fields, lines: [], orderDiscount: 0, pricedItems, payments },
    ])
    const part = present(recorded).order

    await editOrder(tx, context, part, {}, [{ field: 'split_from', from: null, to: whole.display_id }])
    const order = await editOrder(tx, context, whole, { ...rest, cod: codOf(rest) }, [
      { field: 'split_into', from: null, to: part.display_id },
      ...lineChanges,
    ])
    await clearShortFlag(tx, { order, items: staying }, context.businessDate)
    await copyTags(tx, order_id, id, (tag) => tag !== SystemTag.Duplicate && tag !== SystemTag.Merged)
    await addSystemTag(tx, [order_id, id], SystemTag.Split)
    return { id, display_id: part.display_id, cod: part.cod }
  },
})
