import { UNDONE_PRODUCT_ID } from '@shared/catalog/undone'
import { byId } from '@shared/collections'
import { fromMilli } from '@shared/quantity'
import { readCategories } from '../catalog/categories'
import type { Term, Variation } from '../catalog/tables'
import { unitsOf } from '../catalog/units'
import { toRecords } from '../customers/store'
import { forKeys } from '../engine/rows'
import type { Db } from '../tables'
import type { OfferedCustomer, OfferedProduct, OfferedVariation } from './records'

const PRODUCTS_PER_PAGE = 50
const CUSTOMERS_PER_PAGE = 500

function offerVariation(variation: Variation, parts: OfferedVariation['parts']): OfferedVariation {
  const { id, name, custom_id, barcode, retail_price, image_id, weight_grams, nearly_out_milli } = variation
  return {
    id,
    name,
    custom_id,
    barcode,
    retail_price,
    image_id,
    weight_grams,
    parts,
    currency_prices: JSON.parse(variation.currency_prices),
    allow_oversell: variation.allow_oversell === 1,
    is_hidden: variation.is_hidden === 1,
    attributes: JSON.parse(variation.attributes),
    nearly_out_quantity: nearly_out_milli && fromMilli(nearly_out_milli),
    units: unitsOf(variation),
  }
}

async function partsOf(db: Db, comboIds: string[]): Promise<Map<string, OfferedVariation['parts']>> {
  const rows = await forKeys(comboIds, (ids) =>
    db
      .selectFrom('combo_parts')
      .innerJoin('variations', 'variations.id', 'combo_parts.variation_id')
      .select(['combo_id', 'variations.id', 'custom_id', 'barcode', 'quantity_milli'])
      .where('combo_id', 'in', ids)
      .orderBy('position'),
  )
  const parts = new Map<string, OfferedVariation['parts']>()
  for (const { combo_id, ...part } of rows) parts.set(combo_id, [...(parts.get(combo_id) ?? []), part])
  return parts
}

async function termsOf(db: Db, list: 'brands' | 'product_tags'): Promise<Map<string, Term>> {
  return byId(await db.selectFrom(list).selectAll().where('is_removed', '=', 0).execute())
}

export async function offerProducts(db: Db, after: string, combos: boolean): Promise<OfferedProduct[]> {
  const products = await db
    .selectFrom('products')
    .selectAll()
    .where('id', '>', after)
    .where('id', '!=', UNDONE_PRODUCT_ID)
    .where('kind', combos ? '=' : '!=', 'combo')
    .where((row) =>
      row.exists(row.selectFrom('variations').select('id').whereRef('product_id', '=', 'products.id')),
    )
    .orderBy('id')
    .limit(PRODUCTS_PER_PAGE)
    .execute()
  const variations = await forKeys(
    products.map(({ id }) => id),
    (ids) => db.selectFrom('variations').selectAll().where('product_id', 'in', ids).orderBy('display_id'),
  )
  const variationsOf = Map.groupBy(variations, (variation) => variation.product_id)
  const parts = await partsOf(db, combos ? variations.map(({ id }) => id) : [])
  const categories = await readCategories(db)
  const brands = await termsOf(db, 'brands')
  const tags = await termsOf(db, 'product_tags')
  return products.map((product) => ({
    id: product.id,
    name: product.name,
    custom_id: product.custom_id,
    kind: product.kind,
    note: product.note,
    unit: product.unit,
    image_id: product.image_id,
    more_image_ids: JSON.parse(product.more_image_ids),
    categories: categories.lineage(product.category_id).flatMap((one) => (one.is_removed ? [] : one.name)),
    brand: brands.get(product.brand_id ?? '')?.name ?? null,
    tags: (JSON.parse(product.tag_ids) as string[]).flatMap((id) => tags.get(id)?.name ?? []),
    variations: (variationsOf.get(product.id) ?? []).map((one) =>
      offerVariation(one, parts.get(one.id) ?? []),
    ),
  }))
}

export async function offerCustomers(db: Db, after: string): Promise<OfferedCustomer[]> {
  const rows = await db
    .selectFrom('customers')
    .selectAll()
    .where('id', '>', after)
    .orderBy('id')
    .limit(CUSTOMERS_PER_PAGE)
    .execute()
  return (await toRecords(db, rows)).map((customer) => {
    const { id, name, phones, email, tax_code, avatar_id, addresses, channels } = customer
    const block_reason = customer.blocked_at === null ? null : customer.block_reason
    return {
      id,
      name,
      phones: phones.filter(Boolean),
      email,
      tax_code,
      avatar_id,
      addresses,
      channels,
      block_reason,
    }
  })
}
