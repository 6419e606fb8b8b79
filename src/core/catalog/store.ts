import { barcodeKey, gtinSpellings } from '@shared/barcode'
import { fullName } from '@shared/catalog/full-name'
import { type ProductKind, STOCKED_KINDS } from '@shared/catalog/kinds'
import { byId, present } from '@shared/collections'
import { refusal } from '@shared/failure'
import type { MessageKey } from '@shared/locales'
import { readGs1 } from '@shared/scanning/gs1'
import { codeKey } from '@shared/text'
import { sql } from 'kysely'
import { prepared } from '../engine/prepared'
import { forKeys } from '../engine/rows'
import type { Db } from '../tables'
import type { Variation } from './tables'
import { unitWithBarcode } from './units'

export interface NamedVariation extends Variation {
  product_name: string
  kind: ProductKind
  category_id: string | null
  /** Null in a shop without price lists, whose orders then spend no statement on them. */
  any_price_list: string | null
}

/** A variation's codes with the keys under which they are unique and found. */
export function codeColumns(
  sku: string | null | undefined,
  barcode: string | null | undefined,
): Pick<Variation, 'custom_id' | 'sku_key' | 'barcode' | 'barcode_key'> {
  return {
    custom_id: sku || null,
    sku_key: sku ? codeKey(sku) : null,
    barcode: barcode || null,
    barcode_key: barcode ? barcodeKey(barcode) : null,
  }
}

export async function lastProductNumber(db: Db): Promise<number> {
  const { last } = await db
    .selectFrom('products')
    .select((row) => row.fn.max('display_id').as('last'))
    .executeTakeFirstOrThrow()
  return last ?? 0
}

const namedVariations = prepared((db, ids: string[]) =>
  db
    .selectFrom('variations')
    .innerJoin('products', 'products.id', 'variations.product_id')
    .selectAll('variations')
    .select(['products.name as product_name', 'products.kind', 'products.category_id'])
    .select(sql<string | null>`(select min(id) from price_lists where is_active = 1)`.as('any_price_list'))
    .where('variations.id', 'in', ids),
)

export function findVariations(db: Db, ids: readonly string[]): Promise<NamedVariation[]> {
  return forKeys(ids, (someIds) => namedVariations(db, someIds))
}

export async function requireVariations(
  db: Db,
  ids: readonly string[],
): Promise<Map<string, NamedVariation>> {
  const variations = byId(await findVariations(db, ids))
  if (ids.some((id) => !variations.has(id))) throw refusal('errors.variationNotFound')
  return variations
}

/** For whatever moves, counts or shelves goods: a combo or a service has none of its own. */
export async function requireStocked(
  db: Db,
  ids: readonly string[],
  message?: MessageKey,
): Promise<Map<string, NamedVariation>> {
  const variations = await requireVariations(db, ids)
  const other = [...variations.values()].find(({ kind }) => !STOCKED_KINDS.includes(kind))
  if (!other) return variations
  const reason = other.kind === 'combo' ? 'combos.errors.comboHasNoStock' : 'combos.errors.serviceHasNoStock'
  throw refusal(message ?? reason, { name: fullName(other) })
}

/** What a refusal calls a variation. */
export async function nameOfVariation(db: Db, id: string): Promise<string> {
  return fullName(present((await requireVariations(db, [id])).get(id)))
}

/** The variations that a scanned code can mean: by barcode, SKU, a larger unit's barcode, a GS1 code's GTIN, or their two display ids. */
export async function variationIdsForCode(db: Db, code: string): Promise<string[]> {
  const coded = await db
    .selectFrom('variations')
    .select('id')
    .where((row) => row.or([row('barcode_key', '=', barcodeKey(code)), row('sku_key', '=', codeKey(code))]))
    .execute()
  const pack = coded.length === 0 ? await unitWithBarcode(db, code) : undefined
  if (pack) return [pack.variation_id]
  const gtin = coded.length === 0 ? readGs1(code)?.gtin : undefined
  if (gtin) return variationIdsForCode(db, gtin)
  const spellings = coded.length === 0 ? gtinSpellings(code) : []
  if (spellings.length > 0) {
    // Some shops keep the maker's barcode as their SKU.
    const rows = await db.selectFrom('variations').select('id').where('sku_key', 'in', spellings).execute()
    return rows.map((row) => row.id)
  }
  const [, product, variation] = /^(\d{1,9})-(\d{1,4})$/.exec(code) ?? []
  if (coded.length > 0 || !product) return coded.map((row) => row.id)
  const numbered = await db
    .selectFrom('variations')
    .innerJoin('products', 'products.id', 'variations.product_id')
    .select('variations.id')
    .where('products.display_id', '=', Number(product))
    .where('variations.display_id', '=', Number(variation))
    .execute()
  return numbered.map((row) => row.id)
}
