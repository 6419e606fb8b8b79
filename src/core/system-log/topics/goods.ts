import { GOODS_SCHEMES, type GoodsKind } from '@shared/goods/kinds'
import { Can, may } from '@shared/permissions'
import { CanThere, mayThere } from '@shared/warehouse-permissions'
import type { Topic } from './topic'

const PRODUCTS = { needs: Can.ManageProducts } as const
const OF_DOCUMENT = { owner: ['document_id', 'goods_documents'] } as const
const COSTS = { needs: Can.ViewCost, types: { amount: 'cost', price: 'cost' } } as const

export const GOODS_TOPICS: readonly Topic[] = [
  {
    table: 'goods_documents',
    title: ['kind', 'display_id'],
    fields: ['status', 'warehouse_id', 'to_warehouse_id', 'supplier_id', 'party', 'custom_id', 'note'],
    types: { status: 'goodsStatus' },
    isVisible: ({ kind }, actor) => may(actor, GOODS_SCHEMES[kind as GoodsKind].needs),
  },
  {
    ...OF_DOCUMENT,
    table: 'goods_lines',
    title: ['variation_id'],
    fields: ['quantity_milli', 'done_milli', 'lot', 'expires_on'],
  },
  {
    ...OF_DOCUMENT,
    ...COSTS,
    table: 'goods_prices',
    title: ['id'],
    fields: ['price'],
    types: { id: { ref: 'goods_lines' }, price: 'cost' },
  },
  { ...OF_DOCUMENT, ...COSTS, table: 'purchase_charges', title: [], fields: ['amount'] },
  { ...OF_DOCUMENT, ...COSTS, table: 'production_costs', title: ['name'], fields: ['amount'] },
  { ...OF_DOCUMENT, table: 'goods_notes', title: [], fields: ['note'], isTold: (row) => Boolean(row.note) },
  {
    ...PRODUCTS,
    table: 'products',
    title: ['name'],
    fields: ['name', 'custom_id', 'category_id', 'brand_id', 'tag_ids', 'unit', 'note', 'image_id'],
    types: { tag_ids: { json: { ref: 'product_tags' } } },
  },
  {
    ...PRODUCTS,
    table: 'variations',
    owner: ['product_id', 'products'],
    title: ['name', 'custom_id'],
    fields: [
      ...(['retail_price', 'name', 'custom_id', 'barcode', 'weight_grams', 'nearly_out_milli'] as const),
      ...(['allow_oversell', 'is_hidden', 'units', 'image_id'] as const),
    ],
  },
  {
    ...PRODUCTS,
    table: 'combo_parts',
    owner: ['combo_id', 'variations'],
    title: ['variation_id'],
    fields: ['quantity_milli'],
  },
  {
    ...PRODUCTS,
    table: 'bill_items',
    owner: ['bill_id', 'variations'],
    title: ['variation_id'],
    fields: ['quantity_milli'],
  },
  { ...COSTS, table: 'bill_labour', owner: ['id', 'variations'], title: [], fields: ['amount'] },
  {
    ...PRODUCTS,
    table: 'price_lists',
    title: ['name'],
    fields: [
      ...(['name', 'is_active', 'is_for_everyone', 'starts_on', 'ends_on', 'round_to'] as const),
      ...(['sources', 'warehouse_ids', 'tiers'] as const),
    ],
  },
  {
    ...PRODUCTS,
    table: 'list_prices',
    owner: ['variation_id', 'variations'],
    title: ['price_list_id'],
    fields: ['price'],
  },
  {
    table: 'suppliers',
    needs: Can.ViewSuppliers,
    title: ['name'],
    fields: ['name', 'phone', 'email', 'address', 'tax_code', 'lead_days', 'note', 'is_active'],
  },
  {
    table: 'supplier_products',
    needs: Can.ViewSuppliers,
    owner: ['supplier_id', 'suppliers'],
    title: [],
    fields: ['variation_id'],
  },
  {
    ...PRODUCTS,
    table: 'lots',
    owner: ['variation_id', 'variations'],
    title: ['code'],
    fields: ['expires_on'],
  },
  {
    ...PRODUCTS,
    table: 'variation_shelves',
    owner: ['variation_id', 'variations'],
    title: ['warehouse_id'],
    fields: ['shelf'],
  },
  { ...PRODUCTS, table: 'listings', title: ['name'], fields: ['source', 'variation_id'] },
  {
    ...PRODUCTS,
    table: 'categories',
    title: ['name'],
    fields: ['name', 'parent_id', 'tax_rate', 'is_removed'],
  },
  { ...PRODUCTS, table: 'brands', title: ['name'], fields: ['name', 'is_removed'] },
  { ...PRODUCTS, table: 'product_tags', title: ['name'], fields: ['name', 'is_removed'] },
]

/** What follows from a document, and is told after it. */
export const STOCK_TOPICS: readonly Topic[] = [
  {
    table: 'stock_movements',
    needs: { anyOf: [Can.ManageProducts, Can.ManageStock] },
    owner: ['variation_id', 'variations'],
    title: ['warehouse_id'],
    fields: ['on_hand_milli', 'note'],
    context: ['on_hand_after_milli'],
    isTold: (row) => row.on_hand_milli !== 0,
    isVisible: (row, actor) => mayThere(actor, String(row.warehouse_id), CanThere.ViewStock),
    restate({ after = {} }) {
      const onHand = Number(after.on_hand_after_milli ?? 0)
      return {
        before: { on_hand_milli: onHand - Number(after.on_hand_milli ?? 0) },
        after: { on_hand_milli: onHand, note: after.note },
      }
    },
  },
  {
    table: 'variation_costs',
    needs: Can.ViewCost,
    owner: ['id', 'variations'],
    title: [],
    fields: ['unit_cost'],
    isTold: (row) => row.unit_cost !== 0,
  },
]
