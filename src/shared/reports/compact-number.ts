import { formatDecimal, type Separators } from '../decimal'

const SUFFIXES = ['', 'k', 'M', 'G', 'T', 'P', 'E']
const PLACES = 2

/** 1,250,000 as `1.25M`, for a chart's axis. */
export function compactNumber(value: number, separators: Separators): string {
  const hundredths = (power: number): number => Math.round((value / 1000 ** power) * 10 ** PLACES)
  const fitting = SUFFIXES.findIndex((_, power) => Math.abs(hundredths(power)) < 1000 * 10 ** PLACES)
  const power = fitting === -1 ? SUFFIXES.length - 1 : fitting
  return formatDecimal(hundredths(power), separators, PLACES, 'trim') + SUFFIXES[power]
}
