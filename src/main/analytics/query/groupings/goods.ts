import { forKeys } from '@core/engine/rows'
import type { TableName } from '@core/tables'
import { CategoryTree } from '@shared/catalog/categories'
import { fullName } from '@shared/catalog/full-name'
import type { ListedAxis } from '../axis'
import type { ReportContext } from '../context'
import { mappedText } from '../mapping'
import {
  eitherOf,
  type GroupingDefinition,
  labelsOf,
  namedIn,
  ofText,
  productNames,
  rangesOf,
  worded,
} from './definition'

type Link = { id: string; key: string | null }

/** `statement` selects each product's or variation's `id` with a `key`. */
function linked(
  column: 'product' | 'variation',
  name: string,
  table: TableName,
  statement: string,
): { axis(context: ReportContext): Promise<ListedAxis>; grain: typeof column } {
  return {
    axis(context) {
      const links = async (): Promise<Link[]> => context.sqlite.prepare<[], Link>(statement).all()
      return mappedText(column, { name, reads: [table], links }, context)
    },
    grain: column,
  }
}

/** Its keys are variations' attributes as they are stored. */
export const attributesAxis = linked(
  'variation',
  'attributes',
  'variations',
  'select id, attributes as key from variations',
).axis

export const GOODS_GROUPINGS = {
  'Variation.product_id': { axis: ofText('product'), labels: productNames, grain: 'product', isMany: true },
  'Variation.id': {
    axis: ofText('variation'),
    async labels(keys, { db }) {
      const variations = await forKeys(keys, (ids) =>
        db
          .selectFrom('variations')
          .innerJoin('products', 'products.id', 'variations.product_id')
          .select(['variations.id', 'variations.name', 'products.name as product_name'])
          .where('variations.id', 'in', ids),
      )
      return new Map(variations.map((variation) => [variation.id, fullName(variation)]))
    },
    grain: 'variation',
    isMany: true,
  },
  'Variation.category': {
    ...linked('product', 'category', 'products', 'select id, category_id as key from products'),
    async labels(_keys, { db, translator }) {
      const categories = await db.selectFrom('categories').selectAll().execute()
      const tree = new CategoryTree(categories)
      return labelsOf(
        categories.map((category) => ({ ...category, name: tree.path(category.id) })),
        translator,
      )
    },
    none: 'reports.none.category',
  },
  'Variation.brand_id': {
    ...linked('product', 'brand', 'products', 'select id, brand_id as key from products'),
    labels: namedIn('brands'),
    none: 'reports.none.brand',
  },
  'Variation.tag': {
    ...linked(
      'product',
      'tag',
      'products',
      'select distinct products.id, value as key from products, json_each(tag_ids)',
    ),
    labels: namedIn('product_tags'),
    none: 'reports.none.tag',
  },
  'Variation.supplier': {
    ...linked(
      'variation',
      'supplier',
      'supplier_products',
      'select variation_id as id, supplier_id as key, max(linked_at) from supplier_products group by variation_id',
    ),
    labels: namedIn('suppliers'),
    none: 'reports.none.supplier',
  },
  'Variation.price_range': { ...rangesOf('price_range', 'amount'), grain: 'line' },
  'Variation.quantity_range': { ...rangesOf('quantity_range', 'quantity'), grain: 'line' },
  'Variation.quantity': {
    axis: ofText('quantity'),
    labels: worded((key, { quantity }) => quantity(Number(key))),
    place: Number,
    grain: 'line',
  },
  'Variation.upsale': {
    ...eitherOf('is_upsale', { false: 'reports.groups.notUpsale', true: 'reports.groups.upsale' }),
    grain: 'line',
  },
} satisfies Record<string, GroupingDefinition>
