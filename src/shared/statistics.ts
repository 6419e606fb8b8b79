import { DAY_MS, type DayRange } from './dates'
import { CHARGE_KINDS } from './landed-cost'
import { Can } from './permissions'

/** Statistics of a ledger show what its own screen shows, so they need its permission too. */
export const StatisticsCan = {
  Cash: [Can.ViewReports, Can.ManageCashFlow],
  /** Its quantities, too, come from the cost ledger. */
  Purchases: { allOf: [Can.ViewReports, Can.ManageStock, 'confidential'] },
  /** The ledgers do not say whose sale each was, so this page can only show the whole shop. */
  Finance: [Can.ViewReports, Can.ViewFinance, Can.ViewAllReports],
} as const

export const STEPS = ['day', 'month'] as const
export type Step = (typeof STEPS)[number]

const MAX_DAYS_SHOWN_SINGLY = 92

export function fittingStep({ from, to }: DayRange): Step {
  const isShort = from && to && (Date.parse(to) - Date.parse(from)) / DAY_MS < MAX_DAYS_SHOWN_SINGLY
  return isShort ? 'day' : 'month'
}

/** The method of money that is known to be received, but not how. */
export const UNKNOWN_METHOD = 'unknown'

/** The figures of the purchase statistics that have documents behind them. */
export const PURCHASE_FIGURES = ['received', 'returned', 'awaited', ...CHARGE_KINDS] as const
export type PurchaseFigure = (typeof PURCHASE_FIGURES)[number]
