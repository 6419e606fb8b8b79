import { sum } from '@shared/arithmetic'
import { present } from '@shared/collections'
import { businessDate } from '@shared/dates'
import type { Message } from '@shared/failure'
import { PURCHASE_KINDS, PurchaseStatus } from '@shared/goods/purchase'
import type { Charge } from '@shared/landed-cost'
import { MAX_AMOUNT } from '@shared/money'
import { lineTotal } from '@shared/order-totals'
import { Can } from '@shared/permissions'
import { codeKey } from '@shared/text'
import type { z } from 'zod'
import type { CommandContext } from '../engine/context'
import { command, query } from '../engine/entries'
import { naturalId } from '../engine/ids'
import { forKeys, insertRows } from '../engine/rows'
import { blankDocument, writeGoods } from '../goods/write'
import { priceRow, replaceCharges } from '../purchasing/store'
import { requireWarehouse } from '../stock/warehouses'
import { blankSupplier, expectedPrices, supplierNamed } from '../suppliers/store'
import type { Db } from '../tables'
import type { Catalogue } from './catalogue'
import { countedSince } from './counted-since'
import { type Outcome, rejection, rejections } from './documents'
import { addUnknownGoods, catalogueFor, type PlannedLine, planLines } from './lines'
import { PurchaseBatch, type PurchaseDocument } from './purchase-documents'

type Batch = z.output<typeof PurchaseBatch>

interface NewPurchase {
  id: string
  said: PurchaseDocument
  lines: PlannedLine[]
}

interface Plan {
  warehouseId: string
  catalogue: Catalogue
  purchases: NewPurchase[]
  outcomes: Outcome[]
}

/** Of all that its file says about goods and money, so that the same paper is known again in any row order. */
function purchaseId({
  custom_id,
  supplier = '',
  dated_at,
  lines,
  order_discount,
  freight,
}: PurchaseDocument): string {
  const goods = lines.map(({ sku, name = '', variation_name = '', quantity, price, lot }) =>
    JSON.stringify([codeKey(sku ?? `${name}\n${variation_name}`), quantity, price, lot]),
  )
  const paper = [codeKey(custom_id ?? ''), codeKey(supplier), dated_at ?? null]
  return naturalId('purchase', ...paper, order_discount, freight, ...goods.sort())
}

async function namesake(db: Db, { custom_id, supplier }: PurchaseDocument): Promise<Message | undefined> {
  const supplierId = supplier ? (await supplierNamed(db, supplier))?.id : null
  if (!custom_id || supplierId === undefined) return undefined
  const stored = await db
    .selectFrom('goods_documents')
    .select('display_id')
    .where('kind', 'in', PURCHASE_KINDS)
    .where('custom_id', '=', custom_id)
    .where('supplier_id', supplierId ? '=' : 'is', supplierId)
    .where('status', '!=', PurchaseStatus.Canceled)
    .executeTakeFirst()
  return (
    stored && {
      message_code: 'purchaseImport.errors.numberInUse',
      params: { id: custom_id, number: stored.display_id },
    }
  )
}

function lineProblem(said: PurchaseDocument, lines: readonly PlannedLine[]): Message | undefined {
  for (const { said: line, variation, choices } of lines) {
    if (choices)
      return { message_code: 'purchaseImport.errors.whichVariation', params: { name: line.name ?? '' } }
    // A code alone that the shop does not know is more likely a slip than a new product.
    if (!variation && !line.name)
      return { message_code: 'purchaseImport.errors.unknownCode', params: { code: line.sku ?? '' } }
  }
  const value = sum(lines, ({ said: line, quantity_milli }) =>
    lineTotal({ price: line.price ?? 0, quantity_milli }),
  )
  if (value + said.freight > MAX_AMOUNT) return { message_code: 'goods.errors.tooLarge' }
  return said.order_discount > value ? { message_code: 'purchasing.errors.discountTooLarge' } : undefined
}

