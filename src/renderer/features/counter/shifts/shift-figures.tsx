import type { ShiftReport } from '@core/counter/shift-report'
import type { Translate } from '@shared/translator'
import type { ReactElement } from 'react'
import { useTranslator } from '../../../app/translator'
import { Badge } from '../../../ui/labels'
import { Figures } from '../Figures'

const CASH_FLOWS = ['sales', 'other_orders', 'refunds', 'cash_in', 'cash_out'] as const

export function differenceText(amount: number, t: Translate): string {
  if (amount === 0) return t('counter.shift.even')
  return t(amount > 0 ? 'counter.shift.over' : 'counter.shift.short', { amount: Math.abs(amount) })
}

export function Difference({ amount }: { amount: number }): ReactElement {
  const { t } = useTranslator()
  const uneven = amount > 0 ? 'warn' : 'bad'
  return <Badge tone={amount === 0 ? 'good' : uneven}>{differenceText(amount, t)}</Badge>
}

/** From the float down to what the drawer should hold. */
export function CashFigures({ shift }: { shift: ShiftReport }): ReactElement {
  const { t } = useTranslator()
  const flows = CASH_FLOWS.map((flow) => ({ label: t(`counter.shift.${flow}`), amount: shift.cash[flow] }))
  return (
    <Figures
      rows={[
        { label: t('counter.shift.float'), amount: shift.opening_float },
        ...flows.filter((flow) => flow.amount !== 0),
        { label: t('counter.shift.expected'), amount: shift.expected, isSum: true },
        ...(shift.counted === null
          ? []
          : [{ label: t('counter.shift.counted'), amount: shift.counted, isSum: true }]),
      ]}
    />
  )
}
