import { isLive } from '@shared/carriers/bookings'
import { type Message, refusal } from '@shared/failure'
import { dropStoppedJobs } from '../connections/outbox'
import { naturalId } from '../engine/ids'
import { prepared } from '../engine/prepared'
import { forKeys, saveRows } from '../engine/rows'
import type { Order } from '../orders/tables'
import type { Db } from '../tables'
import type { Booking } from './tables'

export function findBooking(db: Db, id: string): Promise<Booking | undefined> {
  return db.selectFrom('bookings').selectAll().where('id', '=', id).executeTakeFirst()
}

export async function requireBooking(db: Db, id: string): Promise<Booking> {
  const booking = await findBooking(db, id)
  if (!booking) throw refusal('errors.changedMeanwhile')
  return booking
}

/** Oldest first. */
export function bookingsOf(db: Db, orderIds: readonly string[]): Promise<Booking[]> {
  return forKeys(orderIds, (ids) =>
    db.selectFrom('bookings').selectAll().where('order_id', 'in', ids).orderBy('at').orderBy('code'),
  )
}

const anyBooking = prepared((db) => db.selectFrom('bookings').select('id').limit(1))

/** Those that are live, or that someone has yet to look at. */
export async function openBookingsOf(db: Db, orderIds: readonly string[]): Promise<Booking[]> {
  // A hub answers this from memory, so a shop that books nothing pays no round trip.
  if (orderIds.length === 0 || !(await anyBooking(db).executeTakeFirst())) return []
  return (await bookingsOf(db, orderIds)).filter((booking) => booking.problem || isLive(booking))
}

/** The only way to write one. */
export async function saveBooking(tx: Db, booking: Booking): Promise<Booking> {
  const isBooked = booking.status === 'booked'
  const is_followed = Number(isBooked && booking.is_followed === 1)
  const is_outdated = Number(is_followed === 1 && booking.is_outdated === 1)
  const needs_attention = Number(booking.problem !== null || (is_outdated === 1 && booking.request === null))
  const saved = { ...booking, is_followed, is_outdated, needs_attention }
  // What it had stopped on is settled with it, and must not be sent again from the activity log.
  if (booking.problem === null) await dropStoppedJobs(tx, booking.connection_id, booking.code)
  await saveRows(tx, 'bookings', [saved], ['order_id', 'code', 'connection_id'])
  return saved
}

export function problemOf(message_code: Message['message_code'], params?: Message['params']): string {
  return JSON.stringify({ message_code, params } satisfies Message)
}

export function recipientDigest(order: Order): string {
  return naturalId(order.bill_full_name, order.bill_phone_number, order.full_address)
}

/** Of all that a carrier must be told again when it changes. */
export function termsDigest(order: Order): string {
  return naturalId(order.cod, recipientDigest(order))
}

export function isOutdated(booking: Booking, order: Order): boolean {
  return booking.cod !== order.cod || booking.recipient !== recipientDigest(order)
}
