import { present } from '@shared/collections'
import { normalizePhone } from '@shared/phone'
import type { CommandContext } from '../engine/context'
import type { OrderDocument, Outcome } from '../imports/documents'
import { matchOrders } from '../imports/identity'
import { type ListedAs, planOrders } from '../imports/plan-orders'
import { OrderWriter } from '../imports/write-orders'
import type { Order } from '../orders/tables'
import type { Db } from '../tables'
import { closeDraft, meanDraft } from './drafts'
import type { OutsideOrder } from './outside-order'
import { settleRefunds } from './refunds'

export interface TakenOrder extends Pick<Outcome, 'verdict' | 'messages'> {
  /** Null for one that was rejected before it was ever taken, and for a draft that was over by then. */
  order_id: string | null
}

const BUYER_FIELDS = ['bill_full_name', 'bill_phone_number', 'bill_email', 'full_address'] as const

/** Marketplaces hide a buyer once the parcel has left. What the shop already knows then stays. */
function withoutMasks(document: OrderDocument, stored: Order | undefined): OrderDocument {
  const masked = BUYER_FIELDS.filter((field) => stored?.[field] && document[field]?.includes('**'))
  return { ...document, ...Object.fromEntries(masked.map((field) => [field, undefined])) }
}

function withStoredPhone(document: OrderDocument, dialCodes: readonly string[]): OrderDocument {
  const { bill_phone_number: phone } = document
  return phone ? { ...document, bill_phone_number: normalizePhone(phone, dialCodes) } : document
}

/**
 * Takes orders in from another system, with the identity and the rules of a file's import: an order that comes both
 * ways is one, and one that comes again changes only what is new. It gives one result for each.
 */
export async function takeOutsideOrders(
  tx: Db,
  context: CommandContext,
  orders: readonly OutsideOrder[],
  warehouseId?: string,
  { isHistory = false, listedAs }: { isHistory?: boolean; listedAs?: ListedAs } = {},
): Promise<TakenOrder[]> {
  const { shop } = context
  const said = orders.map(({ document }) => withStoredPhone(document, shop.country_code))
  const matches = await matchOrders(tx, said, shop.timezone)
  const all = matches.map(({ document, stored }, index) => ({
    ...present(orders[index]),
    document: withoutMasks(document, stored),
    stored,
  }))

  const outcomes = new Map<OrderDocument, Outcome>()
  for (const order of all.filter(({ became }) => became !== undefined))
    outcomes.set(order.document, await closeDraft(tx, context, order.stored, order))

  const live = new Map(all.flatMap((order) => (order.became === undefined ? [[order.document, order]] : [])))
  const documents = [...live.keys()]
  const batch = { documents, is_history: isHistory, is_previewed: false, warehouse_id: warehouseId }
  const plan = await planOrders(tx, batch, shop, listedAs)
  for (const { document, work } of plan.newOrders) work.fields.draft_kind = live.get(document)?.draft_kind
  await new OrderWriter(tx, context, plan).write()
  for (const [index, document] of documents.entries()) outcomes.set(document, present(plan.outcomes[index]))

  const newIds = new Map(plan.newOrders.map(({ document, id }) => [document, id]))
  const changed = new Set<string | null>()
  const refunded = new Map<string, number>()
  for (const order of live.values()) {
    const id = order.stored?.id ?? newIds.get(order.document)
    if (!id || outcomes.get(order.document)?.verdict === 'rejected') continue
    if (order.refunded) refunded.set(id, order.refunded)
    if (!order.stored?.draft_kind || order.draft_kind) continue
    await meanDraft(tx, context, id)
    changed.add(id)
  }
  for (const id of await settleRefunds(tx, context, refunded)) changed.add(id)

  return all.map(({ document, stored }) => {
    const { verdict, messages } = present(outcomes.get(document))
    const order_id = stored?.id ?? newIds.get(document) ?? null
    return {
      order_id,
      messages,
      verdict: verdict === 'unchanged' && changed.has(order_id) ? 'updated' : verdict,
    }
  })
}
