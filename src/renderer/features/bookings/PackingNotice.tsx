import { bookingWarning, carrierOf } from '@shared/carriers/booking-texts'
import type { ReactElement } from 'react'
import { useRead } from '../../app/api'
import { useTranslator } from '../../app/translator'

/** Tells a packer, before the last scan, that what prints will not be the carrier's label for the order as it is. */
export function PackingNotice({ orderId }: { orderId: string }): ReactElement | null {
  const translator = useTranslator()
  const [booking] = useRead('bookings.ofOrder', { order_id: orderId }).data ?? []
  if (!booking) return null
  const isComing = booking.status === 'queued' || booking.request === 'change' || booking.label === 'waiting'
  const warning = bookingWarning(booking, translator)
  const text = warning || (isComing && translator.t('bookings.labelComing', { name: carrierOf(booking) }))
  return text ? (
    <div className={`notice pack-notice ${warning ? 'tone-bad' : 'tone-warn'}`}>{text}</div>
  ) : null
}
