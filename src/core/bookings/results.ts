import { BOOKING_REQUESTS, isGivenUp, isRemark, NEWS_STATES, type NewsState } from '@shared/carriers/bookings'
import { phaseOf } from '@shared/order-status'
import { z } from 'zod'
import { carrierColumns } from '../carriers/choose'
import { recordState } from '../carriers/record-state'
import { blankShipment, hasCode, saveShipments, shipmentsOf } from '../carriers/shipment-store'
import type { CommandContext } from '../engine/context'
import { command } from '../engine/entries'
import { Amount, Code, Id, Said, text } from '../engine/fields'
import { saveRows } from '../engine/rows'
import { isInShop } from '../labels/fingerprint'
import { editOrder } from '../orders/edits'
import { requireOrder } from '../orders/store'
import { requireParcel } from '../reconciliation/parcels'
import type { Db } from '../tables'
import { followOrder } from './follow'
import { askForLabel, askToCancel } from './requests'
import { isOutdated, problemOf, requireBooking, saveBooking } from './store'
import type { Booking } from './tables'

// What carriers answer. Each of these may be said twice.

const FROM_CARRIER = { kind: 'online', needs: 'admin' } as const
const ENDS: readonly NewsState[] = ['delivered', 'returned', 'canceled', 'lost']

const Waybill = z.strictObject({
  tracking: Code.min(1),
  fee: Amount.nullable().default(null),
  sort_code: Code.default(''),
})

/** Reconciliation judges what the carrier charges against this. */
async function saveQuote(tx: Db, { order_id, payer, fee }: Booking, isBooked: boolean): Promise<void> {
  if (fee === null || payer !== 'shop') return
  const { carriage } = await requireParcel(tx, order_id)
  if (isBooked || carriage.quote === fee)
    await saveRows(tx, 'order_carriage', [{ ...carriage, quote: isBooked ? fee : null }])
}

/** A shipment that staff have removed takes no news. */
async function tellShipment(
  tx: Db,
  context: CommandContext,
  booking: Booking,
  news: Omit<News, 'tracking'>,
): Promise<void> {
  const { order } = await requireOrder(tx, booking.order_id)
  const shipment = (await shipmentsOf(tx, order)).find((one) => hasCode(one, booking.tracking))
  if (!shipment) return
  const happened_at = new Date(Math.min(news.at ?? context.now, context.now)).toISOString()
  const said = {
    order_id: order.id,
    tracking: shipment.tracking,
    state: news.state,
    note: news.note,
    happened_at,
  }
  await recordState.run(tx, said, context)
}

export async function markBooked(
  tx: Db,
  context: CommandContext,
  before: Booking,
  { tracking, fee, sort_code }: z.output<typeof Waybill>,
): Promise<Booking> {
  if (before.tracking) {
    // A webhook can overtake the answer that states the fee.
    if (before.fee !== null || fee === null || before.status !== 'booked') return before
    await saveQuote(tx, { ...before, fee }, true)
    return saveBooking(tx, { ...before, fee })
  }
  const booking: Booking = { ...before, status: 'booked', tracking, fee, problem: null, is_followed: 1 }
  const { order } = await requireOrder(tx, booking.order_id)
  const shipments = await shipmentsOf(tx, order)
  const isOnOrder = shipments.some((one) => hasCode(one, tracking))
  // The shop gave up on it while the carrier's answer was on its way.
  if (!isOnOrder && (isGivenUp(before) || phaseOf(order.status) === 'void'))
    return askToCancel(tx, context, booking)

  const { partner_id } = booking
  const kept = order.partner_id === partner_id ? order : { partner_id }
  const carrier = await carrierColumns(tx, context.shop, kept, order)
  const shipment = {
    ...blankShipment(order, shipments, tracking),
    partner_id,
    carrier_name: carrier.carrier_name,
  }
  const change = { field: 'tracking', from: null, to: tracking }
  const shown = isOnOrder
    ? order
    : await saveShipments(tx, context, order, [...shipments, shipment], { change })
  if (hasCode(shown, tracking))
    await editOrder(tx, context, shown, { ...carrier, sort_code: sort_code || shown.sort_code })
  // Dated when it was asked for, so that none of the carrier's own news can seem older.
  await tellShipment(tx, context, booking, { state: 'request_received', at: booking.at, note: '' })
  await saveQuote(tx, booking, true)
  return isInShop(order) ? askForLabel(tx, context, booking) : saveBooking(tx, booking)
}

const recordBooked = command({
  ...FROM_CARRIER,
  name: 'bookings.recordBooked',
  input: Waybill.extend({ id: Id }),
  async run(tx, { id, ...waybill }, context) {
    const booking = await markBooked(tx, context, await requireBooking(tx, id), waybill)
    return { status: booking.status }
  },
})

const recordUnbooked = command({
  ...FROM_CARRIER,
  name: 'bookings.recordUnbooked',
  input: z.strictObject({ id: Id, status: z.enum(['refused', 'unsure']), problem: Said }),
  async run(tx, { id, status, problem }) {
    const booking = await requireBooking(tx, id)
    // Even one that the shop has given up needs a person, if the carrier may have it.
    if (!booking.tracking && (status === 'unsure' || !isGivenUp(booking))) {
      const next = isGivenUp(booking) || booking.status === 'unsure' ? booking.status : status
      await saveBooking(tx, { ...booking, status: next, problem: JSON.stringify(problem) })
    }
    return { id }
  },
})

