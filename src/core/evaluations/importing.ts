import { defined } from '@shared/collections'
import { businessDate } from '@shared/dates'
import type { Message } from '@shared/failure'
import { Can } from '@shared/permissions'
import { codeKey } from '@shared/text'
import { CanThere, mayThere } from '@shared/warehouse-permissions'
import { z } from 'zod'
import { Instant } from '../calls/record-store'
import type { CommandContext } from '../engine/context'
import { command, type QueryContext, query } from '../engine/entries'
import { Code, text } from '../engine/fields'
import { naturalId } from '../engine/ids'
import { changesOf } from '../imports/changes'
import { differences, isEmpty, type Outcome } from '../imports/documents'
import { findByReference } from '../orders/store'
import { theOrder } from '../record-imports/find-order'
import { type RowPlan, settleRows } from '../record-imports/rows'
import type { Db } from '../tables'
import {
  BLANK_EVALUATION,
  type EvaluationFacts,
  findEvaluation,
  Rating,
  saveEvaluation,
  Words,
} from './store'

export const EvaluationDocument = z.strictObject({
  custom_id: Code.optional(),
  source: z.int().nullable().optional(),
  order_code: Code.optional(),
  sku: Code.optional(),
  product_name: text(500).optional(),
  buyer_name: text(250).optional(),
  rating: Rating,
  comment: Words.optional(),
  rated_at: Instant.optional(),
  reply: Words.optional(),
})
type EvaluationDocument = z.output<typeof EvaluationDocument>

/** A buyer rates each product of an order once, and may change that rating later. */
export function evaluationId(document: z.input<typeof EvaluationDocument>): string {
  const {
    custom_id,
    order_code,
    sku,
    product_name = '',
    buyer_name = '',
    rated_at = null,
    comment = '',
  } = document
  if (custom_id) return naturalId('evaluation', custom_id)
  const product = codeKey(sku ?? product_name)
  return order_code
    ? naturalId('evaluation', codeKey(order_code), product)
    : naturalId('evaluation', product, buyer_name, rated_at, comment)
}

/** The variation with this SKU, or else the order's line of this name, or its only line if none is named. */
async function goodsOf(
  db: Db,
  { sku, product_name }: EvaluationDocument,
  orderId: string | undefined,
): Promise<{ variation_id: string; name: string } | undefined> {
  const bySku = await db
    .selectFrom('variations')
    .innerJoin('products', 'products.id', 'product_id')
    .select(['variations.id as variation_id', 'products.name'])
    .where('sku_key', '=', codeKey(sku ?? ''))
    .executeTakeFirst()
  if (bySku || !orderId) return bySku
  const items = await db
    .selectFrom('order_items')
    .select(['variation_id', 'name'])
    .where('order_id', '=', orderId)
    .orderBy('position')
    .execute()
  if (product_name) return items.find(({ name }) => codeKey(name) === codeKey(product_name))
  return items.length === 1 && !sku ? items[0] : undefined
}

/** One that staff typed, or that came under other columns, as when the shop's own export is imported. */
async function hasTwin(db: Db, { shop }: QueryContext, document: EvaluationDocument): Promise<boolean> {
  const {
    custom_id,
    rated_at,
    rating,
    order_code = '',
    buyer_name = '',
    product_name = '',
    comment = '',
  } = document
  if (custom_id || rated_at === undefined) return false
  const business_date = businessDate(rated_at, shop.timezone)
  const twin = await db
    .selectFrom('evaluations')
    .select('id')
    .where((row) => row.and({ business_date, rating, order_code, buyer_name, product_name, comment }))
    .where((row) => row.between('rated_at', rated_at - 999, rated_at + 999))
    .executeTakeFirst()
  return twin !== undefined
}

async function plan(db: Db, session: QueryContext, document: EvaluationDocument): Promise<RowPlan> {
  const { actor, now } = session
  const { sku, ...told } = document
  const { order_code } = told
  const named = order_code ? await findByReference(db, order_code) : []
  const order = theOrder(
    named.filter(({ warehouse_id }) => mayThere(actor, warehouse_id, CanThere.ViewOrders)),
    order_code ?? '',
  )
  const messages: Message[] =
    order_code && !order
      ? [{ message_code: 'calls.warnings.unknownOrder', params: { order: order_code } }]
      : []
  const goods = await goodsOf(db, document, order?.id)
  const id = evaluationId(document)
  const before = await findEvaluation(db, id)
  if (!before && (await hasTwin(db, session, document))) return { verdict: 'unchanged', messages }
  const base = before ?? { ...BLANK_EVALUATION, id, rated_at: now }
  const evaluation: EvaluationFacts = {
    ...base,
    ...defined({ ...told, order_id: order?.id, variation_id: goods?.variation_id }),
    rating: told.rating,
    source: told.source ?? base.source ?? order?.source ?? null,
    buyer_name: told.buyer_name || base.buyer_name || (order?.bill_full_name ?? ''),
    product_name: told.product_name || goods?.name || base.product_name || (sku ?? ''),
    // What staff wrote here stays.
    reply: base.replied_by ? base.reply : (told.reply ?? base.reply),
  }
  const write: RowPlan['write'] = (tx, context) => saveEvaluation(tx, context, evaluation)
  if (!before) return { verdict: 'created', messages, write }
  if (isEmpty(differences<EvaluationFacts>(before, evaluation))) return { verdict: 'unchanged', messages }
  const { rating, comment, reply } = evaluation
  return { verdict: 'updated', messages, write, changes: changesOf(before, { rating, comment, reply }) }
}

function settle(
  db: Db,
  documents: readonly EvaluationDocument[],
  session: QueryContext,
  context?: CommandContext,
): Promise<Outcome[]> {
  return settleRows(db, documents, (document) => plan(db, session, document), context)
}

const Batch = z.strictObject({ documents: z.array(EvaluationDocument) })

export const previewEvaluations = query({
  name: 'imports.previewEvaluations',
  needs: Can.ManageOrders,
  lane: 'files',
  reads: ['evaluations'],
  input: Batch,
  run: (db, { documents }, context) => settle(db, documents, context),
})

export const recordEvaluations = command({
  name: 'imports.recordEvaluations',
  kind: 'fact',
  needs: Can.ManageOrders,
  input: Batch,
  run: (tx, { documents }, context) => settle(tx, documents, context, context),
})
