import './bookings.css'
import { bookingWarning, carrierOf } from '@shared/carriers/booking-texts'
import { Can } from '@shared/permissions'
import type { ReactElement } from 'react'
import { useMay } from '../../app/session'
import { useTranslator } from '../../app/translator'
import { CarrierName } from '../carriers/carrier'
import { BookingActions } from './BookingActions'
import { useCarrierConnections } from './connected'
import { BookingBadge, type BookingRow } from './labels'
import { holdUp } from './waiting'

/** How a booking stands, and what can be done about it. It goes inside its shipment's card, once it has one. */
export function BookingFacts({ booking }: { booking: BookingRow }): ReactElement {
  const translator = useTranslator()
  const { t } = translator
  const mayBook = useMay(Can.SendToCarriers)
  const connection = useCarrierConnections().find(({ id }) => id === booking.connection_id)
  const { status, request, label, fee, payer } = booking
  const isBooked = status === 'booked'
  const isWaiting = status === 'queued' || request !== null || (isBooked && label === 'waiting')
  const warning = bookingWarning(booking, translator)
  const hold = isWaiting && holdUp(connection, t)
  const facts = [
    fee !== null && t(payer === 'shop' ? 'bookings.fee' : 'bookings.feeByBuyer', { amount: fee }),
    request
      ? t(`bookings.requests.${request}`)
      : label !== 'none' && !booking.is_outdated && t(`bookings.labels.${label}`),
  ].filter(Boolean)
  return (
    <div className="booking-facts">
      {isBooked && facts.length > 0 && <span className="muted">{facts.join(' · ')}</span>}
      {warning && <div className="notice tone-bad">{warning}</div>}
      {hold && <div className="notice tone-warn">{hold}</div>}
      {mayBook && <BookingActions booking={booking} />}
    </div>
  )
}

/** For a booking that has no shipment on the order. */
export function BookingCard({ booking }: { booking: BookingRow }): ReactElement {
  const name = carrierOf(booking)
  return (
    <article className="shipment" aria-label={name}>
      <div className="shipment-heading">
        <CarrierName partner_id={booking.partner_id} carrier_name={name} />
        <b className="digits">{booking.tracking}</b>
        <BookingBadge booking={booking} />
      </div>
      <BookingFacts booking={booking} />
    </article>
  )
}
