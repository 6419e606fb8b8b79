import type { Day } from '@shared/dates'
import { fieldRefusal } from '@shared/failure'
import { BASE_TIER, type PriceList, type Tier } from '@shared/price-lists'
import { formatDay, parseDay } from '../../app/days'

const RATE_PER_PERCENT = 100

export const RULES = ['none', 'percent_off', 'amount_off', 'percent_on', 'amount_on'] as const

export interface TierValues {
  key: number
  min_quantity: number
  rule: (typeof RULES)[number]
  /** A percentage or an amount, as the rule says. */
  off: number
}

type ListFields = Omit<PriceList, 'id'>
export type ListValues = Omit<ListFields, 'tiers' | 'starts_on' | 'ends_on'> & {
  tiers: TierValues[]
  starts_on: string
  ends_on: string
}

function tierValues({ key, min_quantity, is_rate, off }: Tier): TierValues {
  const rule = off === 0 ? 'none' : (`${is_rate ? 'percent' : 'amount'}_${off > 0 ? 'off' : 'on'}` as const)
  return { key, min_quantity, rule, off: Math.abs(off) / (is_rate ? RATE_PER_PERCENT : 1) }
}

export function valuesOf(list: PriceList | undefined): ListValues {
  return {
    name: list?.name ?? '',
    tiers: list?.tiers.map(tierValues) ?? [{ key: BASE_TIER, min_quantity: 0, rule: 'none', off: 0 }],
    round_to: list?.round_to ?? 0,
    starts_on: list?.starts_on ? formatDay(list.starts_on) : '',
    ends_on: list?.ends_on ? formatDay(list.ends_on) : '',
    is_active: list?.is_active ?? true,
    is_for_everyone: list?.is_for_everyone ?? false,
    sources: list?.sources ?? [],
    warehouse_ids: list?.warehouse_ids ?? [],
  }
}

function toTier({ key, min_quantity, rule, off }: TierValues, index: number): Tier {
  if (rule === 'none') return { key, min_quantity, is_rate: true, off: 0 }
  if (off < 0) throw fieldRefusal(`tiers.${index}.off`, 'errors.atLeast', { limit: 0 })
  const is_rate = rule.startsWith('percent')
  const size = Math.round(off * (is_rate ? RATE_PER_PERCENT : 1))
  return { key, min_quantity, is_rate, off: rule.endsWith('off') ? size : 0 - size }
}

function typedDay(values: ListValues, field: 'starts_on' | 'ends_on'): Day | null {
  const text = values[field].trim()
  const day = text ? parseDay(text) : null
  if (text && !day) throw fieldRefusal(field, 'priceLists.errors.notADay')
  return day
}

export function toListFields(values: ListValues): ListFields {
  return {
    ...values,
    tiers: values.tiers.map(toTier),
    starts_on: typedDay(values, 'starts_on'),
    ends_on: typedDay(values, 'ends_on'),
  }
}
