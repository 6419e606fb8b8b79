import { scale } from './arithmetic'
import { WHOLE_RATE } from './order-totals'
import { MILLI } from './quantity'

export const COMMISSION_TYPES = ['percent', 'unit', 'level'] as const
/** Which of an order's people earns it. */
export const EARNERS = ['assignee', 'creator', 'marketer'] as const

export interface CommissionLevel {
  /** The least that the order must reach: an amount with `is_revenue`, and otherwise a number of pieces. */
  condition: number
  is_revenue: boolean
  /** In hundredths of a percent with `is_percent`. Otherwise an amount, for each piece with `by_unit`. */
  value: number
  is_percent: boolean
  by_unit: boolean
}

export interface CommissionFormula {
  name: string
  type: (typeof COMMISSION_TYPES)[number]
  /** An amount for each piece, or hundredths of a percent of the revenue. Levels have their own. */
  value: number
  levels: CommissionLevel[]
  /** `revenue` is the least that an order must bring for a level to count. */
  setting: { user_type: (typeof EARNERS)[number]; revenue: number }
  /** An empty list means all. */
  source: number[]
  user_ids: string[]
}

/** An order's goods after discounts, and how many pieces they are. */
export interface Sold {
  revenue: number
  quantity_milli: number
}

function pay(
  { value, is_percent, by_unit }: Omit<CommissionLevel, 'condition' | 'is_revenue'>,
  sold: Sold,
): number {
  if (is_percent) return scale(sold.revenue, value, WHOLE_RATE)
  return by_unit ? scale(value, sold.quantity_milli, MILLI) : value
}

export function commissionOn({ type, value, levels, setting }: CommissionFormula, sold: Sold): number {
  if (type !== 'level')
    return Math.max(0, pay({ value, is_percent: type === 'percent', by_unit: true }, sold))
  if (sold.revenue < setting.revenue) return 0
  const highest = levels
    .filter(
      ({ condition, is_revenue }) => condition <= (is_revenue ? sold.revenue : sold.quantity_milli / MILLI),
    )
    .toSorted((one, other) => one.condition - other.condition)
    .at(-1)
  return highest ? Math.max(0, pay(highest, sold)) : 0
}
