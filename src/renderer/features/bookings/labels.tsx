import { bookingStatusText } from '@shared/carriers/booking-texts'
import type { BookingStatus } from '@shared/carriers/bookings'
import type { ReactElement } from 'react'
import type { ResultOf } from '../../app/api'
import { useTranslator } from '../../app/translator'
import { Badge, type Tone } from '../../ui/labels'

export type BookingRow = ResultOf<'bookings.ofOrder'>[number]

const TONES: Record<BookingStatus, Tone> = {
  queued: 'moving',
  booked: 'good',
  refused: 'bad',
  unsure: 'warn',
  canceled: 'plain',
  dropped: 'plain',
}

export function BookingBadge({ booking }: { booking: BookingRow }): ReactElement {
  return (
    <Badge tone={booking.request ? 'moving' : TONES[booking.status]}>
      {bookingStatusText(booking, useTranslator())}
    </Badge>
  )
}
