import { abilitiesOf, type BookingRequest, type Consignment } from '@shared/carriers/bookings'
import { cancelUntriedJob, enqueueJobs } from '../connections/outbox'
import { type CommandContext, stamp } from '../engine/context'
import { naturalId } from '../engine/ids'
import { fingerprint } from '../labels/fingerprint'
import type { Order, OrderWithItems } from '../orders/tables'
import type { Db } from '../tables'
import { consignmentOf, lackOf } from './consignment'
import { bookingsOf, problemOf, recipientDigest, saveBooking, termsDigest } from './store'
import type { Booking } from './tables'

// Whatever is asked of a carrier is queued here, in the transaction that decides it.

/** Ninja Van takes codes of 18 characters. */
const MARK_LENGTH = 5

/** What the carrier will have, once it has taken a consignment. */
type Terms = Pick<Booking, 'cod' | 'recipient' | 'fingerprint'>

export interface BookPayload {
  booking_id: string
  consignment: Consignment
}

export interface RequestPayload {
  booking_id: string
  /** The booking's count of requests with this one. */
  count: number
}

export type ChangePayload = BookPayload & RequestPayload & { terms: Terms }

function termsOf(found: OrderWithItems): Terms {
  return { cod: found.order.cod, recipient: recipientDigest(found.order), fingerprint: fingerprint(found) }
}

/** Every shop counts its orders from the same number, and a carrier answers a code that it knows with the parcel that has it. */
function codeFor({ id, display_id }: Order, earlierCount: number): string {
  const digest = Number.parseInt(naturalId(id, earlierCount).slice(-12), 16)
  return `${display_id}-${digest.toString(36).toUpperCase().slice(-MARK_LENGTH)}`
}

/** An order's jobs run in the order given, so a cancellation never overtakes its booking. */
function enqueue(
  tx: Db,
  context: CommandContext,
  booking: Booking,
  type: string,
  payload: object,
): Promise<unknown> {
  const { id, connection_id, code, order_id, request_count } = booking
  const job = { connection_id, type: `bookings.${type}`, key: `${id} ${request_count}`, payload }
  return enqueueJobs(tx, context, [{ ...job, subject: code, subject_id: order_id }])
}

/** For an order that nothing excludes. One that lacks something is refused here, and waits for a person like any other. */
export async function startBooking(
  tx: Db,
  context: CommandContext,
  found: OrderWithItems,
  connection: { id: string; service: string },
  service_code = '',
): Promise<Booking> {
  const { order } = found
  const earlier = await bookingsOf(tx, [order.id])
  for (const booking of earlier.filter(
    ({ status, problem }) => status === 'refused' || (problem && status === 'canceled'),
  )) {
    await saveBooking(tx, {
      ...booking,
      status: booking.tracking ? booking.status : 'dropped',
      problem: null,
    })
  }
  const code = codeFor(order, earlier.length)
  const booking: Booking = {
    id: naturalId('booking', order.id, code),
    order_id: order.id,
    connection_id: connection.id,
    service: connection.service,
    partner_id: abilitiesOf(connection.service).partner_id,
    code,
    service_code,
    status: 'queued',
    tracking: null,
    fee: null,
    payer: order.carriage_payer,
    ...termsOf(found),
    last_sent: termsDigest(order),
    is_outdated: 0,
    request: null,
    request_count: 0,
    label: 'none',
    problem: null,
    needs_attention: 0,
    is_followed: 0,
    news_state: null,
    news_at: null,
    ...stamp(context),
  }
  const consignment = await consignmentOf(tx, context.shop, found, { code, service: service_code })
  const lack = lackOf(context.shop, consignment)
  if (lack)
    return saveBooking(tx, {
      ...booking,
      status: 'refused',
      problem: problemOf(`bookings.obstacles.${lack}`),
    })
  await enqueue(tx, context, booking, 'book', { booking_id: booking.id, consignment })
  return saveBooking(tx, booking)
}

async function ask(
  tx: Db,
  context: CommandContext,
  booking: Booking,
  request: BookingRequest,
  more: object = {},
): Promise<Booking> {
  const count = booking.request_count + 1
  const asked = await saveBooking(tx, { ...booking, request, request_count: count, problem: null })
  await enqueue(tx, context, asked, request, { booking_id: booking.id, count, ...more })
  return asked
}

/** One that has no waybill yet ends here. If the carrier turns out to have made one, that is cancelled then. */
export async function askToCancel(tx: Db, context: CommandContext, booking: Booking): Promise<Booking> {
  if (booking.tracking) return ask(tx, context, booking, 'cancel')
  const job = { connection_id: booking.connection_id, type: 'bookings.book', key: `${booking.id} 0` }
  await cancelUntriedJob(tx, context.now, job)
  return saveBooking(tx, { ...booking, status: 'canceled', problem: null })
}

export function askToRedeliver(tx: Db, context: CommandContext, booking: Booking): Promise<Booking> {
  return ask(tx, context, booking, 'redeliver')
}

export async function askToChange(
  tx: Db,
  context: CommandContext,
  booking: Booking,
  found: OrderWithItems,
): Promise<Booking> {
  const consignment = await consignmentOf(tx, context.shop, found, {
    code: booking.code,
    service: booking.service_code,
  })
  const sent = { ...booking, last_sent: termsDigest(found.order) }
  const lack = lackOf(context.shop, consignment)
  if (lack) return saveBooking(tx, { ...sent, problem: problemOf(`bookings.obstacles.${lack}`) })
  // Who pays the carriage was fixed at booking.
  const payload = { consignment: { ...consignment, payer: booking.payer }, terms: termsOf(found) }
  return ask(tx, context, sent, 'change', payload)
}

/** It is outside the order's queue, so that a label which is slow to come holds up no cancellation. */
export async function askForLabel(tx: Db, context: CommandContext, booking: Booking): Promise<Booking> {
  if (!abilitiesOf(booking.service).hasLabel) return saveBooking(tx, booking)
  const { id, connection_id, code } = booking
  await enqueueJobs(tx, context, [
    {
      connection_id,
      type: 'bookings.label',
      key: id,
      subject: code,
      payload: { booking_id: id },
      whenKnown: 'again',
    },
  ])
  return saveBooking(tx, { ...booking, label: 'waiting' })
}
