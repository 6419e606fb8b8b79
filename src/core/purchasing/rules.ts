import { scale } from '@shared/arithmetic'
import { refusal } from '@shared/failure'
import { PurchaseStatus, RECEIVED, SupplierReturnStatus } from '@shared/goods/purchase'
import { forKeys } from '../engine/rows'
import { type GoodsRules, lineHolding } from '../goods/rules'
import { expectedPrices, linkProducts, requireSupplier } from '../suppliers/store'
import { billedLines, returnedMilli } from './store'

export const purchaseRules: GoodsRules = {
  holdings: ({ document, lines }) =>
    RECEIVED.includes(document.status)
      ? lines.map((line) => lineHolding(line, document.warehouse_id, { onHand: line.done_milli }))
      : [],

  partyOf: async (tx, { supplier_id }) => (supplier_id ? (await requireSupplier(tx, supplier_id)).name : ''),

  startingPrices: (tx, { document, lines }) =>
    expectedPrices(
      tx,
      document.supplier_id,
      lines.map((line) => line.variation_id),
    ),

  async beforeMove(tx, _before, { document, lines }) {
    if (document.status === PurchaseStatus.Canceled && (await returnedMilli(tx, document.id)).size > 0) {
      throw refusal('purchasing.errors.hasReturns')
    }
    if (document.status !== PurchaseStatus.Imported) return { document, lines }
    const received = lines.map((line) =>
      line.done_milli < line.quantity_milli ? { ...line, done_milli: line.quantity_milli } : line,
    )
    return { document, lines: received }
  },

  async afterWrite(tx, goods, context) {
    const { status, supplier_id, status_changed_at } = goods.document
    if (!RECEIVED.includes(status)) return
    const lines = (await billedLines(tx, goods))
      .filter(({ line }) => line.done_milli > 0)
      .map(({ line: { id, variation_id, done_milli }, landed, quantity_milli }) => ({
        id,
        variation_id,
        value: scale(landed, done_milli, quantity_milli),
      }))
    context.emit({ type: 'lines.priced', lines })
    const variationIds = goods.lines.map((line) => line.variation_id)
    const isNews = status_changed_at === context.now
    if (supplier_id && isNews) await linkProducts(tx, supplier_id, variationIds, context.now)
  },
}

export const supplierReturnRules: GoodsRules = {
  holdings: ({ document, lines }) =>
    document.status === SupplierReturnStatus.Returned
      ? lines.map((line) => lineHolding(line, document.warehouse_id, { onHand: -line.quantity_milli }))
      : [],

  check: () => Promise.reject(refusal('purchasing.errors.returnFromPurchase')),

  async afterWrite(tx, goods, context) {
    const lines = await forKeys(
      goods.lines.map((line) => line.id),
      (ids) =>
        tx
          .selectFrom('supplier_return_lines')
          .select(['id', 'origin_line_id as origin_id'])
          .where('id', 'in', ids),
    )
    context.emit({ type: 'lines.sentBack', lines })
  },
}