async function planPurchases(db: Db, batch: Batch): Promise<Plan> {
  const { documents } = batch
  const warehouseId = await requireWarehouse(db, batch.warehouse_id)
  const catalogue = await catalogueFor(db, documents, batch.is_previewed)
  const ids = documents.map(purchaseId)
  const stored = await forKeys(ids, (some) =>
    db.selectFrom('goods_documents').select(['id', 'status']).where('id', 'in', some),
  )
  const statusOf = new Map(stored.map(({ id, status }) => [id, status]))
  const purchases: NewPurchase[] = []

  async function plan(said: PurchaseDocument, id: string): Promise<Outcome> {
    if (statusOf.has(id)) {
      const isCancelled = statusOf.get(id) === PurchaseStatus.Canceled
      return {
        verdict: 'unchanged',
        messages: isCancelled ? [{ message_code: 'purchaseImport.wasCancelled' }] : [],
        writes: false,
      }
    }
    const lines = planLines(catalogue, said)
    const arrivedAt = batch.is_history ? undefined : said.dated_at
    const known = lines.flatMap(({ variation }) => variation?.id || [])
    const problem =
      lineProblem(said, lines) ??
      (await namesake(db, said)) ??
      (arrivedAt === undefined ? undefined : await countedSince(db, warehouseId, known, arrivedAt))
    if (problem) return rejection(problem)
    // A new product would take its line's price as its selling price.
    for (const line of lines) line.price = 0
    addUnknownGoods(catalogue, lines)
    purchases.push({ id, said, lines })
    statusOf.set(id, PurchaseStatus.Imported)
    return { verdict: 'created', messages: [], writes: true, new_goods: catalogue.takeNewGoods() }
  }

  const outcomes: Outcome[] = []
  for (const [index, said] of documents.entries()) outcomes.push(await plan(said, present(ids[index])))
  return { warehouseId, catalogue, purchases, outcomes }
}

async function supplierFor(
  tx: Db,
  context: CommandContext,
  name: string,
): Promise<{ id: string; name: string }> {
  const stored = await supplierNamed(tx, name)
  if (stored) return stored
  const supplier = blankSupplier(context.newId('supplier'), name)
  await insertRows(tx, 'suppliers', [supplier])
  return supplier
}

async function writePurchase(
  tx: Db,
  context: CommandContext,
  { id, said, lines: planned }: NewPurchase,
  { warehouseId, isHistory }: { warehouseId: string; isHistory: boolean },
): Promise<void> {
  const supplier = said.supplier ? await supplierFor(tx, context, said.supplier) : undefined
  const inserted_at = Math.min(said.dated_at ?? context.now, context.now)
  const document = {
    ...blankDocument(context, 'purchase', warehouseId, id),
    status: PurchaseStatus.Imported,
    custom_id: said.custom_id ?? '',
    supplier_id: supplier?.id ?? null,
    party: supplier?.name ?? '',
    note: said.note ?? '',
    inserted_at,
    business_date: businessDate(inserted_at, context.shop.timezone),
  }
  const lines = planned.map(({ variation, quantity_milli }, position) => {
    const { lot, expires_at } = present(said.lines[position])
    return {
      id: context.newId('line'),
      document_id: id,
      position,
      variation_id: present(variation).id,
      quantity_milli,
      done_milli: isHistory ? 0 : quantity_milli,
      lot: lot || null,
      expires_on: expires_at === undefined ? null : businessDate(expires_at, context.shop.timezone),
    }
  })
  const priceAt = (position: number): number | undefined => said.lines[position]?.price
  const unpriced = lines.flatMap((line) => (priceAt(line.position) === undefined ? line.variation_id : []))
  const expected = await expectedPrices(tx, document.supplier_id, unpriced)
  const prices = lines.map((line) =>
    priceRow(line, priceAt(line.position) ?? expected.get(line.variation_id) ?? 0),
  )
  const charges: Charge[] = [
    { kind: 'discount', spread: 'value', amount: said.order_discount },
    { kind: 'freight', spread: 'value', amount: said.freight },
  ]
  await insertRows(tx, 'goods_prices', prices)
  await replaceCharges(tx, context, id, charges)
  await writeGoods(tx, context, undefined, { document, lines })
}

const needs = [Can.ManageStock, Can.ViewCost]

export const previewPurchases = query({
  name: 'imports.previewPurchases',
  needs,
  lane: 'files',
  reads: ['goods_documents', 'variations'],
  input: PurchaseBatch,
  run: async (db, batch) => (await planPurchases(db, batch)).outcomes,
})

export const recordPurchases = command({
  name: 'imports.recordPurchases',
  kind: 'fact',
  setbacks: rejections,
  needs,
  input: PurchaseBatch,
  async run(tx, batch, context) {
    const { catalogue, purchases, warehouseId, outcomes } = await planPurchases(tx, batch)
    await catalogue.save(context)
    for (const purchase of purchases)
      await writePurchase(tx, context, purchase, { warehouseId, isHistory: batch.is_history })
    return outcomes
  },
})
