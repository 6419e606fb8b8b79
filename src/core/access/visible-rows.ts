import { GOODS_KINDS } from '@shared/goods/kinds'
import { isChoosableTag, SystemTag } from '@shared/order-tags'
import type { Actor } from '@shared/permissions'
import { CanThere, warehousesWithout } from '@shared/warehouse-permissions'
import { SqliteAdapter } from 'kysely'
import { rewriting } from '../engine/intercept'
import type { Db, TableName } from '../tables'
import { isAmong } from './areas'
import { GOODS_KEYS } from './goods-keys'

/** Where stock is the subject. An order or a count still reads the stock of its own warehouse. */
const SHOWS_STOCK = [
  'inventory',
  'catalog',
  'combos',
  'purchases.suggestions',
  'suppliers',
  'production.bills',
  'outgoing.writeOffs',
  'outgoing.writeOffsOf',
  'exports.writeOffs',
  'orders.scannedProduct',
  'goods.scanned',
  'shelves.page',
]
const SHOWS_LOTS = ['lots', 'shelves']
/** A movement keeps its document's name, even for one who may not open that document. */
const KEEPS_DOCUMENTS = ['inventory', 'catalog', 'combos', 'cashbook', 'transactions', 'bank']

/** A table, and the condition that its visible rows meet. */
type RowRule = [TableName, string]

function listed(values: readonly (string | number)[]): string {
  return `(${values.map((value) => (typeof value === 'number' ? value : `'${value.replaceAll("'", "''")}'`))})`
}

function outside(warehouseIds: string[], tables: TableName[]): RowRule[] {
  if (warehouseIds.length === 0) return []
  return tables.map((table) => [table, `warehouse_id not in ${listed(warehouseIds)}`])
}

function orderRules(actor: Actor, schema: string): RowRule[] {
  const barred = warehousesWithout(actor, CanThere.ViewOrders)
  if (barred.length === 0) return []
  const notOf = (owner: TableName, table: TableName, column: string): RowRule => [
    table,
    `not exists (select 1 from ${schema}${owner} as hidden
      where hidden.id = ${table}.${column} and hidden.warehouse_id in ${listed(barred)})`,
  ]
  return [
    notOf('orders', 'return_index', 'id'),
    notOf('returns', 'return_index', 'id'),
    notOf('orders', 'return_receipts', 'subject_id'),
    notOf('returns', 'return_receipts', 'subject_id'),
    notOf('orders', 'handover_boxes', 'order_id'),
    notOf('orders', 'packing_claims', 'id'),
    notOf('orders', 'packings', 'order_id'),
    notOf('orders', 'print_jobs', 'order_id'),
    notOf('orders', 'warranties', 'order_id'),
    notOf('orders', 'call_reminders', 'order_id'),
    notOf('orders', 'call_records', 'order_id'),
    notOf('orders', 'order_inspections', 'id'),
    notOf('orders', 'evaluations', 'order_id'),
    notOf('orders', 'fulfilments', 'order_id'),
    notOf('orders', 'service_sessions', 'order_id'),
    ...outside(barred, ['orders', 'returns']),
  ]
}

function goodsRules(actor: Actor): RowRule[] {
  return GOODS_KINDS.flatMap((kind): RowRule[] => {
    const barred = warehousesWithout(actor, GOODS_KEYS[kind].view)
    if (barred.length === 0) return []
    const ends = ['warehouse_id', 'coalesce(to_warehouse_id, warehouse_id)']
    return [
      [
        'goods_documents',
        `kind <> '${kind}' or ${ends.map((end) => `${end} not in ${listed(barred)}`).join(' or ')}`,
      ],
    ]
  })
}

function debtRules(kind: string, ids: readonly (string | number)[]): RowRule[] {
  const tables = ['debt_entries', 'debt_items', 'manual_debts'] as const
  return tables.map((table) => [table, `party_kind <> '${kind}' or party_id in ${listed(ids.map(String))}`])
}

function supplierRules(ids: readonly string[]): RowRule[] {
  if (ids.length === 0) return []
  return [
    ['suppliers', `id in ${listed(ids)}`],
    ['supplier_products', `supplier_id in ${listed(ids)}`],
    ['goods_documents', `supplier_id is null or supplier_id in ${listed(ids)}`],
    ...debtRules('supplier', ids),
  ]
}

function carrierRules(ids: readonly number[]): RowRule[] {
  if (ids.length === 0) return []
  const tables = ['handovers', 'cod_statements', 'rate_cards', 'carrier_claims', 'fulfilments'] as const
  const ofCarrier = `partner_id is null or partner_id in ${listed(ids)}`
  return [...tables.map((table): RowRule => [table, ofCarrier]), ...debtRules('carrier', ids)]
}

function tagRules(ids: readonly string[]): RowRule[] {
  const warnings = Object.values(SystemTag).filter((id) => !isChoosableTag(id))
  return ids.length === 0 ? [] : [['order_tags', `tag_id in ${listed([...ids, ...warnings])}`]]
}

function rulesFor(name: string, actor: Actor, schema: string): RowRule[] {
  const { tags = [], partners = [], supplier_ids = [] } = actor.department ?? {}
  const noStock = isAmong(name, SHOWS_STOCK) ? warehousesWithout(actor, CanThere.ViewStock) : []
  const noLots = isAmong(name, SHOWS_LOTS) ? warehousesWithout(actor, CanThere.ViewLots) : []
  const ofDocuments = [
    ...orderRules(actor, schema),
    ...goodsRules(actor),
    ...supplierRules(supplier_ids),
    ...carrierRules(partners),
  ]
  return [
    ...(isAmong(name, KEEPS_DOCUMENTS) ? [] : ofDocuments),
    ...outside(noStock, ['stock_levels', 'stock_movements', 'lot_levels']),
    ...outside(noLots, ['lot_levels', 'lot_movements', 'variation_shelves']),
    ...tagRules(tags),
  ]
}

/**
 * The shop as a limited user reads it. Each statement is given a `with` clause that takes the name of every table
 * with hidden rows, so no query has to know of the limits. The rules that read other tables come first, because in
 * PostgreSQL a later part of the clause would see an earlier one in place of its table.
 */
export function visibleRows(db: Db, actor: Actor, name: string): Db {
  const schema = db.getExecutor().adapter instanceof SqliteAdapter ? 'main.' : ''
  const standIns = [...Map.groupBy(rulesFor(name, actor, schema), ([table]) => table)].map(
    ([table, rules]) => ({
      mention: new RegExp(`\\b${table}\\b`),
      clause: `${table} as not materialized
      (select * from ${schema}${table} where ${rules.map(([, condition]) => `(${condition})`).join(' and ')})`,
    }),
  )
  if (standIns.length === 0) return db
  return rewriting(db, (query) => {
    const clauses = standIns.filter(({ mention }) => mention.test(query.sql)).map(({ clause }) => clause)
    if (clauses.length === 0) return query
    const [ownStart] = /^\s*with (recursive )?/i.exec(query.sql) ?? []
    const sql = ownStart
      ? `${ownStart}${clauses}, ${query.sql.slice(ownStart.length)}`
      : `with ${clauses} ${query.sql}`
    return { ...query, sql }
  })
}
