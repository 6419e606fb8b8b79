import { scale } from './arithmetic'
import { addMonths, type Day, type DayRange, monthAround, quickRange } from './dates'
import type { Message } from './failure'
import { WHOLE_RATE } from './order-totals'
import { MILLI } from './quantity'

export const COMMISSION_TYPES = ['percent', 'unit', 'level'] as const
/** Which of an order's people earns it. */
export const EARNERS = ['assignee', 'creator', 'confirmer', 'marketer'] as const
/** What a level is judged on: each order, or all that an employee had delivered in a period. */
export const LEVEL_PERIODS = ['order', 'day', 'week', 'month', 'quarter'] as const
export type LevelPeriod = (typeof LEVEL_PERIODS)[number]

/** What counts. An empty list sets no limit; a line counts if its product or one of its categories is listed. */
export interface CommissionFilter {
  product_ids: string[]
  category_ids: string[]
  warehouse_ids: string[]
  /** Only lines that are marked as upsold. */
  is_upsale: boolean
}

export interface CommissionSetting {
  user_type: (typeof EARNERS)[number]
  filter: CommissionFilter
  /** The least revenue at which any level counts. */
  revenue: number
  /** A level's percentage is of the revenue less that least revenue. */
  is_less: boolean
  period: LevelPeriod
}

export const PLAIN_SETTING: CommissionSetting = {
  user_type: 'assignee',
  filter: { product_ids: [], category_ids: [], warehouse_ids: [], is_upsale: false },
  revenue: 0,
  is_less: false,
  period: 'order',
}

export interface CommissionLevel {
  /** The least that the sales must reach: an amount with `is_revenue`, and otherwise a number of pieces. */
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
  setting: CommissionSetting
  /** An empty list means all. */
  source: number[]
  user_ids: string[]
}

/** Goods after discounts, and how many pieces they are. */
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

/** A formula as it is stored, which may be from before some of its settings existed. */
export function formulaFrom<Formula extends CommissionFormula = CommissionFormula>(json: string): Formula {
  const stored: Formula = JSON.parse(json)
  return { ...stored, setting: { ...PLAIN_SETTING, ...stored.setting } }
}

type Reckoning = Pick<CommissionFormula, 'type' | 'value' | 'levels'> & {
  setting: Pick<CommissionSetting, 'revenue' | 'is_less'>
}

export function meetsLevel({ condition, is_revenue }: CommissionLevel, sold: Sold): boolean {
  return is_revenue ? sold.revenue >= condition : sold.quantity_milli >= condition * MILLI
}

export function commissionOn({ type, value, levels, setting }: Reckoning, sold: Sold): number {
  if (sold.quantity_milli <= 0) return 0
  if (type !== 'level')
    return Math.max(0, pay({ value, is_percent: type === 'percent', by_unit: true }, sold))
  if (sold.revenue < setting.revenue) return 0
  const highest = levels
    .filter((level) => meetsLevel(level, sold))
    .toSorted((one, other) => one.condition - other.condition)
    .at(-1)
  const revenue = sold.revenue - (setting.is_less ? setting.revenue : 0)
  return highest ? Math.max(0, pay(highest, { ...sold, revenue })) : 0
}

/** The days that are judged together with this one; undefined for a formula that judges each order. */
export function periodAround({ type, setting }: CommissionFormula, day: Day): Required<DayRange> | undefined {
  if (type !== 'level' || setting.period === 'order') return undefined
  if (setting.period === 'day') return { from: day, to: day }
  if (setting.period !== 'quarter')
    return quickRange(setting.period === 'week' ? 'thisWeek' : 'thisMonth', day)
  const from = addMonths(monthAround(day).from, -((Number(day.slice(5, 7)) - 1) % 3))
  return { from, to: monthAround(addMonths(from, 2)).to }
}

/** By field, why a formula cannot be saved. The editor shows them as they are typed, and the command refuses by them. */
export function formulaProblems({ type, value, levels, setting }: Reckoning): Record<string, Message> {
  const problems: Record<string, Message> = {}
  function judgeValue(field: string, figure: number, isPercent: boolean): void {
    if (isPercent && (figure < 0 || figure > WHOLE_RATE || !Number.isInteger(figure)))
      problems[field] = { message_code: 'selling.tax.notARate' }
    else if (figure < 0) problems[field] = { message_code: 'errors.atLeast', params: { limit: 0 } }
  }
  if (type !== 'level') {
    judgeValue('value', value, type === 'percent')
    return problems
  }
  if (levels.length === 0) problems.levels = { message_code: 'rewards.commission.noLevels' }
  judgeValue('setting.revenue', setting.revenue, false)
  if (setting.is_less && !(setting.revenue > 0 && levels.some((level) => level.is_percent)))
    problems['setting.revenue'] = { message_code: 'rewards.commission.nothingToTakeOff' }
  for (const [place, level] of levels.entries()) {
    judgeValue(`levels.${place}.value`, level.value, level.is_percent)
    judgeValue(`levels.${place}.condition`, level.condition, false)
    const clashes = ({ condition, is_revenue }: CommissionLevel): boolean =>
      condition === level.condition || is_revenue !== level.is_revenue
    if (levels.slice(0, place).some(clashes))
      problems[`levels.${place}.condition`] = { message_code: 'rewards.commission.levelsClash' }
  }
  return problems
}
