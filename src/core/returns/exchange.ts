import { present } from '@shared/collections'
import { fieldRefusal } from '@shared/failure'
import { MAX_AMOUNT } from '@shared/money'
import { OrderStatus } from '@shared/order-status'
import { SystemTag } from '@shared/order-tags'
import { lineTotal, priceLines, sumLines } from '@shared/order-totals'
import { PAYMENT_METHODS } from '@shared/payment-methods'
import { Can } from '@shared/permissions'
import { toMilli } from '@shared/quantity'
import { z } from 'zod'
import { taxRatesOf } from '../catalog/categories'
import { requireVariations } from '../catalog/store'
import { asConflict } from '../engine/context'
import { command, query } from '../engine/entries'
import { Amount, Id, Quantity, says } from '../engine/fields'
import { type LineDraft, type OrderDraft, recordOrders } from '../orders/record'
import { refuseOversell } from '../orders/stock'
import type { Order } from '../orders/tables'
import { addSystemTag } from '../orders/tags'
import { PricedBy } from '../price-lists/chosen'
import { readSettings } from '../shop/settings'
import type { Shop } from '../shop/tables'
import type { Db } from '../tables'
import { accountOf, valueOfGoods } from './account'
import { NewReturn, planReturn, type ReturnPlan, recordReturn } from './create'

const NewItems = z
  .array(
    z.strictObject({ variation_id: Id, quantity: Quantity, price: Amount.optional(), price_list: PricedBy }),
  )
  .max(2000)

const Exchange = NewReturn.extend({
  /** The default price is the variation's retail price. */
  new_items: NewItems,
  shipping_fee: Amount.default(0),
  /** The buyer is at the counter, and takes the new goods now. */
  is_handed_over: z.boolean().default(false),
  /** How a difference is paid when the goods are handed over. */
  method: z.enum(PAYMENT_METHODS).default('cash'),
})

type Exchange = z.output<typeof Exchange>

interface ExchangePlan {
  returned: ReturnPlan
  lines: LineDraft[]
  isTaxIncluded: boolean
  /** What the returned pieces give, never more than the first order still holds for them. */
  credit: number
  /** What the new order costs. */
  cost: number
}

async function draftLines(db: Db, items: Exchange['new_items']): Promise<LineDraft[]> {
  const ids = items.map((item) => item.variation_id)
  const variations = await requireVariations(db, ids)
  const rates = await taxRatesOf(db, variations)
  return items.map(({ variation_id, quantity, price, price_list }, index) => {
    const { product_name: name, retail_price } = present(variations.get(variation_id))
    const amounts = { quantity_milli: toMilli(quantity), price: price ?? retail_price, line_discount: 0 }
    if (lineTotal(amounts) > MAX_AMOUNT)
      throw fieldRefusal(`new_items.${index}.quantity`, 'orders.errors.lineTooLarge')
    return { variation_id, name, ...amounts, price_list, tax_rate: rates.get(variation_id) }
  })
}

async function planExchange(db: Db, shop: Shop, input: Exchange): Promise<ExchangePlan> {
  const returned = await planReturn(db, shop, input)
  const lines = await draftLines(db, input.new_items)
  const isTaxIncluded = (await readSettings(db)).prices_include_tax
  const { held, balance } = await accountOf(db, returned.order)
  const worth = returned.value - input.fee
  return {
    returned,
    lines,
    isTaxIncluded,
    credit: Math.max(0, Math.min(worth, worth + balance, held)),
    cost: valueOfGoods(sumLines(priceLines(lines, 0, 0, isTaxIncluded))) + input.shipping_fee,
  }
}

/** The new goods go to the same buyer, in the same way. */
const INHERITED = [
  'source',
  'account',
  'customer_id',
  'bill_full_name',
  'bill_phone_number',
  'bill_email',
  'full_address',
  'shipping_address',
  'assignee_id',
  'price_list_id',
  'received_at_shop',
] as const satisfies (keyof Order)[]
const CARRIAGE = [
  'partner_id',
  'partner_account_id',
  'carrier_name',
  'service_partner',
  'carriage_payer',
  'inspection',
] as const satisfies (keyof Order)[]

function draftOrder(
  input: Exchange,
  plan: ExchangePlan,
  ids: Pick<Order, 'id' | 'exchange_return_id'>,
): OrderDraft {
  const { order: origin } = plan.returned
  const inherited = input.is_handed_over ? INHERITED : [...INHERITED, ...CARRIAGE]
  const difference = Math.max(0, plan.cost - plan.credit)
  return {
    fields: {
      ...Object.fromEntries(inherited.map((field) => [field, origin[field]])),
      ...ids,
      ...(input.is_handed_over && { received_at_shop: 1 }),
      status: input.is_handed_over ? OrderStatus.MoneyCollected : OrderStatus.Confirmed,
      warehouse_id: origin.warehouse_id,
      tax_included: Number(plan.isTaxIncluded),
      shipping_fee: input.shipping_fee,
      exchange_payment: plan.credit,
      note: input.note,
    },
    lines: plan.lines,
    orderDiscount: 0,
    payments: input.is_handed_over ? [{ method: input.method, amount: difference }] : [],
  }
}

/** Makes the return document and the new order that its credit pays for, both or neither. */
export const exchange = command({
  name: 'returns.exchange',
  kind: 'request',
  needs: Can.ManageOrders,
  input: Exchange.extend({ new_items: NewItems.min(1, says('orders.errors.noItems')) }),
  async run(tx, input, context) {
    const plan = await planExchange(tx, context.shop, input)
    const document = await recordReturn(tx, context, input, plan.returned)
    const draft = draftOrder(input, plan, { id: context.newId('order'), exchange_return_id: document.id })
    const recorded = present((await recordOrders(tx, context, [draft]))[0])
    // Goods that were handed over have gone already: like any counter sale, they are only flagged as short.
    if (!input.is_handed_over)
      await asConflict(context, refuseOversell(tx, recorded, { today: context.businessDate }))
    const { id, display_id, cod } = recorded.order
    await addSystemTag(tx, [id], SystemTag.Exchange)
    return {
      id: document.id,
      display_id: document.display_id,
      order: { id, display_id, cod },
      refund_due: Math.max(0, plan.credit - plan.cost),
    }
  },
})

/** The figures that a return would have, or with `new_items` an exchange. */
export const quote = query({
  name: 'returns.quote',
  needs: Can.ManageOrders,
  reads: ['orders', 'returns', 'variations', 'shop_settings'],
  input: Exchange,
  async run(db, input, { shop }) {
    const { returned, credit, cost } = await planExchange(db, shop, input)
    return { value: returned.value, points_credit: returned.points_credit, credit, cost }
  },
})
