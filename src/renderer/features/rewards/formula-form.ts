import {
  type CommissionFormula,
  type CommissionLevel,
  formulaProblems,
  PLAIN_SETTING,
} from '@shared/commission'
import type { Message } from '@shared/failure'
import type { ResultOf } from '../../app/api'
import { toPercent } from '../selling/tax-rate'

export type ListedFormula = ResultOf<'commission.formulas'>[number]

export const PAYS = ['percent', 'unit', 'order'] as const

/** An amount and a percentage are typed apart, so that changing how it is paid never reads one as the other. */
interface Pay {
  amount: number
  percent: number
}

export interface Values
  extends Pick<ListedFormula, 'name' | 'type' | 'setting' | 'source' | 'user_ids' | 'products'>,
    Pay {
  is_revenue: boolean
  levels: (Pay & { condition: number; pay: (typeof PAYS)[number] })[]
}

export const BLANK_LEVEL: Values['levels'][number] = { condition: 0, pay: 'percent', amount: 0, percent: 0 }

function typed(value: number, isPercent: boolean): Pay {
  return isPercent ? { amount: 0, percent: toPercent(value) } : { amount: value, percent: 0 }
}

/** A rate finer than a hundredth of a percent stays a fraction, which `formulaProblems` then names. */
function stored({ amount, percent }: Pay, isPercent: boolean): number {
  return isPercent ? Math.round(percent * 1000) / 10 : amount
}

export function payOf({
  is_percent,
  by_unit,
}: Pick<CommissionLevel, 'is_percent' | 'by_unit'>): (typeof PAYS)[number] {
  return (is_percent && 'percent') || (by_unit ? 'unit' : 'order')
}

export function valuesOf(formula: ListedFormula | undefined): Values {
  const {
    name = '',
    type = 'percent',
    value = 0,
    levels = [],
    source = [],
    user_ids = [],
    products = [],
  } = formula ?? {}
  const typedLevels = levels.map((level) => ({
    condition: level.condition,
    pay: payOf(level),
    ...typed(level.value, level.is_percent),
  }))
  return {
    ...{ name, type, source, user_ids, products, ...typed(value, type === 'percent') },
    setting: formula?.setting ?? PLAIN_SETTING,
    is_revenue: levels[0]?.is_revenue ?? true,
    levels: levels.length > 0 ? typedLevels : [BLANK_LEVEL],
  }
}

export function formulaOf(values: Values): CommissionFormula {
  const { name, type, source, user_ids, is_revenue } = values
  const filter = { ...values.setting.filter, product_ids: values.products.map(({ id }) => id) }
  const common = { name, type, source, user_ids }
  if (type !== 'level') {
    const setting = { ...PLAIN_SETTING, user_type: values.setting.user_type, filter }
    return { ...common, setting, levels: [], value: stored(values, type === 'percent') }
  }
  const levels = values.levels.map((level) => ({
    condition: level.condition,
    is_revenue,
    is_percent: level.pay === 'percent',
    by_unit: level.pay === 'unit',
    value: stored(level, level.pay === 'percent'),
  }))
  return { ...common, setting: { ...values.setting, filter }, levels, value: 0 }
}

/** By the form's own fields. */
export function problemsOf(values: Values): Record<string, Message> {
  const entries = Object.entries(formulaProblems(formulaOf(values))).map(([field, problem]) => {
    const place = /^levels\.(\d+)/.exec(field)?.[1]
    const paidAs = place === undefined ? values.type : values.levels[Number(place)]?.pay
    return [field.replace(/value$/, paidAs === 'percent' ? 'percent' : 'amount'), problem]
  })
  return Object.fromEntries(entries)
}
