import { findService } from '../connectors/catalogue'
import type { Message } from '../failure'
import { messageText } from '../failure-text'
import type { Translator } from '../translator'
import { abilitiesOf, type BookingRequest, type BookingStatus } from './bookings'

interface Shown {
  service: string
  status: BookingStatus
  request: BookingRequest | null
  problem: Message | null
  is_outdated: number
  /** What the carrier has, and what the order says. */
  cod: number
  order_cod: number
}

export function carrierOf({ service }: Pick<Shown, 'service'>): string {
  return findService(service)?.name ?? service
}

export function bookingStatusText({ status, request }: Shown, { t }: Translator): string {
  return request ? t(`bookings.requests.${request}`) : t(`bookings.statuses.${status}`)
}

/** All that a person should know of a booking, or nothing. */
export function bookingWarning(booking: Shown, translator: Translator): string {
  const { t } = translator
  const { problem, cod: held, order_cod: cod } = booking
  const name = carrierOf(booking)
  const isBehind = booking.is_outdated === 1 && booking.request === null
  return [
    isBehind &&
      t(held === cod ? 'bookings.outdated.recipient' : 'bookings.outdated.cod', { name, held, cod }),
    isBehind && !abilitiesOf(booking.service).changes && t('bookings.outdated.rebook'),
    problem && messageText(problem, translator).trim(),
  ]
    .filter(Boolean)
    .join(' ')
}
