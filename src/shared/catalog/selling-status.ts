import { sum } from '../arithmetic'

export const SELLING_STATUSES = ['star', 'normal', 'bad', 'none'] as const
export type SellingStatus = (typeof SELLING_STATUSES)[number]

export const SALES_DAYS = 30

export interface Sales {
  sold: number
  selling_status: SellingStatus
}

export const NO_SALES: Sales = { sold: 0, selling_status: 'none' }

/** Rates each against the average of all that sold: twice that or more is fast, and under half of it slow. */
export function rateSales(soldMilli: ReadonlyMap<string, number>): (milli: number) => SellingStatus {
  const total = sum([...soldMilli.values()], (milli) => milli)
  return (milli) => {
    const share = milli * soldMilli.size
    if (share >= 2 * total) return 'star'
    return 2 * share < total ? 'bad' : 'normal'
  }
}
