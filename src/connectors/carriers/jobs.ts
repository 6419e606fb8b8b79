import type { BookPayload, ChangePayload, RequestPayload } from '@core/bookings/requests'
import { findBooking } from '@core/bookings/store'
import type { Booking } from '@core/bookings/tables'
import { type BookingRequest, type Consignment, isGivenUp } from '@shared/carriers/bookings'
import type { Message } from '@shared/failure'
import { z } from 'zod'
import { ConnectorFault, fault, notYet } from '../frame/faults'
import { type JobType, jobType, type Trouble, type Work } from '../frame/types'
import { isRefusal, messageOf } from '../trouble'
import { toParcel } from './addresses'
import { AlreadyBooked, type Booked, type CarrierConnector, type Held } from './carrier'

export type CarrierWork = Work<CarrierConnector>

/** A carrier may take a moment to know of a parcel that it has just booked. */
const LABEL_PATIENCE_MS = 60_000
const LABEL_RETRY_MS = 10_000

/** Payloads are written by this program's own commands. */
const ofBooking = <Payload>(): z.ZodType<Payload> =>
  z.custom<Payload>((payload) => z.object({ booking_id: z.string() }).safeParse(payload).success)

type Outcome = { booked: Booked } | { unsure: Message } | { isSkipped: true }

async function heldOf(work: CarrierWork, id: string): Promise<(Booking & Held) | undefined> {
  const booking = await work.read((db) => findBooking(db, id))
  return booking?.status === 'booked' && booking.tracking
    ? { ...booking, tracking: booking.tracking }
    : undefined
}

function unsure({ connection }: CarrierWork, detail: string): Outcome {
  return { unsure: { message_code: 'bookings.problems.unsure', params: { name: connection.name, detail } } }
}

/** A refusal here does not say that the carrier lacks the parcel. */
async function orUnsure(
  work: CarrierWork,
  step: () => Promise<Outcome | undefined>,
): Promise<Outcome | undefined> {
  try {
    return await step()
  } catch (error) {
    if (isRefusal(error)) return unsure(work, error.detail)
    throw error
  }
}

async function find(work: CarrierWork, code: string): Promise<Outcome | undefined> {
  const booked = await work.connector.find?.(work, code)
  return booked && { booked }
}

async function book(work: CarrierWork, { booking_id, consignment }: BookPayload): Promise<Outcome> {
  const { connector } = work
  const booking = await work.read((db) => findBooking(db, booking_id))
  // One that was tried and cannot be looked up is sent even so: only the answer can tell what to cancel.
  if (!booking || booking.tracking || (isGivenUp(booking) && connector.find)) return { isSkipped: true }
  try {
    return { booked: await connector.book(work, await toParcel(work, connector.addresses, consignment)) }
  } catch (error) {
    if (!(error instanceof AlreadyBooked)) throw error
    const found = await orUnsure(work, () => find(work, consignment.code))
    if (!found && connector.find) throw fault('unknown', error.message)
    return found ?? unsure(work, error.message)
  }
}

/** For a booking whose answer states no fee. Failing to get one must not hold up the parcel. */
async function quotedFee(work: CarrierWork, consignment: Consignment): Promise<number | undefined> {
  const { connector } = work
  try {
    const offers =
      (await connector.quote?.(work, await toParcel(work, connector.addresses, consignment))) ?? []
    const chosen = offers.find(({ service }) => service === consignment.service)
    return (chosen ?? (offers.length === 1 ? offers[0] : undefined))?.fee
  } catch (error) {
    if (error instanceof ConnectorFault) return undefined
    throw error
  }
}

