import { PRODUCT_KINDS, SOLD_KINDS } from '@shared/catalog/kinds'
import { UNDONE_PRODUCT_ID } from '@shared/catalog/undone'
import { unique } from '@shared/collections'
import { Can } from '@shared/permissions'
import { z } from 'zod'
import { query } from '../engine/entries'
import { Id, page, text } from '../engine/fields'
import { bulkEdit, previewBulkEdit } from './bulk-edit'
import { listCategories, removeCategory, saveCategory } from './categories'
import { addImage, getImage, pictureOf } from './images'
import { removalEntries } from './removal'
import { createProduct, updateProduct } from './save-product'
import { searchVariations } from './search'
import { variationIdsForCode } from './store'
import { suggestAttributes } from './suggestions'
import { listTerms, removeTerm, saveTerm } from './terms'
import { viewVariations } from './views'

const PICKER_CANDIDATES = 60

const listVariations = query({
  name: 'catalog.listVariations',
  needs: Can.ManageProducts,
  public: true,
  lane: 'files',
  reads: ['products', 'variations', 'stock_levels', 'variation_costs'],
  input: z.strictObject({ after: Id.optional(), limit: page.limit }),
  async run(db, { after = '', limit }, { actor }) {
    const rows = await db
      .selectFrom('variations')
      .select('id')
      .where('id', '>', after)
      .where('product_id', '!=', UNDONE_PRODUCT_ID)
      .orderBy('id')
      .limit(limit)
      .execute()
    return viewVariations(
      db,
      rows.map((row) => row.id),
      actor,
    )
  },
})

/** For pickers: what has a name or code, among the kinds that are sold unless others are asked for. `exact` is the variation that a scan means. */
const pick = query({
  name: 'catalog.pick',
  needs: 'staff',
  reads: ['products', 'variations', 'stock_levels', 'categories', 'shop_settings', 'list_prices'],
  input: z.strictObject({
    search: text(200),
    kinds: z
      .array(z.enum(PRODUCT_KINDS))
      .min(1)
      .default([...SOLD_KINDS]),
  }),
  async run(db, { search, kinds }, { actor }) {
    const coded = await variationIdsForCode(db, search)
    const matches = await searchVariations(db, search, kinds)
    const ids = unique([...coded, ...matches.map(({ id }) => id)]).slice(0, PICKER_CANDIDATES)
    const variations = (await viewVariations(db, ids, actor)).filter(
      (variation) => !variation.is_hidden && kinds.includes(variation.kind),
    )
    const exact = coded.length === 1 ? variations.find((variation) => variation.id === coded[0]) : undefined
    return { variations, exact: exact ?? null }
  },
})

const getVariations = query({
  name: 'catalog.variations',
  needs: 'staff',
  reads: ['products', 'variations', 'stock_levels', 'categories', 'shop_settings', 'list_prices'],
  input: z.strictObject({ variation_ids: z.array(Id).max(2000) }),
  run: (db, { variation_ids }, { actor }) => viewVariations(db, variation_ids, actor),
})

export const catalogEntries = [
  listCategories,
  saveCategory,
  removeCategory,
  listTerms,
  saveTerm,
  removeTerm,
  suggestAttributes,
  previewBulkEdit,
  bulkEdit,
  ...removalEntries,
  getVariations,
  createProduct,
  updateProduct,
  addImage,
  getImage,
  pictureOf,
  listVariations,
  pick,
]
