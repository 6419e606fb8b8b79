import { sum } from '@shared/arithmetic'
import { defined } from '@shared/collections'
import { isService } from '@shared/combos'
import { businessDate } from '@shared/dates'
import { DocumentKind } from '@shared/document-number'
import { OrderStatus, phaseOf } from '@shared/order-status'
import { codOf, type LineToPrice, priceLines, sumLines } from '@shared/order-totals'
import { recordShares } from '../affiliates/shares'
import { findMakeup, type LineToMakeUp, type Makeup, madeUp } from '../combos/makeup'
import { type CommandContext, stamp } from '../engine/context'
import { insertRows } from '../engine/rows'
import { type MoneyDraft, postMoney } from '../money/ledger'
import { usesOfLines } from '../promotions/uses'
import { costedLines } from '../stock/costed-lines'
import type { Db } from '../tables'
import { codCollection } from './collection'
import { tagByPage } from './page-tags'
import { settleOrderStock } from './stock'
import type { Order, OrderDetails, OrderItem, OrderWithItems } from './tables'
import { weightOf } from './weight'

export interface LineDraft extends LineToPrice, LineToMakeUp {
  /** Of the line that it replaces. */
  id?: string
  variation_id: string
  name: string
  discount_rate?: number
  price_list?: string | null
  is_upsale?: number
  promotions?: string | null
}

type MadeUpDraft = LineDraft & Pick<OrderItem, 'parts'>

type Computed = 'display_id' | 'business_date' | 'total_price' | 'discount' | 'prepaid' | 'cod' | 'revision'

export interface OrderDraft {
  fields: Pick<Order, 'id' | 'status' | 'warehouse_id'> & Partial<Omit<Order, Computed>>
  lines: LineDraft[]
  /** The reduction on the whole order, beside those on its lines. */
  orderDiscount: number
  /** Lines that already have their figures, in place of `lines` and `orderDiscount`. */
  pricedItems?: OrderItem[]
  payments: Pick<MoneyDraft, 'method' | 'amount' | 'account_id'>[]
}

const NO_DETAILS: OrderDetails = {
  shipping_address: null,
  assignee_id: null,
  marketer_id: null,
  is_lock: 0,
  tax_included: 0,
  order_currency: null,
  currency_rate_micro: null,
  partner_id: null,
  partner_account_id: null,
  service_partner: '',
  sort_code: '',
  weight_grams: 0,
  box_count: 1,
  carriage_payer: 'shop',
  inspection: 'none',
  draft_kind: null,
  return_fee: 0,
  returned_reason: null,
  exchange_return_id: null,
  marketing: null,
  discount_rate: 0,
  merged_into_id: null,
  price_list_id: null,
  is_service_only: 0,
  points_spent: 0,
}

export const BLANK_ORDER = {
  ...NO_DETAILS,
  custom_id: null,
  source: null,
  account: '',
  customer_id: null,
  bill_full_name: '',
  bill_phone_number: '',
  bill_email: '',
  full_address: '',
  received_at_shop: 0,
  carrier_name: '',
  tracking: null,
  marketplace_voucher: 0,
  fee_marketplace: 0,
  shipping_fee: 0,
  diff_shipping_fee: 0,
  surcharge: 0,
  prepaid_by_point: 0,
  exchange_payment: 0,
  is_history: 0,
  is_short: 0,
  needs_unpacking: 0,
  import_hash: null,
  revision: 1,
  note: '',
  note_print: '',
} satisfies Partial<Order>

/** New rows for an order's lines, with its discount and tax spread over them. */
export function buildItems(
  context: CommandContext,
  orderId: string,
  lines: readonly MadeUpDraft[],
  charges: { orderDiscount: number; tax: number; isTaxIncluded?: boolean },
): OrderItem[] {
  return priceLines(lines, charges.orderDiscount, charges.tax, charges.isTaxIncluded).map(
    (line, position) => ({
      id: line.id ?? context.newId('line'),
      order_id: orderId,
      position,
      variation_id: line.variation_id,
      name: line.name,
      quantity_milli: line.quantity_milli,
      price: line.price,
      line_discount: line.line_discount,
      total: line.total,
      discount: line.discount,
      tax: line.tax,
      tax_rate: line.tax_rate ?? 0,
      discount_rate: line.discount_rate ?? 0,
      price_list: line.price_list ?? null,
      is_upsale: line.is_upsale ?? 0,
      promotions: line.promotions ?? null,
      promotion_discount: line.promotion_discount ?? 0,
      parts: line.parts,
      returned_milli: 0,
    }),
  )
}

