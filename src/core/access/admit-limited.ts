import { hidesPhones } from '@shared/departments'
import { refusal } from '@shared/failure'
import type { Actor } from '@shared/permissions'
import { CanThere, type WarehousePermission } from '@shared/warehouse-permissions'
import { forKeys } from '../engine/rows'
import type { Db } from '../tables'
import { isAmong } from './areas'
import { requireGoodsInSight } from './goods-keys'
import { idsIn } from './named'
import { requireListed } from './require-listed'
import { requireEverywhere, requireThere } from './require-there'

export interface Called {
  name: string
  type: string
}

/** The fields of an input that the rules below read. */
interface Said {
  warehouse_id?: string | null
  filter?: { warehouse_id?: string }
  partner_id?: number | null
  party_kind?: string
  party_id?: string
  action?: Said
}

const SENDS_ORDERS_OUT = [
  'webhooks.register',
  'webhooks.update',
  'webhooks.deliveries',
  'connections.store',
  'connections.activity',
]

type Rules = readonly [WarehousePermission, readonly string[]][]

/** What an entry needs in the warehouse that it names, or else in the default one. */
const IN_ONE_WAREHOUSE: Rules = [
  [
    CanThere.CreateOrders,
    [
      'orders.create',
      'imports.previewOrders',
      'imports.recordOrders',
      'imports.previewParcels',
      'imports.recordParcels',
    ],
  ],
  [CanThere.SellAtCounter, ['counter.sell', 'counter.printBill']],
  [CanThere.AdjustStock, ['stock.adjust']],
  [
    CanThere.AdjustFromFile,
    ['imports.previewCounts', 'imports.recordCounts', 'imports.previewLots', 'imports.recordLots'],
  ],
  [
    CanThere.EditLots,
    ['shelves.set', 'lots.assign', 'lots.release', 'imports.previewLots', 'imports.recordLots'],
  ],
  [CanThere.CreatePurchases, ['imports.previewPurchases']],
]

/** What an entry needs in the warehouse that it names. With none named, it keeps to those where the user may. */
const IN_NAMED_WAREHOUSE: Rules = [
  [CanThere.UpdateOrders, ['packing.claim']],
  [CanThere.CreateOrders, ['orders.update']],
  [CanThere.ViewStock, ['inventory', 'combos.page', 'outgoing.writeOffs', 'exports.writeOffs']],
  [CanThere.ViewLots, ['lots.page', 'shelves.page']],
]

/** What an entry needs in the warehouse that it names, or else in all, because it cannot leave any out. */
const IN_EVERY_WAREHOUSE: Rules = [
  [
    CanThere.ViewReports,
    ['statistics', 'books.profit', 'exports.books', 'packing.pace', 'exports.packers', 'costing'],
  ],
  [CanThere.ExportStock, ['exports.products', 'exports.pictures']],
  [CanThere.ViewStock, ['exports.products', 'exports.pictures']],
  [CanThere.EditLots, ['lots.setExpiry']],
  [CanThere.ViewOrders, SENDS_ORDERS_OUT],
]

/** What an entry needs in the warehouse of the document that it names, beside seeing it. */
const ON_DOCUMENT: Rules = [
  [CanThere.Count, ['stocktaking.count', 'stocktaking.add', 'stocktaking.recount', 'stocktaking.zeroRest']],
  [CanThere.AdjustFromFile, ['stocktaking.readSheet']],
  [CanThere.AdjustStock, ['production.addCost', 'production.removeCost', 'returns.restockRepaired']],
  [CanThere.CreateOrders, ['outgoing.sellConsigned']],
]

/** Commands that name an order without changing it. */
const LEAVES_ORDERS = [
  'printing',
  'labels',
  'packing.logRefusal',
  'packing.saveDrafts',
  'notifications',
  'crm',
  'reminders',
  'calls',
  'inspections',
  'evaluations',
  'systemLog',
]
/** A carrier's file is useless without numbers, a file of customers could try many at once, and a webhook sends them out. */
const NEEDS_PHONES = [
  ...SENDS_ORDERS_OUT,
  'exports.ghn',
  'imports.previewCustomers',
  'imports.recordCustomers',
]
const OF_ALL_SUPPLIERS = ['statistics.purchases', 'statistics.purchaseDocuments', 'exports.books']

