import { isComingBack, leadingShipment, wasHandedOver } from '@shared/carriers/order-news'
import { unique } from '@shared/collections'
import { refusal } from '@shared/failure'
import { codeKey } from '@shared/text'
import type { CommandContext } from '../engine/context'
import { forKeys, saveRows } from '../engine/rows'
import { editOrder, type FieldChange } from '../orders/edits'
import type { Order } from '../orders/tables'
import type { Db } from '../tables'
import { defaultAccountId, readCarriers } from './directory'
import type { Shipment } from './tables'

export function hasCode(subject: { tracking: string | null }, tracking: string | null): boolean {
  return subject.tracking !== null && tracking !== null && codeKey(subject.tracking) === codeKey(tracking)
}

export function blankShipment(order: Order, others: readonly Shipment[], tracking: string): Shipment {
  const position = (others.at(-1)?.position ?? 0) + 1
  const { id: order_id, partner_id, carrier_name } = order
  const id = `${order_id}:${position}`
  return { id, order_id, position, tracking, partner_id, carrier_name, state: null, state_at: null }
}

/**
 * The editor and imports write only the order's own tracking code and carrier, so those count as a shipment
 * even without a row, and overrule the row that has that code.
 */
function withOwnCode(order: Order, stored: readonly Shipment[]): Shipment[] {
  const { tracking, partner_id, carrier_name } = order
  if (tracking && !stored.some((shipment) => hasCode(shipment, tracking))) {
    return [...stored, blankShipment(order, stored, tracking)]
  }
  return stored.map((shipment) =>
    hasCode(shipment, tracking) ? { ...shipment, partner_id, carrier_name } : shipment,
  )
}

/** Each order's shipments, oldest first. */
export async function shipmentsByOrder(db: Db, orders: readonly Order[]): Promise<Map<string, Shipment[]>> {
  const rows = await forKeys(
    orders.map((order) => order.id),
    (ids) => db.selectFrom('shipments').selectAll().where('order_id', 'in', ids).orderBy('position'),
  )
  const stored = Map.groupBy(rows, (shipment) => shipment.order_id)
  return new Map(orders.map((order) => [order.id, withOwnCode(order, stored.get(order.id) ?? [])]))
}

export async function shipmentsOf(db: Db, order: Order): Promise<Shipment[]> {
  return (await shipmentsByOrder(db, [order])).get(order.id) ?? []
}

export function requireShipment(shipments: readonly Shipment[], tracking: string): Shipment {
  const shipment = shipments.find((one) => hasCode(one, tracking))
  if (!shipment) throw refusal('carriers.errors.unknownShipment', { tracking })
  return shipment
}

/** The orders that have a shipment with this code, whether or not it is the one that they show. */
export async function ordersByTracking(db: Db, tracking: string): Promise<Order[]> {
  const spellings = unique([tracking, tracking.toUpperCase(), tracking.toLowerCase()])
  const ids = db
    .selectFrom('shipments')
    .select('order_id')
    .where('tracking', 'in', spellings)
    .union(db.selectFrom('orders').select('id as order_id').where('tracking', 'in', spellings))
  return db.selectFrom('orders').selectAll().where('id', 'in', ids).orderBy('display_id').execute()
}

/** The order keeps its code while that parcel is good, so that a second box does not void the first one's label. */
function shownShipment(
  order: Order,
  shipments: readonly Shipment[],
  code: string | null,
): Shipment | undefined {
  const current = shipments.filter((shipment) => hasCode(shipment, code))
  const candidates = [...current, ...shipments.toReversed()]
  const live = candidates.filter(({ state }) => state !== 'canceled')
  // A parcel that was cancelled after it left comes back under that code.
  const hasLeft = wasHandedOver(order.status)
  return live.find(({ state }) => !isComingBack(state)) ?? live[0] ?? (hasLeft ? candidates[0] : undefined)
}

async function shownFields(
  db: Db,
  context: CommandContext,
  order: Order,
  shown: Shipment | undefined,
): Promise<Partial<Order>> {
  if (!shown) return { tracking: null }
  const { tracking, partner_id, carrier_name } = shown
  if (partner_id === order.partner_id) return { tracking, carrier_name }
  const carrier = (await readCarriers(db, context.shop)).find((one) => one.partner_id === partner_id)
  const partner_account_id = carrier ? defaultAccountId(carrier) : null
  return { tracking, carrier_name, partner_id, partner_account_id, service_partner: '', sort_code: '' }
}

/** A lone shipment without news lives on the order alone, so that retyping its code there leaves none behind. */
async function dropPlainRow(tx: Db, [lone, ...others]: readonly Shipment[]): Promise<void> {
  if (!lone || lone.state !== null || others.length > 0) return
  const events = tx.selectFrom('shipment_events').select('id').where('shipment_id', '=', lone.id)
  if (!(await events.executeTakeFirst())) await tx.deleteFrom('shipments').where('id', '=', lone.id).execute()
}

async function saveDelivery(tx: Db, orderId: string, shipments: readonly Shipment[]): Promise<void> {
  const leading = leadingShipment(shipments)
  if (!leading?.state || leading.state_at === null) {
    await tx.deleteFrom('order_deliveries').where('id', '=', orderId).execute()
    return
  }
  const { state, state_at } = leading
  const event = await tx
    .selectFrom('shipment_events')
    .select('note')
    .where('shipment_id', '=', leading.id)
    .where('state', '=', state)
    .orderBy('happened_at', 'desc')
    .executeTakeFirst()
  await saveRows(tx, 'order_deliveries', [{ id: orderId, state, state_at, note: event?.note ?? '' }])
}

/**
 * Writes all of an order's shipments, and brings its tracking code, carrier and listed state in line.
 * `shownCode` is the order's code after the change; `change` goes in its history if its own code does not.
 */
export async function saveShipments(
  tx: Db,
  context: CommandContext,
  order: Order,
  shipments: readonly Shipment[],
  { shownCode = order.tracking, change }: { shownCode?: string | null; change?: FieldChange } = {},
): Promise<Order> {
  await saveRows(tx, 'shipments', shipments)
  await dropPlainRow(tx, shipments)
  await saveDelivery(tx, order.id, shipments)
  const fields = await shownFields(tx, context, order, shownShipment(order, shipments, shownCode))
  const isUntold = change && change.from !== change.to && fields.tracking === order.tracking
  return editOrder(tx, context, order, fields, isUntold ? [change] : [])
}
