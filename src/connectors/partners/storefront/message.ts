import { Amount, Code, Note, Quantity, text } from '@core/engine/fields'
import { MAX_ORDER_LINES } from '@core/imports/documents'
import { OrderFields } from '@core/orders/input'
import type { StorefrontOrder } from '@core/storefronts/entries'
import { OrderStatus } from '@shared/order-status'
import { z } from 'zod'

const STATUSES = {
  confirmed: OrderStatus.Confirmed,
  shipped: OrderStatus.Shipped,
  delivered: OrderStatus.Delivered,
  canceled: OrderStatus.Canceled,
}

/** Many senders write null for what they do not know. */
function maybe<Shape extends z.ZodType>(shape: Shape): z.ZodType<z.output<Shape> | undefined> {
  return shape.nullish().transform((value) => value ?? undefined)
}

const Words = maybe(text(250))
const Key = z.union([Code, z.int().transform(String)]).pipe(Code.min(1))

const Item = z
  .object({
    sku: maybe(Code),
    name: Words,
    variation_name: Words,
    quantity: Quantity,
    price: maybe(Amount),
    discount: maybe(Amount),
  })
  .refine((item) => item.sku || item.name, { path: ['sku'], message: 'An item needs a sku or a name' })

const Order = z.object({
  id: Key,
  cart_id: maybe(Key),
  status: maybe(z.enum(['new', 'confirmed', 'shipped', 'delivered', 'canceled'])),
  created_at: maybe(z.iso.datetime({ offset: true })),
  currency: maybe(Code),
  customer: maybe(z.object({ name: Words, phone: maybe(Code), email: Words, address: maybe(text(1000)) })),
  items: z.array(Item).min(1).max(MAX_ORDER_LINES),
  discount: maybe(Amount),
  coupon: Words,
  shipping_fee: maybe(Amount),
  platform_fee: maybe(Amount),
  paid: maybe(Amount),
  carrier: maybe(Code),
  tracking: maybe(Code),
  note: maybe(Note),
  marketing: maybe(z.object(OrderFields.shape.marketing.unwrap().shape)),
})

/** Senders' programs are written against it, so it may only grow. What it does not name is ignored. */
export const StorefrontMessage = z.discriminatedUnion('type', [
  z.object({ type: z.enum(['order.created', 'order.updated', 'cart.abandoned']), data: Order }),
  z.object({ type: z.literal('webhook.test') }),
])

export interface Origin {
  source: number
  account: string
  /** What a new order from there starts as. */
  status: number
}

export function toStorefrontOrder(
  said: z.output<typeof Order>,
  isCart: boolean,
  origin: Origin,
): z.input<typeof StorefrontOrder> {
  const { customer, status } = said
  const document = {
    ...origin,
    ...(status && status !== 'new' && !isCart && { status: STATUSES[status] }),
    custom_id: said.id,
    inserted_at: said.created_at ? Date.parse(said.created_at) : undefined,
    bill_full_name: customer?.name,
    bill_phone_number: customer?.phone,
    bill_email: customer?.email,
    full_address: customer?.address,
    order_discount: said.discount,
    promotion: said.coupon,
    shipping_fee: said.shipping_fee,
    fee_marketplace: said.platform_fee,
    prepaid: said.paid,
    carrier_name: said.carrier,
    tracking: said.tracking,
    note: said.note,
    lines: said.items.map(({ discount, ...item }) => ({ ...item, line_discount: discount })),
  }
  return {
    order: { document, draft_kind: isCart ? 'abandoned' : undefined },
    cart_id: isCart ? undefined : said.cart_id,
    marketing: said.marketing,
  }
}