function keysFor(name: string, rules: Rules): WarehousePermission[] {
  return rules.filter(([, names]) => isAmong(name, names)).map(([key]) => key)
}

async function admitWarehouses(db: Db, actor: Actor, name: string, named: string | undefined): Promise<void> {
  for (const key of keysFor(name, IN_ONE_WAREHOUSE)) await requireThere(db, actor, named, key)
  for (const key of named ? keysFor(name, IN_NAMED_WAREHOUSE) : []) await requireThere(db, actor, named, key)
  for (const key of keysFor(name, IN_EVERY_WAREHOUSE)) {
    await (named ? requireThere(db, actor, named, key) : requireEverywhere(db, actor, key))
  }
}

async function admitDocuments(db: Db, actor: Actor, { name, type }: Called, ids: string[]): Promise<void> {
  const further = keysFor(name, ON_DOCUMENT)
  const changesOrders = type === 'command' && !isAmong(name, LEAVES_ORDERS)
  const ofOrders = [CanThere.ViewOrders, ...(changesOrders ? [CanThere.UpdateOrders] : []), ...further]
  for (const table of actor.warehouses ? (['orders', 'returns'] as const) : []) {
    const rows = await forKeys(ids, (some) =>
      db.selectFrom(table).select('warehouse_id').distinct().where('id', 'in', some),
    )
    for (const { warehouse_id } of rows)
      for (const key of ofOrders) await requireThere(db, actor, warehouse_id, key)
  }
  for (const document of await forKeys(ids, (some) =>
    db.selectFrom('goods_documents').selectAll().where('id', 'in', some),
  )) {
    await requireGoodsInSight(db, actor, document)
    for (const key of further) await requireThere(db, actor, document.warehouse_id, key)
  }
}

async function admitByDepartment(
  db: Db,
  actor: Actor,
  name: string,
  said: Said,
  ids: string[],
): Promise<void> {
  if (hidesPhones(actor) && isAmong(name, NEEDS_PHONES)) throw refusal('staff.errors.needsPhones')
  requireListed(actor, 'partners', said.partner_id)
  const { party_kind, party_id } = said.action ?? said
  if (party_kind === 'carrier' && party_id) requireListed(actor, 'partners', Number(party_id))
  if (!actor.department?.supplier_ids.length) return
  if (isAmong(name, OF_ALL_SUPPLIERS)) throw refusal('staff.errors.needsAllSuppliers')
  const suppliers = await forKeys(ids, (some) =>
    db.selectFrom('suppliers').select('id').where('id', 'in', some),
  )
  for (const { id } of suppliers) requireListed(actor, 'supplier_ids', id)
}

/** An order's form sends back its warehouse and carrier, and leaving them as they are is no choice. */
async function newlySaid(db: Db, name: string, input: Said & { order_id?: string }): Promise<Said> {
  if (!isAmong(name, ['orders.update', 'shipments.save']) || !input.order_id) return input
  const order = await db.selectFrom('orders').selectAll().where('id', '=', input.order_id).executeTakeFirst()
  return {
    warehouse_id: input.warehouse_id === order?.warehouse_id ? undefined : input.warehouse_id,
    partner_id: input.partner_id === order?.partner_id ? undefined : input.partner_id,
  }
}

/** Refuses a call that reaches past the user's warehouses or department, judging by what its input names. */
export async function admitLimited(db: Db, actor: Actor, entry: Called, input: unknown): Promise<void> {
  // An import's step is admitted as the command that it carries.
  if (entry.name === 'importLog.write') return
  const said = await newlySaid(db, entry.name, input as Said)
  const ids = idsIn(input)
  if (actor.warehouses)
    await admitWarehouses(db, actor, entry.name, said.warehouse_id ?? said.filter?.warehouse_id)
  await admitDocuments(db, actor, entry, ids)
  if (actor.department) await admitByDepartment(db, actor, entry.name, said, ids)
}
