import { addDays, businessDate, fromWallClock, MINUTE_MS } from '@shared/dates'
import { fieldRefusal } from '@shared/failure'
import { useSession } from '../../app/session'
import { useTranslator } from '../../app/translator'

const TYPED_TIME = /^(?:(\S+)\s+)??(\d{1,2})(?:[:h](\d\d)?)?\s*([ap]m)?$/i

/**
 * Reads `14:30`, `9h`, `2:30 PM` or a day before any of them, on the shop's clock. A time alone is the nearest one on
 * the side that the field asks for. Empty text is undefined, and anything else is refused beside the field.
 */
export function useTypedTime(side: 'ahead' | 'behind'): (text: string, field: string) => number | undefined {
  const { parseDay } = useTranslator()
  const { timezone } = useSession().shop
  return (text, field) => {
    if (!text.trim()) return undefined
    const [isTime, typedDay, hours = '', minutes = '00', half] = TYPED_TIME.exec(text.trim()) ?? []
    const now = Date.now()
    const day = typedDay ? parseDay(typedDay) : businessDate(now, timezone)
    const hour = half ? (Number(hours) % 12) + (half.toLowerCase() === 'pm' ? 12 : 0) : Number(hours)
    if (!isTime || !day || Number(hours) > (half ? 12 : 23) || Number(minutes) > 59)
      throw fieldRefusal(field, 'calls.errors.typeATime')
    const on = (one: string): number =>
      fromWallClock(new Date(`${one}T${String(hour).padStart(2, '0')}:${minutes}Z`), timezone)
    const at = on(day)
    // This very minute counts as either side.
    const isOnItsSide = side === 'ahead' ? at > now - MINUTE_MS : at <= now
    if (isOnItsSide) return at
    if (typedDay)
      throw fieldRefusal(field, side === 'ahead' ? 'calls.errors.inThePast' : 'calls.errors.inTheFuture')
    return on(addDays(day, side === 'ahead' ? 1 : -1))
  }
}
