import { scale } from '@shared/arithmetic'
import { byId, present, unique } from '@shared/collections'
import { fieldRefusal } from '@shared/failure'
import { MAX_AMOUNT } from '@shared/money'
import { WHOLE_RATE } from '@shared/order-totals'
import { type Actor, Can } from '@shared/permissions'
import { toMilli } from '@shared/quantity'
import { z } from 'zod'
import { requirePermission } from '../engine/admit'
import { command, query } from '../engine/entries'
import { Amount, Count, Id, SignedAmount } from '../engine/fields'
import { forKeys, saveRows } from '../engine/rows'
import type { Db } from '../tables'
import { refuseUnknown } from './product-checks'
import { Grams } from './product-input'
import { refuseRemoved } from './removal'
import type { Product, Variation } from './tables'

const CHANGES_SHOWN = 100

const Change = z.discriminatedUnion('action', [
  z.strictObject({ action: z.literal('set_price'), amount: Amount }),
  z.strictObject({ action: z.literal('price_by_amount'), amount: SignedAmount }),
  z.strictObject({
    action: z.literal('price_by_percent'),
    /** In hundredths of a percent. */
    rate: z
      .int()
      .min(-WHOLE_RATE)
      .max(100 * WHOLE_RATE),
    round_to: z.int().min(1).max(1_000_000).default(1),
  }),
  z.strictObject({ action: z.literal('weight'), weight_grams: Grams }),
  z.strictObject({ action: z.literal('threshold'), quantity: Count.nullable() }),
  z.strictObject({ action: z.enum(['off_sale', 'on_sale']) }),
  z.strictObject({ action: z.enum(['category', 'brand']), id: Id.nullable() }),
  z.strictObject({ action: z.enum(['add_tags', 'remove_tags']), ids: z.array(Id).max(100) }),
])
export type BulkChange = z.output<typeof Change>

const BulkEdit = z.strictObject({
  level: z.enum(['products', 'variations']),
  ids: z.array(Id).min(1).max(100_000),
  change: Change,
})

type VariationField = 'retail_price' | 'weight_grams' | 'nearly_out_milli' | 'is_hidden'
type ProductField = 'category_id' | 'brand_id' | 'tag_ids'

/** One stored value that changes. */
export interface Difference {
  id: string
  product_name: string
  variation_name: string
  field: VariationField | ProductField
  before: string | number | null
  after: string | number | null
}

function price(amount: number): Partial<Variation> {
  if (amount > MAX_AMOUNT) throw fieldRefusal('amount', 'errors.invalid')
  return { retail_price: Math.max(0, amount) }
}

function ofVariation({ retail_price }: Variation, change: BulkChange): Partial<Variation> {
  switch (change.action) {
    case 'set_price':
      return price(change.amount)
    case 'price_by_amount':
      return price(retail_price + change.amount)
    case 'price_by_percent':
      return price(
        scale(retail_price, WHOLE_RATE + change.rate, WHOLE_RATE * change.round_to) * change.round_to,
      )
    case 'weight':
      return { weight_grams: change.weight_grams }
    case 'threshold':
      return { nearly_out_milli: change.quantity && toMilli(change.quantity) }
    case 'off_sale':
    case 'on_sale':
      return { is_hidden: Number(change.action === 'off_sale') }
    default:
      return {}
  }
}

function ofProduct(product: Product, change: BulkChange): Partial<Product> {
  if ('id' in change) return change.action === 'brand' ? { brand_id: change.id } : { category_id: change.id }
  if (!('ids' in change)) return {}
  const tags: string[] = JSON.parse(product.tag_ids)
  const after =
    change.action === 'add_tags' ? [...tags, ...change.ids] : tags.filter((id) => !change.ids.includes(id))
  return { tag_ids: JSON.stringify(unique(after)) }
}

interface Plan {
  differences: Difference[]
  /** How many of the chosen already are as asked. */
  unchanged: number
  products: Product[]
  variations: Variation[]
}

async function refuseChange(db: Db, change: BulkChange, actor: Actor): Promise<void> {
  if (change.action.includes('price')) requirePermission(actor, Can.UpdatePrices)
  if ('id' in change)
    await refuseUnknown(db, change.action === 'brand' ? 'brands' : 'categories', 'id', [change.id])
  if ('ids' in change) await refuseUnknown(db, 'product_tags', 'ids', change.ids)
}

/** The preview and the command both use it, so that they cannot disagree. */
async function planEdit(
  db: Db,
  { level, ids, change }: z.output<typeof BulkEdit>,
  actor: Actor,
): Promise<Plan> {
  await refuseChange(db, change, actor)
  const chosen = await forKeys(ids, (some) =>
    db
      .selectFrom('variations')
      .selectAll()
      .where(level === 'products' ? 'product_id' : 'id', 'in', some)
      .orderBy('product_id', 'desc')
      .orderBy('display_id'),
  )
  const products = byId(
    await forKeys(
      chosen.map(({ product_id }) => product_id),
      (some) => db.selectFrom('products').selectAll().where('id', 'in', some).orderBy('display_id', 'desc'),
    ),
  )
  if (change.action === 'on_sale') await refuseRemoved(db, [...products.keys()])
  const differences: Difference[] = []
  const revised = new Map<string, Product>()
  function differs<Row extends Product | Variation>(
    row: Row,
    fields: Partial<Row>,
    product: Product,
  ): boolean {
    const [field, after] = present(Object.entries(fields)[0]) as [Difference['field'], Difference['after']]
    const before = row[field as keyof Row] as Difference['before']
    if (before === after) return false
    const variation_name = row === product ? '' : row.name
    differences.push({ id: row.id, product_name: product.name, variation_name, field, before, after })
    // A form that was open meanwhile must not put the old values back.
    revised.set(product.id, { ...product, ...ofProduct(product, change), revision: product.revision + 1 })
    return true
  }

  const isOfProducts = 'id' in change || 'ids' in change
  const variations: Variation[] = []
  if (isOfProducts)
    for (const product of products.values()) differs(product, ofProduct(product, change), product)
  else {
    for (const variation of chosen) {
      const fields = ofVariation(variation, change)
      if (differs(variation, fields, present(products.get(variation.product_id))))
        variations.push({ ...variation, ...fields })
    }
  }
  const unchanged = (isOfProducts ? products.size : chosen.length) - differences.length
  return { differences, unchanged, products: [...revised.values()], variations }
}

const NEEDS = [Can.ManageProducts, Can.UpdateProducts]

export const previewBulkEdit = query({
  name: 'catalog.previewBulkEdit',
  needs: NEEDS,
  lane: 'files',
  reads: ['products', 'variations'],
  input: BulkEdit,
  async run(db, input, { actor }) {
    const { differences, unchanged } = await planEdit(db, input, actor)
    return { changed: differences.length, unchanged, differences: differences.slice(0, CHANGES_SHOWN) }
  },
})

export const bulkEdit = command({
  name: 'catalog.bulkEdit',
  kind: 'request',
  needs: NEEDS,
  input: BulkEdit,
  async run(tx, input, { actor }) {
    const { differences, products, variations } = await planEdit(tx, input, actor)
    await saveRows(tx, 'products', products)
    await saveRows(tx, 'variations', variations)
    return { changed: differences.length }
  },
})