export async function insertItems(
  tx: Db,
  context: CommandContext,
  items: readonly OrderItem[],
): Promise<void> {
  await insertRows(tx, 'order_items', items)
  announceLines(context, items)
}

/** Has costing estimate lines that are new, or whose quantity changed. */
export function announceLines(context: CommandContext, items: readonly OrderItem[]): void {
  context.emit({ type: 'lines.recorded', lines: items.flatMap((item) => costedLines(item, item.order_id)) })
}

/** The columns of an order that follow from its lines. */
export function columnsOfLines(
  items: readonly OrderItem[],
): Pick<Order, 'total_price' | 'discount' | 'tax' | 'is_service_only'> {
  return { ...sumLines(items), is_service_only: Number(items.length > 0 && items.every(isService)) }
}

function buildOrder(
  context: CommandContext,
  draft: OrderDraft,
  makeupOf: (variationId: string) => Makeup,
): OrderWithItems {
  const { id, status, warehouse_id, inserted_at = context.now, tax = 0 } = draft.fields
  const items =
    draft.pricedItems ??
    buildItems(context, id, madeUp(draft.lines, makeupOf), {
      orderDiscount: draft.orderDiscount,
      tax,
      isTaxIncluded: draft.fields.tax_included === 1,
    })
  const order = {
    ...BLANK_ORDER,
    status_changed_at: context.now,
    created_by: context.actor.id,
    ...defined(draft.fields),
    id,
    status,
    warehouse_id,
    display_id: context.documentNumber(DocumentKind.Order, id),
    inserted_at,
    business_date: businessDate(inserted_at, context.shop.timezone),
    ...columnsOfLines(items),
    prepaid: sum(draft.payments, (payment) => payment.amount),
  }
  return { order: { ...order, cod: codOf(order) }, items }
}

/** Writes new orders with their lines, history, payments and stock. It judges nothing: callers do. */
export async function recordOrders(
  tx: Db,
  context: CommandContext,
  drafts: readonly OrderDraft[],
): Promise<OrderWithItems[]> {
  const makeupOf = await findMakeup(
    tx,
    drafts.flatMap((draft): LineToMakeUp[] => draft.pricedItems ?? draft.lines),
  )
  const recorded = drafts.map((draft) => buildOrder(context, draft, makeupOf))
  const orders = recorded.map(({ order }) => order)
  for (const { order, items } of recorded) order.weight_grams ||= weightOf(items, makeupOf)
  await insertRows(tx, 'orders', orders)
  await insertItems(
    tx,
    context,
    recorded.flatMap(({ items }) => items),
  )
  await insertRows(
    tx,
    'promotion_uses',
    recorded.flatMap(({ order, items }) => usesOfLines(items, phaseOf(order.status) === 'void')),
  )
  const history = orders.map((order) => ({
    id: context.newId(),
    order_id: order.id,
    from_status: null,
    to_status: order.status,
    reason: '',
    ...stamp(context),
  }))
  await insertRows(tx, 'order_status_history', history)
  context.emit({ type: 'orders.moved', changes: history })
  await postMoney(tx, context, [
    ...drafts.flatMap(({ fields, payments }) =>
      payments.map(({ method, amount, account_id }) => ({
        kind: 'payment' as const,
        account_id,
        method,
        amount,
        document_id: fields.id,
      })),
    ),
    ...orders
      .filter((order) => order.status === OrderStatus.MoneyCollected)
      .map((order) => codCollection(order)),
  ])
  const owing = orders.filter(
    (order) => !order.is_history && (phaseOf(order.status) !== 'open' || order.exchange_payment > 0),
  )
  context.emit({ type: 'sales.changed', ids: owing.map((order) => order.id) })
  await tagByPage(tx, orders)
  await recordShares(tx, recorded)
  await settleOrderStock(tx, context, recorded, { areNew: true })
  return recorded
}
