import type { BookingRequest, BookingStatus, LabelState } from '@shared/carriers/bookings'
import type { CarriagePayer } from '@shared/order-details'
import type { Stamp } from '../engine/context'

/** One try at having a connected carrier take an order's parcel. */
export interface Booking extends Stamp {
  id: string
  order_id: string
  connection_id: string
  /** The connected service, and the carrier that it is. */
  service: string
  partner_id: number
  /** The order's number, and a mark that no other booking has. */
  code: string
  /** The carrier's own code for the service that was chosen. */
  service_code: string
  status: BookingStatus
  tracking: string | null
  /** What the carrier said that it would charge. */
  fee: number | null
  payer: CarriagePayer
  /** What the carrier has been told: the amount, and a digest of the recipient. */
  cod: number
  recipient: string
  /** A digest of both as they were last sent, whatever the answer, so that a refused change is not sent for ever. */
  last_sent: string
  /** Of the order that the carrier's label describes. */
  fingerprint: string
  /** The order's COD or recipient is no longer what the carrier has. */
  is_outdated: number
  /** What has been asked of the carrier and not yet answered, and how many things have been asked. */
  request: BookingRequest | null
  request_count: number
  label: LabelState
  /** A `Message` as JSON, until someone has dealt with it. */
  problem: string | null
  needs_attention: number
  /** The parcel has not reached an end, so the carrier is asked about it. */
  is_followed: number
  /** The carrier's latest news. */
  news_state: string | null
  news_at: number | null
}

export interface BookingTables {
  bookings: Booking
}

export const BOOKING_TABLE_CLASSES = { bookings: 'shared' } as const
