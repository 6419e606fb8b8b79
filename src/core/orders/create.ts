import { sum } from '@shared/arithmetic'
import { present } from '@shared/collections'
import { isEmail } from '@shared/contact'
import { fieldRefusal, MessageCode, Refusal } from '@shared/failure'
import { MAX_AMOUNT } from '@shared/money'
import { isKnownSource } from '@shared/order-sources'
import { OrderStatus } from '@shared/order-status'
import { lineTotal } from '@shared/order-totals'
import { staffMoves } from '@shared/order-transitions'
import { PAYMENT_METHODS } from '@shared/payment-methods'
import { Can } from '@shared/permissions'
import { toMilli } from '@shared/quantity'
import { z } from 'zod'
import { requireVariations } from '../catalog/store'
import { identifyCustomers } from '../customers/identify'
import { command } from '../engine/entries'
import { Amount, Code, Id, Note, Quantity, says, text } from '../engine/fields'
import { typedPhone } from '../shop/typed-phone'
import { requireWarehouse } from '../stock/warehouses'
import type { Db } from '../tables'
import { KnownStatus } from './change-status'
import { type LineDraft, recordOrders } from './record'
import { refuseOversell } from './stock'

const NewOrder = z.strictObject({
  status: KnownStatus.default(OrderStatus.New),
  warehouse_id: Id.optional(),
  source: z.int().refine(isKnownSource).nullable().default(null),
  custom_id: Code.default(''),
  bill_full_name: text(250).default(''),
  bill_phone_number: Code.default(''),
  bill_email: text(250)
    .refine((email) => email === '' || isEmail(email), says('errors.email'))
    .default(''),
  full_address: text(500).default(''),
  received_at_shop: z.boolean().default(false),
  carrier_name: Code.default(''),
  tracking: Code.default(''),
  note: Note.default(''),
  note_print: Note.default(''),
  items: z
    .array(
      z.strictObject({
        variation_id: Id,
        quantity: Quantity,
        /** The default is the variation's retail price. */
        price: Amount.optional(),
        line_discount: Amount.default(0),
      }),
    )
    .min(1, says('orders.errors.noItems'))
    .max(2000),
  /** On the whole order, beside the lines' own. */
  order_discount: Amount.default(0),
  shipping_fee: Amount.default(0),
  surcharge: Amount.default(0),
  /** Tax that is not already in the prices. */
  tax: Amount.default(0),
  payments: z.array(z.strictObject({ method: z.enum(PAYMENT_METHODS), amount: Amount })).default([]),
})

type NewOrder = z.output<typeof NewOrder>

async function draftLines(tx: Db, input: Pick<NewOrder, 'items' | 'order_discount'>): Promise<LineDraft[]> {
  const variations = await requireVariations(
    tx,
    input.items.map((item) => item.variation_id),
  )
  const lines = input.items.map(({ variation_id, quantity, price, line_discount }, index): LineDraft => {
    const variation = present(variations.get(variation_id))
    const line = {
      variation_id,
      name: variation.product_name,
      quantity_milli: toMilli(quantity),
      price: price ?? variation.retail_price,
      line_discount,
    }
    if (lineTotal(line) > MAX_AMOUNT)
      throw fieldRefusal(`items.${index}.quantity`, 'orders.errors.lineTooLarge')
    if (line_discount > lineTotal(line))
      throw fieldRefusal(`items.${index}.line_discount`, 'orders.errors.discountTooLarge')
    return line
  })
  if (input.order_discount > sum(lines, (line) => lineTotal(line) - line.line_discount)) {
    throw fieldRefusal('order_discount', 'orders.errors.discountTooLarge')
  }
  return lines
}

function refuseLateStart(input: NewOrder, now: number): void {
  const fresh = { status: OrderStatus.New, received_at_shop: input.received_at_shop, status_changed_at: now }
  if (![OrderStatus.New, ...staffMoves(fresh, now)].some((status) => status === input.status)) {
    throw fieldRefusal('status', 'orders.errors.cannotStartAs', { status: input.status })
  }
}

async function refuseIdInUse(tx: Db, { custom_id, source }: NewOrder): Promise<void> {
  if (!custom_id) return
  const namesakes = await tx
    .selectFrom('orders')
    .select(['source', 'account'])
    .where('custom_id', '=', custom_id)
    .execute()
  if (namesakes.some((order) => order.source === source && order.account === '')) {
    throw new Refusal({ message_code: MessageCode.CodeInUse, message: custom_id })
  }
}

/** A counter sale has already happened, and an order set to restocking is known to be short. */
function mustFitStock({ status, received_at_shop }: NewOrder): boolean {
  const exempt: number[] = [OrderStatus.Restocking, OrderStatus.Canceled, OrderStatus.Removed]
  if (received_at_shop) exempt.push(OrderStatus.Delivered, OrderStatus.MoneyCollected)
  return !exempt.includes(status)
}

export const createOrder = command({
  name: 'orders.create',
  kind: 'request',
  needs: Can.ManageOrders,
  public: true,
  input: NewOrder,
  async run(tx, input, context) {
    const { items, order_discount, payments, ...fields } = input
    refuseLateStart(input, context.now)
    await refuseIdInUse(tx, input)
    const phone = typedPhone(input.bill_phone_number, context.shop, 'bill_phone_number')
    const lines = await draftLines(tx, { items, order_discount })
    const [customer_id] = await identifyCustomers(tx, context, [
      { name: input.bill_full_name, phone, email: input.bill_email, full_address: input.full_address },
    ])
    const stored = {
      ...fields,
      id: context.newId(),
      warehouse_id: await requireWarehouse(tx, input.warehouse_id),
      customer_id,
      custom_id: input.custom_id || null,
      tracking: input.tracking || null,
      bill_phone_number: phone,
      received_at_shop: Number(input.received_at_shop),
    }
    const [recorded] = await recordOrders(tx, context, [
      { fields: stored, lines, orderDiscount: order_discount, payments },
    ])
    const { order } = present(recorded)
    if (mustFitStock(input)) await refuseOversell(tx, present(recorded))
    return { id: order.id, display_id: order.display_id, cod: order.cod }
  },
})
