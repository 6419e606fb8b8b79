import type { Day, DayRange } from '@shared/dates'
import { useTranslator } from './translator'

// Days as the shop writes them, for code that has no translator at hand.

export function formatDay(day: Day): string {
  return useTranslator.getState().day(day)
}

export function formatRange(range: Required<DayRange>): string {
  return useTranslator.getState().dayRange(range)
}

export function parseDay(text: string): Day | null {
  return useTranslator.getState().parseDay(text)
}
