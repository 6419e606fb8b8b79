import { NoInput } from '@core/engine/fields'
import { sum } from '@shared/arithmetic'
import { CategoryTree } from '@shared/catalog/categories'
import { Can, may } from '@shared/permissions'
import { z } from 'zod'
import { everyRow } from '../summed-sheet'
import { flagColumn, nameColumn, percentOf } from './cells'
import { gatheredList, type ListContext } from './list-export'

async function productCounts({ read, actor }: ListContext): Promise<Record<string, number>> {
  return may(actor, Can.ManageProducts) ? read('inventory.productCounts', {}) : {}
}

const categories = gatheredList({
  query: 'catalog.listCategories',
  kind: 'categories',
  title: 'catalogue.lists.categories',
  filter: NoInput,
  async gather(context) {
    const tree = new CategoryTree(await context.read('catalog.listCategories', {}))
    const { invoice_tax } = await context.read('shop.settings', {})
    const counts = await productCounts(context)
    return tree
      .below(null)
      .filter(({ is_removed }) => !is_removed)
      .map(({ id, name, parent_id }) => ({
        name,
        parent: tree.path(parent_id),
        tax_rate: tree.taxRate(id) ?? invoice_tax,
        products: sum([{ id }, ...tree.below(id)], (one) => counts[one.id] ?? 0),
      }))
  },
  columns: ({ translator: { t }, actor }) => [
    nameColumn(t),
    { title: t('listColumns.under'), type: 'text', width: 36, of: (row) => row.parent },
    { title: t('listColumns.taxRate'), type: 'percent', of: (row) => percentOf(row.tax_rate) },
    may(actor, Can.ManageProducts) && {
      title: t('listColumns.products'),
      type: 'number',
      of: (row) => row.products,
    },
  ],
})

const terms = gatheredList({
  query: 'catalog.terms',
  kind: 'brands-and-product-tags',
  title: 'listColumns.titles.terms',
  needs: Can.ManageProducts,
  filter: z.strictObject({ list: z.enum(['brands', 'product_tags']).optional() }),
  async gather(context, { list }) {
    const all = await context.read('catalog.terms', {})
    const counts = await productCounts(context)
    return (list ? [list] : (['brands', 'product_tags'] as const)).flatMap((kind) =>
      all[kind]
        .filter(({ is_removed }) => !is_removed)
        .map(({ id, name }) => ({ name, kind, products: counts[id] ?? 0 })),
    )
  },
  columns: ({ translator: { t } }) => [
    nameColumn(t),
    { title: t('listColumns.kind'), type: 'text', of: (row) => t(`catalogue.lists.${row.kind}`) },
    { title: t('listColumns.products'), type: 'number', of: (row) => row.products },
  ],
})

const attributes = gatheredList({
  query: 'catalog.suggestedAttributes',
  kind: 'attributes',
  title: 'catalogue.settings.suggestions',
  filter: NoInput,
  gather: async ({ read }) => (await read('shop.settings', {})).suggest_product_attributes,
  columns: ({ translator: { t } }) => [
    nameColumn(t),
    { title: t('listColumns.values'), type: 'text', width: 60, of: (row) => row.values.join(', ') },
  ],
})

const warehouses = gatheredList({
  query: 'stock.listWarehouses',
  kind: 'warehouses',
  title: 'common.nav.warehouses',
  needs: Can.ManageWarehouses,
  filter: NoInput,
  async gather({ read }) {
    const totals = await read('inventory.warehouseTotals', {})
    return (await read('stock.listWarehouses', { with_closed: true })).map((warehouse) => ({
      ...warehouse,
      held: totals.find(({ warehouse_id }) => warehouse_id === warehouse.id),
    }))
  },
  columns: ({ translator: { t } }) => [
    nameColumn(t),
    { title: t('warehouses.code'), type: 'code', of: (row) => row.custom_id },
    { title: t('settings.address'), type: 'text', width: 48, of: (row) => row.full_address },
    flagColumn(t('listColumns.isDefault'), t, (row) => row.is_default),
    flagColumn(t('warehouses.affiliate.title'), t, (row) => row.is_affiliate),
    flagColumn(t('warehouses.closed'), t, (row) => row.is_closed),
    { title: t('settings.warehouses.variations'), type: 'number', of: (row) => row.held?.variations ?? 0 },
    { title: t('common.onHand'), type: 'number', counts: everyRow, of: (row) => row.held?.quantity ?? 0 },
  ],
})

export const CATALOGUE_SETUP_LISTS = [categories, terms, attributes, warehouses]
