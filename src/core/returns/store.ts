import { goodsOf, ledgerLineId, milliFor } from '@shared/combos'
import { businessDate } from '@shared/dates'
import { DocumentKind } from '@shared/document-number'
import { refusal } from '@shared/failure'
import { sumLines } from '@shared/order-totals'
import { findMakeup, type LineToMakeUp, madeUp } from '../combos/makeup'
import type { CommandContext } from '../engine/context'
import { forKeys, insertRows } from '../engine/rows'
import { costedLines } from '../stock/costed-lines'
import { type StockDocument, settleDocuments } from '../stock/settle'
import type { CostedLine } from '../stock/types'
import type { Db } from '../tables'
import { pointCredits } from './points-credit'
import { type Return, type ReturnItem, ReturnStatus, type ReturnWithItems } from './tables'

type Receipt = 'received_milli' | 'damaged_milli' | 'missing_milli'
type Computed =
  | 'display_id'
  | 'business_date'
  | 'total_price'
  | 'discount'
  | 'tax'
  | 'created_by'
  | 'refunded'
  | 'points_credit'
type Terms = 'reason_id' | 'fee'

export type ReturnLineDraft = Omit<
  ReturnItem,
  'id' | 'return_id' | 'position' | 'order_item_id' | 'parts' | Receipt
> &
  LineToMakeUp &
  Pick<CostedLine, 'origin'>

export interface ReturnDraft {
  fields: Omit<Return, Computed | Terms> & Partial<Pick<Return, Terms>>
  lines: ReturnLineDraft[]
}

export async function withReturnItems(db: Db, documents: readonly Return[]): Promise<ReturnWithItems[]> {
  const items = await forKeys(
    documents.map((document) => document.id),
    (ids) => db.selectFrom('return_items').selectAll().where('return_id', 'in', ids).orderBy('position'),
  )
  const itemsOf = Map.groupBy(items, (item) => item.return_id)
  return documents.map((document) => ({ document, items: itemsOf.get(document.id) ?? [] }))
}

export async function requireReturn(db: Db, id: string): Promise<ReturnWithItems> {
  const [found] = await withReturnItems(
    db,
    await db.selectFrom('returns').selectAll().where('id', '=', id).execute(),
  )
  if (!found) throw refusal('orders.errors.notFound', { order: id })
  return found
}

export function isAwaited({ status }: Pick<Return, 'status'>): boolean {
  return status === ReturnStatus.Expected || status === ReturnStatus.PartlyReceived
}

/** A return that was imported as already received has no count of its own. */
export function piecesReceived(document: Return, item: ReturnItem): number {
  return document.status === ReturnStatus.Received ? item.quantity_milli : item.received_milli
}

/** A return restocks only the pieces that came, and were fit to sell. */
export function returnHoldings({ document, items }: ReturnWithItems): StockDocument {
  const holdings = goodsOf(document.is_history ? [] : items).map((line) => ({
    line_id: line.id,
    origin_line_id: line.sold.order_item_id && ledgerLineId(line.sold.order_item_id, line),
    line_quantity_milli: line.quantity_milli,
    variation_id: line.variation_id,
    warehouse_id: document.warehouse_id,
    on_hand_milli: milliFor(line, piecesReceived(document, line.sold) - line.sold.damaged_milli),
    reserved_milli: 0,
  }))
  return { kind: 'return', id: document.id, number: document.display_id, status: document.status, holdings }
}

/** New rows for a return's lines; it tells costing of them, and the caller inserts them. */
export function buildReturnItems(
  context: CommandContext,
  returnId: string,
  drafts: readonly (ReturnLineDraft & Pick<ReturnItem, 'parts'>)[],
): ReturnItem[] {
  const lines: CostedLine[] = []
  const items = drafts.map(
    ({ variation_id, name, quantity_milli, parts, price, total, discount, tax, origin }, position) => {
      const line = { id: context.newId('return line'), variation_id, quantity_milli, parts }
      lines.push(...costedLines(line, returnId, origin))
      return {
        ...line,
        return_id: returnId,
        position,
        order_item_id: origin?.line_id ?? null,
        name,
        price,
        total,
        discount,
        tax,
        received_milli: 0,
        damaged_milli: 0,
        missing_milli: 0,
      }
    },
  )
  context.emit({ type: 'lines.recorded', lines })
  return items
}

export async function recordReturns(
  tx: Db,
  context: CommandContext,
  drafts: readonly ReturnDraft[],
): Promise<ReturnWithItems[]> {
  const makeupOf = await findMakeup(
    tx,
    drafts.flatMap(({ lines }) => lines.filter((line) => line.parts === undefined)),
  )
  const recorded = drafts.map(({ fields, lines }) => ({
    document: {
      reason_id: null,
      fee: 0,
      refunded: 0,
      points_credit: 0,
      ...fields,
      display_id: context.documentNumber(DocumentKind.Return, fields.id),
      business_date: businessDate(fields.inserted_at, context.shop.timezone),
      created_by: context.actor.id,
      ...sumLines(lines),
    },
    items: buildReturnItems(context, fields.id, madeUp(lines, makeupOf)),
  }))
  const documents = recorded.map(({ document }) => document)
  const credits = await pointCredits(tx, documents)
  for (const document of documents) document.points_credit = credits.get(document.id) ?? 0
  await insertRows(tx, 'returns', documents)
  await insertRows(
    tx,
    'return_items',
    recorded.flatMap(({ items }) => items),
  )
  await settleDocuments(tx, context, recorded.map(returnHoldings))
  const ids = recorded.flatMap(({ document }) => (document.is_history ? [] : document.id))
  context.emit({ type: 'sales.changed', ids })
  return recorded
}
