import type { DayRange } from '../dates'
import type { Translator } from '../translator'

export function daysText({ from, to }: DayRange, { t, day }: Translator): string {
  const ends = [from && `${t('common.dates.from')} ${day(from)}`, to && `${t('common.dates.to')} ${day(to)}`]
  return ends.filter(Boolean).join(' · ') || t('common.dates.allTime')
}
