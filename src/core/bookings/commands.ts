import { abilitiesOf, MAX_BOOKED_AT_ONCE } from '@shared/carriers/bookings'
import { byId } from '@shared/collections'
import { fieldRefusal, type Message, refusal } from '@shared/failure'
import { phaseOf } from '@shared/order-status'
import { Can } from '@shared/permissions'
import { z } from 'zod'
import { requireListed } from '../access/require-listed'
import { ordersByTracking } from '../carriers/shipment-store'
import { activeConnections } from '../connections/store'
import type { CommandContext } from '../engine/context'
import { command } from '../engine/entries'
import { Code, Id } from '../engine/fields'
import { fingerprint, isInShop } from '../labels/fingerprint'
import { orderLabel, requireOrder } from '../orders/store'
import type { Db } from '../tables'
import { consignmentOf, exclusionOf, lackOf } from './consignment'
import { askForLabel, askToCancel, askToChange, askToRedeliver, startBooking } from './requests'
import { markBooked } from './results'
import { isOutdated, openBookingsOf, recipientDigest, requireBooking, saveBooking } from './store'
import type { Booking } from './tables'

export const MAY_BOOK = [Can.ManageOrders, Can.SendToCarriers] as const
const BY_STAFF = { kind: 'online', needs: MAY_BOOK } as const

/** The order is named too, so that the user's right in its warehouse is judged. */
const OneBooking = z.strictObject({ order_id: Id, id: Id })

async function requireOwn(
  tx: Db,
  { actor }: CommandContext,
  named: z.output<typeof OneBooking>,
): Promise<Booking> {
  const booking = await requireBooking(tx, named.id)
  if (booking.order_id !== named.order_id) throw refusal('errors.changedMeanwhile')
  requireListed(actor, 'partners', booking.partner_id)
  return booking
}

/** One that the carrier holds, and can be asked about. */
async function requireHeld(
  tx: Db,
  context: CommandContext,
  named: z.output<typeof OneBooking>,
): Promise<Booking> {
  const booking = await requireOwn(tx, context, named)
  if (booking.status !== 'booked' || booking.request === 'cancel') throw refusal('bookings.errors.notBooked')
  if (!byId(await activeConnections(tx, 'carrier')).has(booking.connection_id))
    throw refusal('bookings.errors.notConnected')
  return booking
}

export interface BookingOutcome {
  order_id: string
  order_number: string
  refusal: Message | null
}

const book = command({
  ...BY_STAFF,
  name: 'bookings.book',
  input: z.strictObject({
    orders: z
      .array(z.strictObject({ order_id: Id, connection_id: Id, service: Code.default('') }))
      .min(1)
      .max(MAX_BOOKED_AT_ONCE),
  }),
  async run(tx, { orders }, context) {
    const connections = byId(await activeConnections(tx, 'carrier'))
    const outcomes: BookingOutcome[] = []
    for (const { order_id, connection_id, service } of orders) {
      const connection = connections.get(connection_id)
      if (!connection) throw refusal('bookings.errors.notConnected')
      requireListed(context.actor, 'partners', abilitiesOf(connection.service).partner_id)
      const found = await requireOrder(tx, order_id)
      const obstacle =
        (await exclusionOf(tx, found)) ??
        lackOf(context.shop, await consignmentOf(tx, context.shop, found, { code: '', service }))
      if (!obstacle) await startBooking(tx, context, found, connection, service)
      const said = obstacle ? ({ message_code: `bookings.obstacles.${obstacle}` } as const) : null
      outcomes.push({ order_id, order_number: orderLabel(found.order), refusal: said })
    }
    return outcomes
  },
})

