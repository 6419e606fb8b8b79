import { codOf, priceLines, sumLines } from '@shared/order-totals'
import { reviseShares } from '../affiliates/shares'
import { withParts } from '../combos/makeup'
import { identifyCustomers } from '../customers/identify'
import type { CommandContext } from '../engine/context'
import { insertRows } from '../engine/rows'
import { postMoney } from '../money/ledger'
import { settleCollections } from '../orders/collection'
import { editOrder, type FieldChange } from '../orders/edits'
import { replaceLines } from '../orders/lines'
import { type Move, moveOrders } from '../orders/move'
import { buildItems, columnsOfLines, recordOrders } from '../orders/record'
import { settleOrderStock } from '../orders/stock'
import type { Order, OrderItem } from '../orders/tables'
import { pointCreditOf } from '../returns/points-credit'
import { buildReturnItems, type ReturnLineDraft, recordReturns } from '../returns/store'
import { explainShortages } from '../stocktaking/shortages'
import type { Db } from '../tables'
import { isEmpty, type OrderDocument } from './documents'
import { buyerOf, outsideId } from './identity'
import { type Goods, lineDrafts } from './lines'
import { marksOf, writeMemory } from './memory'
import { recordPartialReturn } from './partial-returns'
import type { OrderChange } from './plan-order-change'
import type { OrderPlan, Step } from './plan-orders'
import { newReturnStatus } from './plan-return'
import { IMPORTED } from './reconcile'

type Origin = Pick<
  Order,
  | 'id'
  | 'custom_id'
  | 'source'
  | 'account'
  | 'inserted_at'
  | 'warehouse_id'
  | 'customer_id'
  | 'is_history'
  | 'import_hash'
>

/** Carries out a plan, in the transaction that made it. */
export class OrderWriter {
  private customers = new Map<OrderDocument, string | null | undefined>()

  constructor(
    private readonly tx: Db,
    private readonly context: CommandContext,
    private readonly plan: OrderPlan,
  ) {}

  async write(): Promise<void> {
    const { tx, context, plan } = this
    await plan.catalogue.save(context)
    await this.identifyBuyers()
    await explainShortages(tx, context, plan.explained)
    await this.createOrders()
    const moves: Move[] = []
    for (const step of plan.orderChanges) moves.push(await this.changeOrder(step))
    await moveOrders(tx, context, moves)
    for (const partial of plan.partialReturns) await recordPartialReturn(tx, context, partial, plan.isHistory)
    await this.createReturns()
    await this.changeReturns()
  }

  private async identifyBuyers(): Promise<void> {
    const { newOrders, newReturns, orderChanges } = this.plan
    const steps = [...newOrders, ...newReturns, ...orderChanges.filter(({ work }) => work.hasNewBuyer)]
    const ids = await identifyCustomers(
      this.tx,
      this.context,
      steps.map(({ document }) => buyerOf(document)),
    )
    this.customers = new Map(steps.map(({ document }, index) => [document, ids[index]]))
  }

  private origin({ id, document, hash }: Step<unknown>): Origin {
    return {
      id,
      custom_id: outsideId(document),
      source: document.source,
      account: document.account,
      inserted_at: document.inserted_at ?? this.context.now,
      warehouse_id: this.plan.warehouseId,
      customer_id: this.customers.get(document) ?? null,
      is_history: Number(this.plan.isHistory),
      import_hash: hash,
    }
  }

  private async createOrders(): Promise<void> {
    const drafts = this.plan.newOrders.map((step) => ({
      fields: {
        ...step.work.fields,
        ...this.origin(step),
        status: step.document.status,
        import_hash: writeMemory(step.hash, marksOf(step.document)),
      },
      lines: lineDrafts(this.plan.catalogue, step.work.goods.lines),
      orderDiscount: step.work.goods.orderDiscount,
      payments: [{ method: null, amount: step.work.prepaid }],
    }))
    await recordOrders(this.tx, this.context, drafts)
  }

  /** A line of goods that the order had keeps its id, so that the history tells only what changed. */
  private async changedItems(
    orderId: string,
    before: readonly OrderItem[],
    goods: Goods,
  ): Promise<OrderItem[]> {
    const unclaimed = Map.groupBy(before, (item) => item.variation_id)
    const lines = lineDrafts(this.plan.catalogue, goods.lines).map((line) => {
      const sold = unclaimed.get(line.variation_id)?.shift()
      return { ...line, id: sold?.id, parts: sold?.parts }
    })
    return buildItems(this.context, orderId, await withParts(this.tx, lines), goods)
  }

  private async changeOrder({ document, work }: Step<OrderChange>): Promise<Move> {
    const { tx, context } = this
    const { before, goods, status } = work
    const { id } = before.order
    const customer_id = this.customers.get(document)
    const fields = { ...work.fields, ...(customer_id && { customer_id }) }
    await tx.updateTable('orders').set({ import_hash: work.importHash }).where('id', '=', id).execute()
    if (isEmpty(fields) && !goods) return { ...before, to: status }
    let { items } = before
    const told: FieldChange[] = [IMPORTED]
    if (goods) {
      items = await this.changedItems(id, before.items, goods)
      told.push(...(await replaceLines(tx, context, before.items, items)))
      Object.assign(fields, columnsOfLines(items), { is_short: 0 })
    }
    const cod = codOf({ ...before.order, ...fields })
    const order = await editOrder(tx, context, before.order, { ...fields, cod }, told)
    const amount = order.prepaid - before.order.prepaid
    await postMoney(tx, context, [{ kind: 'payment', method: null, amount, document_id: id }])
    if (goods) await reviseShares(tx, { order, items })
    // A move settles stock and money itself.
    if (status === order.status) {
      if (goods) await settleOrderStock(tx, context, [{ order, items }])
      if (cod !== before.order.cod) await settleCollections(tx, context, [order])
    }
    return { order, items, to: status }
  }

  private returnLines({ lines, orderDiscount, tax }: Goods): ReturnLineDraft[] {
    return priceLines(lineDrafts(this.plan.catalogue, lines), orderDiscount, tax)
  }

  private async createReturns(): Promise<void> {
    const drafts = this.plan.newReturns.map((step) => {
      const { bill_full_name = '', bill_phone_number = '', note = '' } = step.document
      const status = newReturnStatus(step.document, this.plan.isHistory)
      return {
        fields: { ...this.origin(step), order_id: null, status, bill_full_name, bill_phone_number, note },
        lines: this.returnLines(step.work),
      }
    })
    await recordReturns(this.tx, this.context, drafts)
  }

  /** Only returns that have restocked nothing change their lines or status, so no stock moves here. */
  private async changeReturns(): Promise<void> {
    const { tx, context } = this
    for (const { hash, work } of this.plan.returnChanges) {
      const { id } = work.before
      const fields = { ...work.fields, import_hash: hash }
      if (work.goods) {
        const items = buildReturnItems(context, id, await withParts(tx, this.returnLines(work.goods)))
        await tx.deleteFrom('return_items').where('return_id', '=', id).execute()
        await insertRows(tx, 'return_items', items)
        const totals = sumLines(items)
        const points_credit = await pointCreditOf(tx, { ...work.before, ...totals })
        Object.assign(fields, totals, { points_credit })
      }
      await tx.updateTable('returns').set(fields).where('id', '=', id).execute()
      context.emit({ type: 'sales.changed', ids: [id] })
    }
  }
}
