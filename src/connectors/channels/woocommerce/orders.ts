import { scale, sum } from '@shared/arithmetic'
import { OrderSource } from '@shared/order-sources'
import { OrderStatus } from '@shared/order-status'
import { z } from 'zod'
import type { SaidLine, SaidOrder } from '../channel'
import { balanced, type Money } from '../money'
import { Figure, Instant, joinAddress, joinWords, listOf, RemoteId, statusWithReturns, Text } from '../shapes'

const Address = z.object({
  first_name: Text,
  last_name: Text,
  address_1: Text,
  address_2: Text,
  city: Text,
  state: Text,
  postcode: Text,
  phone: Text,
  email: Text,
})

const Line = z.object({
  name: Text,
  sku: Text,
  product_id: z.int(),
  variation_id: z.int(),
  quantity: z.number(),
  subtotal: Figure,
  subtotal_tax: Figure,
  total: Figure,
  total_tax: Figure,
})

export const WooOrder = z.object({
  id: RemoteId,
  number: RemoteId,
  status: z.string(),
  currency: z.string(),
  date_created_gmt: Instant,
  date_modified_gmt: Instant,
  date_paid_gmt: Instant.nullish(),
  date_completed_gmt: Instant.nullish(),
  prices_include_tax: z.boolean(),
  shipping_total: Figure,
  shipping_tax: Figure,
  total: Figure,
  total_tax: Figure,
  payment_method: Text,
  customer_note: Text,
  billing: Address,
  shipping: Address,
  line_items: z.array(Line),
  coupon_lines: listOf(z.object({ code: Text })),
  refunds: listOf(z.object({ total: Figure })),
})

export const WooRefund = z.object({
  date_created_gmt: Instant,
  line_items: listOf(z.object({ product_id: z.int(), variation_id: z.int(), quantity: z.number() })),
})

type WooOrder = z.output<typeof WooOrder>
export type WooRefund = z.output<typeof WooRefund>
type Goods = { product_id: number; variation_id: number }

const ENDED = ['cancelled', 'refunded', 'trash']

/** A failed payment may be tried again, so its order is not cancelled. Neither holds goods until it is paid. */
const DRAFT_KINDS: Record<string, SaidOrder['draft_kind']> = {
  pending: 'draft',
  'checkout-draft': 'draft',
  failed: 'abandoned',
}

function listingOf({ product_id, variation_id }: Goods): string {
  return String(variation_id || product_id)
}

/** "Completed" says that the shop has sent it, not that the buyer has it. Plugins add statuses of their own. */
function statusOf({ status, date_completed_gmt, date_paid_gmt }: WooOrder): number {
  if (ENDED.includes(status)) return date_completed_gmt ? OrderStatus.Returning : OrderStatus.Canceled
  if (status === 'completed') return OrderStatus.Shipped
  return status === 'processing' || date_paid_gmt ? OrderStatus.Confirmed : OrderStatus.New
}

/** Hands out the pieces of some refunds to the lines of the same goods, first come first served. */
function piecesIn(refunds: readonly WooRefund[]): (line: Goods, atMost: number) => number {
  const byGoods = Map.groupBy(
    refunds.flatMap((refund) => refund.line_items),
    listingOf,
  )
  const left = new Map([...byGoods].map(([id, lines]) => [id, sum(lines, (line) => Math.abs(line.quantity))]))
  return (line, atMost) => {
    const have = left.get(listingOf(line)) ?? 0
    left.set(listingOf(line), Math.max(0, have - atMost))
    return Math.min(have, atMost)
  }
}

/** Pieces that were refunded before the order was completed never left. Later ones come back. */
export function readWooOrder(order: WooOrder, refunds: readonly WooRefund[], money: Money): SaidOrder {
  const { read } = money
  const isEnded = ENDED.includes(order.status)
  const isLate = ({ date_created_gmt: at }: WooRefund): boolean => at > (order.date_completed_gmt ?? at)
  const droppedOf = piecesIn(
    statusOf(order) === OrderStatus.Canceled ? [] : refunds.filter((one) => !isLate(one)),
  )
  const returnedOf = piecesIn(refunds.filter(isLate))
  const charged = (net: string, tax: string): number => read(net) + (order.prices_include_tax ? read(tax) : 0)

  const parts = order.line_items.map((item) => {
    const dropped = droppedOf(item, item.quantity)
    const quantity = item.quantity - dropped
    const share = (amount: number): number =>
      dropped ? scale(amount, quantity * 1000, item.quantity * 1000) : amount
    const total = charged(item.total, item.total_tax)
    const price = Math.ceil(Math.max(total, charged(item.subtotal, item.subtotal_tax)) / item.quantity)
    const line: SaidLine = {
      ...{ listing_id: listingOf(item), sku: item.sku, name: item.name, quantity, price },
      line_discount: Math.max(0, Math.round(price * quantity) - share(total)),
      returned: returnedOf(item, quantity),
    }
    const tax = order.prices_include_tax ? 0 : read(item.total_tax)
    return { line, droppedNet: total - share(total), droppedTax: tax - share(tax) }
  })
  const lines = parts.map(({ line }) => line).filter((line) => line.quantity > 0)
  if (lines.length === 0 && refunds.length > 0)
    return readWooOrder({ ...order, status: 'refunded' }, [], money)
  const droppedTax = sum(parts, (part) => part.droppedTax)

  const { billing } = order
  const to = order.shipping.address_1 ? order.shipping : billing
  // WooCommerce calls a cash-on-delivery order paid once it is completed, when the carrier has yet to collect.
  const isPaid = Boolean(order.date_paid_gmt) && order.payment_method !== 'cod'
  const document = {
    source: OrderSource.WooCommerce,
    custom_id: order.number,
    inserted_at: order.date_created_gmt,
    status: statusWithReturns(statusOf(order), lines),
    bill_full_name: joinWords([to.first_name, to.last_name]),
    bill_phone_number: to.phone || billing.phone,
    bill_email: billing.email,
    full_address: joinAddress([to.address_1, to.address_2, to.city, to.state, to.postcode]),
    note: order.customer_note,
    promotion: joinWords(
      order.coupon_lines.map(({ code }) => code),
      ', ',
    ),
    shipping_fee: charged(order.shipping_total, order.shipping_tax),
    tax: order.prices_include_tax ? 0 : read(order.total_tax) - droppedTax,
    prepaid: isPaid ? read(order.total) : undefined,
    lines,
  }
  return {
    remote_id: order.id,
    remote_status: order.status,
    updated_at: order.date_modified_gmt,
    currency: order.currency,
    step: isEnded || order.status === 'completed' ? null : 'ship',
    draft_kind: DRAFT_KINDS[order.status],
    refunded: sum(order.refunds, ({ total }) => Math.abs(read(total))),
    document: balanced(document, read(order.total) - droppedTax - sum(parts, (part) => part.droppedNet)),
  }
}