const recordNoLabel = command({
  ...FROM_CARRIER,
  name: 'bookings.recordNoLabel',
  input: z.strictObject({ id: Id, problem: Said }),
  async run(tx, { id, problem }) {
    const booking = await requireBooking(tx, id)
    if (booking.status === 'booked' && booking.label === 'waiting') {
      await saveBooking(tx, {
        ...booking,
        label: 'failed',
        problem: booking.problem ?? JSON.stringify(problem),
      })
    }
    return { id }
  },
})

async function markCanceled(tx: Db, booking: Booking, problem: string | null): Promise<Booking> {
  await saveQuote(tx, booking, false)
  return saveBooking(tx, { ...booking, status: 'canceled', request: null, problem })
}

/** The carrier has done what it was asked, or with a `problem`, has not. */
const recordAnswer = command({
  ...FROM_CARRIER,
  name: 'bookings.recordAnswer',
  input: z.strictObject({
    id: Id,
    request: z.enum(BOOKING_REQUESTS),
    count: z.int(),
    problem: Said.optional(),
    /** For a change: what the carrier now has. */
    terms: z.strictObject({ cod: Amount, recipient: Id, fingerprint: Id }).optional(),
  }),
  async run(tx, { id, request, count, problem, terms }, context) {
    const before = await requireBooking(tx, id)
    const isLatest = count === before.request_count
    if (before.status !== 'booked' || (isLatest && before.request === null)) return { id }
    const booking = { ...before, request: isLatest ? null : before.request }
    if (problem) {
      await saveBooking(tx, { ...booking, problem: isLatest ? JSON.stringify(problem) : booking.problem })
    } else if (request === 'cancel') {
      await tellShipment(tx, context, await markCanceled(tx, booking, null), { state: 'canceled', note: '' })
    } else if (request === 'redeliver') {
      await tellShipment(tx, context, await saveBooking(tx, booking), { state: 'redelivery_asked', note: '' })
    } else {
      const found = await requireOrder(tx, booking.order_id)
      const changed = { ...booking, ...terms }
      changed.is_outdated = Number(isOutdated(changed, found.order))
      const saved = isInShop(found.order)
        ? await askForLabel(tx, context, changed)
        : await saveBooking(tx, changed)
      await followOrder(tx, context, saved, found)
    }
    return { id }
  },
})

const News = z.strictObject({
  tracking: Code.min(1),
  state: z.enum(NEWS_STATES),
  at: z.int().min(0).optional(),
  note: text(500),
})
type News = z.output<typeof News>

async function takeNews(tx: Db, context: CommandContext, before: Booking, news: News): Promise<Booking> {
  const { state } = news
  const at = Math.min(news.at ?? context.now, context.now)
  // Its booking is already in the history.
  if (state !== 'request_received') await tellShipment(tx, context, before, news)
  const isLate = at < (before.news_at ?? 0)
  if (before.status !== 'booked' || !before.is_followed || (isLate && !ENDS.includes(state))) return before
  const booking = { ...before, news_state: state, news_at: at, is_followed: Number(!ENDS.includes(state)) }
  if (state === 'canceled') {
    const wasAsked =
      before.request === 'cancel' ||
      phaseOf((await requireOrder(tx, before.order_id)).order.status) === 'void'
    return markCanceled(
      tx,
      booking,
      wasAsked ? null : problemOf('bookings.problems.canceledByCarrier', { detail: news.note }),
    )
  }
  const isTrouble = isRemark(state) && state !== 'other' && state !== 'redelivery_asked'
  if (isTrouble)
    return saveBooking(tx, {
      ...booking,
      problem: problemOf(`bookings.problems.${state}`, { detail: news.note }),
    })
  // A pickup that failed, or a label that never came, is over once the parcel has left.
  const isOver =
    state !== 'request_received' &&
    state !== 'other' &&
    (before.news_state === 'pickup_failed' || before.label === 'failed')
  return saveBooking(
    tx,
    isOver
      ? { ...booking, problem: null, label: before.label === 'failed' ? 'none' : before.label }
      : booking,
  )
}

/** Oldest first. News of a booking whose answer was lost also brings its tracking code. */
const recordNews = command({
  ...FROM_CARRIER,
  name: 'bookings.recordNews',
  input: z.strictObject({ id: Id, news: z.array(News).min(1).max(200) }),
  async run(tx, { id, news }, context) {
    let booking = await requireBooking(tx, id)
    for (const one of news) {
      booking = await markBooked(tx, context, booking, { tracking: one.tracking, fee: null, sort_code: '' })
      if (hasCode(booking, one.tracking)) booking = await takeNews(tx, context, booking, one)
    }
    return { status: booking.status }
  },
})

export const resultEntries = [recordBooked, recordUnbooked, recordNoLabel, recordAnswer, recordNews] as const
