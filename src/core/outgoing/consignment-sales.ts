import { sum } from '@shared/arithmetic'
import { byId, present } from '@shared/collections'
import { refusal } from '@shared/failure'
import { ConsignmentStatus } from '@shared/goods/consignment'
import { OrderStatus, phaseOf } from '@shared/order-status'
import { Can } from '@shared/permissions'
import { fromMilli, toMilli } from '@shared/quantity'
import { createTranslator } from '@shared/translator'
import { z } from 'zod'
import { parseInput } from '../engine/admit'
import { command, query } from '../engine/entries'
import { Amount, Code, Id, Quantity, says } from '../engine/fields'
import { insertRows } from '../engine/rows'
import { addToDone, applyCounts, CountedInput, isAllDone } from '../goods/counted'
import { requireGoods } from '../goods/store'
import { writeGoods } from '../goods/write'
import { passLotsOn } from '../lots/pass-on'
import { createOrder } from '../orders/create'
import { requireOrder } from '../orders/store'

const { Exported, Returned } = ConsignmentStatus

/**
 * The goods come back on their lines and leave on an ordinary order in the same step, so the shelf is as it was,
 * and reports, debts and returns need to know nothing of consignment.
 */
export const sellConsigned = command({
  name: 'outgoing.sellConsigned',
  kind: 'request',
  needs: [Can.ManageStock, Can.ManageOrders],
  input: CountedInput.extend({
    /** Without a price, a line takes the variation's. */
    lines: z
      .array(z.strictObject({ id: Id, quantity: Quantity, price: Amount.optional() }))
      .min(1, says('goodsCount.nothing'))
      .refine((lines) => byId(lines).size === lines.length),
    /** What the consignee keeps, in hundredths of a percent. */
    discount_rate: z.int().default(0),
    /** It makes the consignee a customer. */
    bill_phone_number: Code.default(''),
  }),
  async run(tx, { lines: sold, discount_rate, bill_phone_number, ...named }, context) {
    const before = await requireGoods(tx, context.actor, named)
    const { document } = before
    if (document.kind !== 'consignment' || document.status !== Exported)
      throw refusal('outgoing.errors.notAway')
    const lines = await applyCounts(tx, context, before.lines, sold, addToDone)
    const status = isAllDone(lines) ? Returned : Exported
    const { movements } = await writeGoods(tx, context, before, { document: { ...document, status }, lines })

    const lineOf = byId(lines)
    const { t } = createTranslator(context.shop.language, context.shop)
    const sale = parseInput(createOrder.input, {
      status: OrderStatus.Delivered,
      received_at_shop: true,
      warehouse_id: document.warehouse_id,
      bill_full_name: document.party,
      bill_phone_number,
      discount_rate,
      note: t('outgoing.consignment.saleNote', { number: document.display_id }),
      items: sold.map(({ id, ...line }) => ({ variation_id: present(lineOf.get(id)).variation_id, ...line })),
    })
    const order = await createOrder.run(tx, sale, context)
    // It took nothing that was on the shelf, however little is there.
    await tx.updateTable('orders').set({ is_short: 0 }).where('id', '=', order.id).execute()
    const { items } = await requireOrder(tx, order.id)
    const sales = sold.map(({ id, quantity }, index) => ({
      id: present(items[index]).id,
      order_id: order.id,
      document_id: document.id,
      line_id: id,
      quantity_milli: toMilli(quantity),
    }))
    await insertRows(tx, 'consignment_sales', sales)
    await passLotsOn(tx, context, movements, new Map(sales.map((one) => [one.line_id, one.id])))
    return { order_id: order.id, display_id: order.display_id }
  },
})

/** A consignment's sales, and the phone and share that its consignee last had. */
export const consignedSales = query({
  name: 'outgoing.consignedSales',
  needs: [Can.ManageStock, Can.ManageOrders],
  reads: ['goods_documents', 'orders'],
  input: z.strictObject({ id: Id }),
  async run(db, named, { actor }) {
    const { document } = await requireGoods(db, actor, named)
    const sales = db.selectFrom('consignment_sales as sale').innerJoin('orders', 'orders.id', 'sale.order_id')
    const lines = await sales
      .select(['orders.id', 'display_id', 'status', 'total_price', 'discount', 'quantity_milli'])
      .where('document_id', '=', document.id)
      .orderBy('sale.id')
      .execute()
    const last = await sales
      .innerJoin('goods_documents', 'goods_documents.id', 'sale.document_id')
      .select(['bill_phone_number', 'discount_rate'])
      .where('party', '=', document.party)
      .orderBy('sale.id', 'desc')
      .limit(1)
      .executeTakeFirst()
    const orders = [...Map.groupBy(lines, (line) => line.id).values()].map((ofOrder) => {
      const { id, display_id, status, total_price, discount } = present(ofOrder[0])
      const quantity = fromMilli(sum(ofOrder, (line) => line.quantity_milli))
      return { id, display_id, quantity, amount: total_price - discount, is_void: phaseOf(status) === 'void' }
    })
    return { orders, terms: last ?? { bill_phone_number: '', discount_rate: 0 } }
  },
})
