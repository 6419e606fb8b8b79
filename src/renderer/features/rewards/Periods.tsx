import type { DayRange } from '@shared/dates'
import type { ReactElement } from 'react'
import { useRead } from '../../app/api'
import { useTranslator } from '../../app/translator'
import { ExportListButton } from '../exporting/ExportButton'

/** Where each employee stands in the formulas that judge a period. Absent where there are none. */
export function Periods({ filter }: { filter: DayRange & { user_id?: string } }): ReactElement | null {
  const { t, amount, quantity, dayRange } = useTranslator()
  const { data: periods = [] } = useRead('commission.periods', filter, { keepPrevious: true })
  if (periods.length === 0) return null
  return (
    <div className="commission-totals">
      <table className="lines" aria-label={t('rewards.commission.byPeriod')}>
        <thead>
          <tr>
            <th>{t('rewards.commission.period')}</th>
            <th>{t('logFields.user_id')}</th>
            <th>{t('rewards.commission.formula')}</th>
            <th className="figure">{t('rewards.commission.byRevenue')}</th>
            <th className="figure">{t('rewards.commission.byPieces')}</th>
            <th className="figure">{t('rewards.commission.nextLevel')}</th>
            <th className="figure">{t('rewards.commission.title')}</th>
            <th className="figure">
              <ExportListButton
                isCompact
                list="commission.periods"
                input={filter}
                title={t('rewards.commission.byPeriod')}
              />
            </th>
          </tr>
        </thead>
        <tbody>
          {periods.map(({ next, ...row }) => (
            <tr key={row.id}>
              <td className="digits">{dayRange(row)}</td>
              <td>{row.user_name}</td>
              <td>{row.formula}</td>
              <td className="figure">{amount(row.revenue)}</td>
              <td className="figure">{quantity(row.quantity)}</td>
              <td className="figure muted">
                {next && (next.is_revenue ? amount : quantity)(next.condition)}
              </td>
              <td className="figure">{amount(row.amount)}</td>
              <td />
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  )
}
