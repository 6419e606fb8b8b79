import { sum } from '@shared/arithmetic'
import { byId } from '@shared/collections'
import { fieldRefusal, refusal } from '@shared/failure'
import { PurchaseStatus } from '@shared/goods/purchase'
import { MAX_GOODS_LINES } from '@shared/goods/scheme'
import { CHARGE_KINDS, discountIn, SPREADS } from '@shared/landed-cost'
import { MAX_AMOUNT } from '@shared/money'
import { Can, may } from '@shared/permissions'
import { fromMilli } from '@shared/quantity'
import { z } from 'zod'
import { command, query } from '../engine/entries'
import { Amount, Id } from '../engine/fields'
import { saveRows } from '../engine/rows'
import { viewRows } from '../goods/views'
import { writeGoods } from '../goods/write'
import { billedLines, priceRow, readCharges, replaceCharges, requirePurchase, returnedMilli } from './store'

const MAX_CHARGES = 20

const ChargeInput = z.strictObject({
  kind: z.enum(CHARGE_KINDS),
  spread: z.enum(SPREADS).default('value'),
  amount: Amount,
})

/** Before the goods or long after them: their cost follows it either way. */
export const setBill = command({
  name: 'purchases.setBill',
  kind: 'request',
  readsConfidential: true,
  needs: [Can.ManageStock, Can.ViewCost],
  input: z.strictObject({
    id: Id,
    revision: z.int().optional(),
    /** All of them: they replace those that it had. */
    charges: z.array(ChargeInput).max(MAX_CHARGES),
    /** Of the lines whose price has changed. */
    prices: z
      .array(z.strictObject({ id: Id, price: Amount }))
      .max(MAX_GOODS_LINES)
      .default([]),
  }),
  async run(tx, { charges, prices, ...named }, context) {
    const goods = await requirePurchase(tx, context.actor, named)
    const { id, status } = goods.document
    if (status === PurchaseStatus.Canceled) throw refusal('goods.errors.notEditable')
    const unnamed = byId(goods.lines)
    const rows = prices.map(({ id: lineId, price }, index) => {
      const line = unnamed.get(lineId)
      if (!line) throw fieldRefusal(`prices.${index}.id`, 'errors.invalid')
      unnamed.delete(lineId)
      return priceRow(line, price)
    })
    if (sum(rows, (row) => row.total) > MAX_AMOUNT) throw refusal('goods.errors.tooLarge')
    await saveRows(tx, 'goods_prices', rows)
    await replaceCharges(tx, context, id, charges)
    const billed = await billedLines(tx, goods)
    if (sum(billed, (line) => Math.max(line.value, line.landed)) > MAX_AMOUNT)
      throw refusal('goods.errors.tooLarge')
    if (discountIn(charges) > sum(billed, (line) => line.value))
      throw refusal('purchasing.errors.discountTooLarge')
    await writeGoods(tx, context, goods, goods)
    return { id }
  },
})

/** What a purchase has beyond the document: its bill, and what went back. */
export const details = query({
  name: 'purchases.details',
  needs: Can.ManageStock,
  reads: ['goods_documents', 'goods_prices', 'purchase_charges'],
  input: z.strictObject({ id: Id }),
  async run(db, { id }, { actor }) {
    const goods = await requirePurchase(db, actor, { id })
    const returns = await db
      .selectFrom('goods_documents')
      .selectAll()
      .where('kind', '=', 'supplier_return')
      .where('origin_id', '=', id)
      .orderBy('inserted_at')
      .execute()
    const returned = [...(await returnedMilli(db, id))].map(
      ([lineId, milli]) => [lineId, fromMilli(milli)] as const,
    )
    const shared = { returns: await viewRows(db, returns, actor), returned: Object.fromEntries(returned) }
    if (!may(actor, Can.ViewCost)) return { ...shared, bill: null }
    const billed = await billedLines(db, goods)
    const bill = {
      charges: await readCharges(db, id),
      goods_value: sum(billed, (line) => line.value),
      total: sum(billed, (line) => line.landed),
      lines: billed.map(({ line, price, quantity_milli, landed }) => ({
        id: line.id,
        price,
        quantity: fromMilli(quantity_milli),
        landed,
      })),
    }
    return { ...shared, bill }
  },
})