const booking = jobType<CarrierConnector, BookPayload, Outcome>({
  name: 'bookings.book',
  label: 'bookings.jobs.book',
  payload: ofBooking(),
  send: book,
  // A carrier that cannot be asked refuses our code the second time, so sending again is how to ask it.
  lookUp: (work, payload) =>
    orUnsure(work, () => (work.connector.find ? find(work, payload.consignment.code) : book(work, payload))),
  async done(work, { booking_id: id, consignment }, outcome) {
    if ('unsure' in outcome)
      await work.call('bookings.recordUnbooked', { id, status: 'unsure', problem: outcome.unsure })
    if (!('booked' in outcome)) return
    const { tracking, sort_code, fee = await quotedFee(work, consignment) } = outcome.booked
    await work.call('bookings.recordBooked', { id, tracking, fee, sort_code: sort_code?.slice(0, 100) })
  },
  failed(work, { booking_id: id }, trouble) {
    const isUnsent =
      trouble.problem === 'refused' || String(trouble.failure?.message_code).startsWith('bookings.problems.')
    const problem = messageOf(work, trouble)
    return work.call('bookings.recordUnbooked', { id, status: isUnsent ? 'refused' : 'unsure', problem })
  },
})

/** Asking twice for any of these leaves the parcel as asking once does. */
function request<Payload extends RequestPayload & Partial<Pick<ChangePayload, 'terms'>>>(
  name: BookingRequest,
  carryOut: (work: CarrierWork, held: Booking & Held, payload: Payload) => Promise<unknown> | undefined,
): JobType {
  const answer = (
    work: CarrierWork,
    { booking_id: id, count, terms }: Payload,
    trouble?: Trouble,
  ): Promise<unknown> =>
    work.call('bookings.recordAnswer', {
      id,
      request: name,
      count,
      terms,
      problem: trouble && messageOf(work, trouble),
    })
  return jobType<CarrierConnector, Payload, void>({
    name: `bookings.${name}`,
    label: `bookings.jobs.${name}`,
    payload: ofBooking(),
    repeatsSafely: true,
    async send(work, payload) {
      const held = await heldOf(work, payload.booking_id)
      if (held) await carryOut(work, held, payload)
    },
    done: (work, payload) => answer(work, payload),
    failed: answer,
  })
}

const cancel = request('cancel', async (work, held) => {
  try {
    await work.connector.cancel(work, held)
  } catch (error) {
    // It refuses to cancel what is cancelled, as after a try whose answer was lost.
    const news = isRefusal(error) ? await work.connector.track?.(work, [held]) : undefined
    if (!news?.some(({ state }) => state === 'canceled')) throw error
  }
})

const change = request<ChangePayload>('change', async (work, held, { consignment, terms }) => {
  const { connector } = work
  // A change that was refused may have gone through in part, so what seems unchanged is sent too when nothing else is.
  const isSame = terms.cod === held.cod && terms.recipient === held.recipient
  const changed = {
    cod: isSame || terms.cod !== held.cod,
    recipient: isSame || terms.recipient !== held.recipient,
  }
  await connector.change?.(work, held, await toParcel(work, connector.addresses, consignment), changed)
})

const redeliver = request('redeliver', (work, held) => work.connector.redeliver?.(work, held))

const label = jobType<CarrierConnector, { booking_id: string }, void>({
  name: 'bookings.label',
  label: 'bookings.jobs.label',
  payload: ofBooking(),
  repeatsSafely: true,
  async send(work, { booking_id }) {
    const held = await heldOf(work, booking_id)
    const file =
      held &&
      (await work.connector.label?.(work, held).catch((error: unknown) => {
        throw isRefusal(error) && work.now() < held.at + LABEL_PATIENCE_MS ? notYet(LABEL_RETRY_MS) : error
      }))
    if (!held || !file) return
    const { order_id, tracking, fingerprint } = held
    const content = file.bytes.toString('base64')
    const origin = work.connection.name
    await work.call('waybills.keepFile', {
      order_id,
      tracking,
      fingerprint,
      origin,
      media: file.media,
      content,
    })
  },
  failed: (work, { booking_id: id }, trouble) =>
    work.call('bookings.recordNoLabel', { id, problem: messageOf(work, trouble) }),
})

export const bookingJobs = [booking, cancel, change, redeliver, label]