/** Orders that have nothing to cancel are passed over. */
const cancel = command({
  ...BY_STAFF,
  name: 'bookings.cancel',
  input: z.strictObject({ order_ids: z.array(Id).min(1).max(MAX_BOOKED_AT_ONCE) }),
  async run(tx, { order_ids }, context) {
    const standing = (await openBookingsOf(tx, order_ids)).filter(
      ({ status, is_followed, request }) => status === 'queued' || (is_followed && request !== 'cancel'),
    )
    for (const booking of standing) {
      const named = { order_id: booking.order_id, id: booking.id }
      await askToCancel(tx, context, await (booking.tracking ? requireHeld : requireOwn)(tx, context, named))
    }
    return { count: standing.length }
  },
})

/** A change is sent by itself when the order is edited. This is for one that was refused. */
const sendChange = command({
  ...BY_STAFF,
  name: 'bookings.sendChange',
  input: OneBooking,
  async run(tx, input, context) {
    const booking = await requireHeld(tx, context, input)
    if (!abilitiesOf(booking.service).changes) throw refusal('bookings.errors.notOffered')
    await askToChange(tx, context, booking, await requireOrder(tx, booking.order_id))
    return { id: booking.id }
  },
})

const redeliver = command({
  ...BY_STAFF,
  name: 'bookings.redeliver',
  input: OneBooking,
  async run(tx, input, context) {
    const booking = await requireHeld(tx, context, input)
    if (!abilitiesOf(booking.service).redelivers) throw refusal('bookings.errors.notOffered')
    if (booking.request !== 'redeliver') await askToRedeliver(tx, context, booking)
    return { id: booking.id }
  },
})

const fetchLabel = command({
  ...BY_STAFF,
  name: 'bookings.fetchLabel',
  input: OneBooking,
  async run(tx, input, context) {
    const booking = await requireHeld(tx, context, input)
    const found = await requireOrder(tx, booking.order_id)
    if (!abilitiesOf(booking.service).hasLabel) throw refusal('bookings.errors.notOffered')
    if (!isInShop(found.order)) throw refusal('waybills.errors.notInShop', { order: orderLabel(found.order) })
    if (isOutdated(booking, found.order)) throw refusal('bookings.errors.outdated')
    const problem = booking.label === 'failed' ? null : booking.problem
    await askForLabel(tx, context, { ...booking, problem, fingerprint: fingerprint(found) })
    return { id: booking.id }
  },
})

/** Someone has found the parcel in the carrier's own portal. */
const adopt = command({
  ...BY_STAFF,
  name: 'bookings.adopt',
  input: OneBooking.extend({ tracking: Code.min(1) }),
  async run(tx, { tracking, ...named }, context) {
    const booking = await requireOwn(tx, context, named)
    if (booking.status !== 'unsure') throw refusal('errors.changedMeanwhile')
    const holder = (await ordersByTracking(tx, tracking)).find(
      (other) => other.id !== booking.order_id && phaseOf(other.status) !== 'void',
    )
    if (holder) throw fieldRefusal('tracking', 'carriers.errors.trackingInUse', { order: orderLabel(holder) })
    await markBooked(tx, context, booking, { tracking, fee: null, sort_code: '' })
    return { id: booking.id }
  },
})

/** Someone has dealt with it: found no such parcel, or told the carrier of a change by other means. */
const dismiss = command({
  ...BY_STAFF,
  name: 'bookings.dismiss',
  input: OneBooking,
  async run(tx, input, context) {
    const booking = await requireOwn(tx, context, input)
    const { order } = await requireOrder(tx, booking.order_id)
    const isOver = booking.status === 'refused' || booking.status === 'unsure'
    const isAbandoned = booking.status === 'booked' && phaseOf(order.status) === 'void'
    const told = booking.is_outdated
      ? { cod: order.cod, recipient: recipientDigest(order), is_outdated: 0 }
      : {}
    const status = isOver || isAbandoned ? 'dropped' : booking.status
    await saveBooking(tx, { ...booking, ...told, status, problem: null })
    return { id: booking.id }
  },
})

export const commandEntries = [book, cancel, sendChange, redeliver, fetchLabel, adopt, dismiss] as const
