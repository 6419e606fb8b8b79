import { sum } from '@shared/arithmetic'
import type { Values } from '@shared/automations/conditions'
import type { Trigger } from '@shared/automations/rule'
import { unique } from '@shared/collections'
import { toMilli } from '@shared/quantity'
import type { ShopEvent } from '../events'
import type { Db } from '../tables'
import type { Automation } from './store'
import { stockOf } from './subjects/stock'

/** One thing that a rule's trigger names. */
export interface Happening {
  subject_id: string
  /** Tells apart two that one change may bring about for one subject. */
  variant?: string
  details?: Values
}

type Events = readonly ShopEvent[]
type EventOf<Type> = Extract<ShopEvent, { type: Type }>

function eventsOf<Type extends ShopEvent['type']>(events: Events, type: Type): EventOf<Type>[] {
  return events.filter((event): event is EventOf<Type> => event.type === type)
}

const about = (ids: readonly string[]): Happening[] => unique(ids).map((subject_id) => ({ subject_id }))

function movesIn(events: Events): EventOf<'orders.moved'>['changes'] {
  return eventsOf(events, 'orders.moved').flatMap((event) => event.changes)
}

function createdOrders(events: Events): string[] {
  return movesIn(events).flatMap((move) => (move.from_status === null ? move.order_id : []))
}

export function detailsOfMove({
  from_status,
  to_status,
}: {
  from_status: number | null
  to_status: number
}): Values {
  return { previous_status: from_status === null ? null : String(from_status), taken_status: to_status }
}

/** An order that is made in a status has taken it, as one does that is moved there. */
function statusTaken(events: Events, statuses: readonly number[]): Happening[] {
  const moves = movesIn(events).filter(({ from_status, to_status }) =>
    statuses.length > 0 ? statuses.includes(to_status) : from_status !== null,
  )
  return moves.map((move) => ({
    subject_id: move.order_id,
    variant: String(move.to_status),
    details: detailsOfMove(move),
  }))
}

function editedOrders(events: Events): Happening[] {
  const created = new Set(createdOrders(events))
  const edited = eventsOf(events, 'orders.edited').flatMap((event) => event.ids)
  return about(edited.filter((id) => !created.has(id)))
}

/** Only passing the threshold counts, so a variation that stays low is named once. */
async function crossings(
  tx: Db,
  events: Events,
  { type, threshold, warehouse_id }: Extract<Trigger, { threshold: unknown }>,
): Promise<Happening[]> {
  const movements = eventsOf(events, 'stock.moved')
    .flatMap((event) => event.movements)
    .filter((movement) => warehouse_id === null || movement.warehouse_id === warehouse_id)
  const changes = [...Map.groupBy(movements, (movement) => movement.variation_id)]
    .map(([id, own]) => ({ id, by: sum(own, (one) => one.on_hand_milli - one.reserved_milli) }))
    .filter(({ by }) => (type === 'stock_low' ? by < 0 : by > 0))
  const stock = await stockOf(
    tx,
    changes.map(({ id }) => id),
    warehouse_id,
  )
  const isLow = (milli: number): boolean => milli <= toMilli(threshold ?? 0)
  const crossed = changes.filter(({ id, by }) => {
    const after = stock(id).sellable_milli
    return isLow(after) !== isLow(after - by)
  })
  return about(crossed.map(({ id }) => id))
}

function changedRecords(events: Events, trigger: Extract<Trigger, { table_id: unknown }>): Happening[] {
  const watched = 'field_ids' in trigger ? trigger.field_ids : []
  const records = eventsOf(events, 'crm.changed')
    .flatMap((event) => (event.table_id === trigger.table_id ? event.records : []))
    .filter(({ is_new }) => is_new === (trigger.type === 'record_created'))
    .filter(({ field_ids }) => watched.length === 0 || field_ids.some((id) => watched.includes(id)))
  return about(records.map(({ id }) => id))
}

/** What one command's events amount to for one rule. */
export async function happeningsOf(tx: Db, { id, rule }: Automation, events: Events): Promise<Happening[]> {
  const { trigger } = rule
  const named = (type: 'orders.paid' | `customers.${'created' | 'edited' | 'levelled'}`): Happening[] =>
    about(eventsOf(events, type).flatMap((event) => event.ids))
  switch (trigger.type) {
    case 'order_created':
      return about(createdOrders(events))
    case 'order_status':
      return statusTaken(events, trigger.statuses)
    case 'order_edited':
      return editedOrders(events)
    case 'order_paid':
      return named('orders.paid')
    case 'order_shipment':
      return eventsOf(events, 'shipment.reported')
        .filter(({ state }) => trigger.states.length === 0 || trigger.states.includes(state))
        .map(({ order_id, state }) => ({
          subject_id: order_id,
          variant: state,
          details: { shipment_state: state },
        }))
    case 'customer_created':
      return named('customers.created')
    case 'customer_edited':
      return named('customers.edited')
    case 'customer_level':
      return named('customers.levelled')
    case 'stock_low':
    case 'stock_back':
      return crossings(tx, events, trigger)
    case 'record_created':
    case 'record_edited':
      return changedRecords(events, trigger)
    case 'record_button':
      return about(
        eventsOf(events, 'crm.pressed').flatMap((event) =>
          event.automation_id === id ? event.record_id : [],
        ),
      )
    case 'time':
      return []
  }
}
