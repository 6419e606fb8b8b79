import { DocumentKind } from '@shared/document-number'
import { refusal } from '@shared/failure'
import { priceLines, sumLines } from '@shared/order-totals'
import { paymentCode } from '@shared/payments/payment-code'
import { tendered } from '@shared/payments/tenders'
import { Can } from '@shared/permissions'
import { GrantedList, promotionsOf, sumPromotions } from '@shared/promotions/granted'
import { fromMilli } from '@shared/quantity'
import { z } from 'zod'
import type { CommandContext } from '../engine/context'
import { command, query } from '../engine/entries'
import { Amount, Code, Id, NoInput, Quantity, TaxRate, text } from '../engine/fields'
import { saveRows } from '../engine/rows'
import { readPaymentSetup } from '../money/payment-setup'
import { ChosenList, PricedBy } from '../price-lists/chosen'
import { type Bill, queueCounterJob } from '../printing/counter-jobs'
import { typedPhone } from '../shop/typed-phone'
import type { Db } from '../tables'
import { MAX_LINES, Sale, saleLines, Tenders } from './sale'

/** An amount, or a rate in hundredths of a percent that follows the quantity. */
const Discount = z.strictObject({ is_rate: z.boolean(), value: Amount })

const CartLine = z.strictObject({
  variation_id: Id,
  name: z.string(),
  variation_name: z.string(),
  code: z.string(),
  quantity: Quantity,
  price: Amount,
  /** What the shop's prices gave. A price that differs was typed, and follows no list. */
  listed_price: Amount.optional(),
  price_list: PricedBy,
  discount: Discount,
  tax_rate: TaxRate,
  is_upsale: z.boolean().optional(),
})

/** A sale as the cashier has it on screen. */
const Cart = z.strictObject({
  id: Id,
  lines: z.array(CartLine).max(MAX_LINES),
  discount: Discount,
  tax_included: z.boolean(),
  price_list_id: ChosenList.optional(),
  /** Absent until the sale meets a promotion. `granted` counts `lines`, and is worked out at every change. */
  promotions: z
    .strictObject({ coupon_code: Code, skipped_ids: z.array(Id).max(1000), granted: GrantedList })
    .optional(),
  bill_full_name: text(250),
  bill_phone_number: Code,
  /** Taken so far, when the buyer pays in several ways. */
  tenders: Tenders,
})

export type Discount = z.output<typeof Discount>
export type CartLine = z.output<typeof CartLine>
export type Cart = z.output<typeof Cart>

/** It is in the drawer, but in no ledger until its sale is finished. */
export async function cashOnUnfinishedSales(db: Db): Promise<number> {
  const rows = await db.selectFrom('counter_carts').select('content').execute()
  const tenders = rows.flatMap(({ content }) => (JSON.parse(content) as Cart).tenders)
  return tendered(tenders.filter(({ method }) => method === 'cash'))
}

const listCarts = query({
  name: 'counter.carts',
  needs: Can.ManageOrders,
  reads: ['counter_carts'],
  input: NoInput,
  async run(db) {
    const rows = await db.selectFrom('counter_carts').selectAll().orderBy('id').execute()
    return rows.map(({ content, is_held, display_id, changed_at }) => ({
      cart: JSON.parse(content) as Cart,
      is_held: is_held === 1,
      display_id,
      changed_at,
    }))
  },
})

/** A station has one sale in progress, so saving one puts any other on hold. */
const saveCart = command({
  name: 'counter.saveCart',
  kind: 'local',
  needs: Can.ManageOrders,
  input: z.strictObject({ cart: Cart, is_held: z.boolean().default(false) }),
  async run(tx, { cart, is_held }, { now }) {
    const { id } = cart
    if (await tx.selectFrom('counter_sales').select('id').where('id', '=', id).executeTakeFirst()) {
      throw refusal('counter.errors.alreadySold')
    }
    if (!is_held) await tx.updateTable('counter_carts').set({ is_held: 1 }).where('is_held', '=', 0).execute()
    await saveRows(tx, 'counter_carts', [
      { id, content: JSON.stringify(cart), is_held: Number(is_held), changed_at: now },
    ])
    return { id }
  },
})

const discardCart = command({
  name: 'counter.discardCart',
  kind: 'local',
  needs: Can.ManageOrders,
  input: z.strictObject({ id: Id }),
  async run(tx, { id }) {
    await tx.deleteFrom('counter_carts').where('id', '=', id).execute()
    return { id }
  },
})

async function reservedNumber(tx: Db, context: CommandContext, id: string): Promise<string> {
  const cart = await tx
    .selectFrom('counter_carts')
    .select('display_id')
    .where('id', '=', id)
    .executeTakeFirst()
  if (!cart) throw refusal('counter.errors.alreadySold')
  const display_id = cart.display_id ?? context.documentNumber(DocumentKind.Order, id)
  await tx.updateTable('counter_carts').set({ display_id }).where('id', '=', id).execute()
  return display_id
}

/** A transfer's note names the order before there is one. */
const reserveNumber = command({
  name: 'counter.reserveNumber',
  kind: 'local',
  needs: Can.ManageOrders,
  input: z.strictObject({ id: Id }),
  run: async (tx, { id }, context) => ({ display_id: await reservedNumber(tx, context, id) }),
})

const printBill = command({
  name: 'counter.printBill',
  kind: 'local',
  needs: Can.ManageOrders,
  input: Sale.extend({ tenders: Tenders.default([]) }),
  async run(tx, sale, context) {
    const lines = priceLines(await saleLines(tx, sale), sale.order_discount, 0, sale.tax_included)
    const totals = sumLines(lines)
    const amount_due = totals.total_price - totals.discount + totals.tax
    const amount_paid = tendered(sale.tenders)
    const payable = {
      display_id: await reservedNumber(tx, context, sale.id),
      source: null,
      bill_full_name: sale.bill_full_name,
      bill_phone_number: typedPhone(sale.bill_phone_number, context.shop, 'bill_phone_number'),
    }
    const bill: Bill = {
      ...payable,
      ...totals,
      inserted_at: context.now,
      items: lines.map((line) => ({
        ...line,
        quantity: fromMilli(line.quantity_milli),
        promotions: sumPromotions(promotionsOf(line)),
      })),
      amount_due,
      amount_paid,
      payment_code: paymentCode(await readPaymentSetup(tx), context.shop, payable, amount_due - amount_paid),
    }
    if (!(await queueCounterJob(tx, context, { bill }))) throw refusal('printing.errors.noPrinter')
    return { display_id: payable.display_id }
  },
})

export const cartEntries = [listCarts, saveCart, discardCart, reserveNumber, printBill]
