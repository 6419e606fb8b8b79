import { HTMLSelect } from '@blueprintjs/core'
import type { DayRange } from '@shared/dates'
import type { Measure } from '@shared/reports/measures'
import { type ReactElement, useState } from 'react'
import { useTranslator } from '../../app/translator'
import { Section } from '../../ui/Page'
import { RankChart } from './RankChart'
import { useReport } from './use-report'

const TOP_CHOICES = [5, 10, 20, 50] as const
const DEFAULT_TOP = 10

const TITLES = {
  'Order.source': 'reports.overview.bySource',
  'Variation.product_id': 'reports.overview.byProduct',
} as const

interface RankCardProps {
  grouping: keyof typeof TITLES
  measure: Measure
  range: DayRange
}

export function RankCard({ grouping, measure, range }: RankCardProps): ReactElement {
  const { t } = useTranslator()
  const [top, setTop] = useState(DEFAULT_TOP)
  const { answer } = useReport({ group_by: grouping, measures: [measure], top, ...range })
  const shown = answer?.request.measures[0] ?? measure
  const title = t(TITLES[grouping], { measure: t(`reports.measures.${shown}`) })
  const choice = (answer?.group_count ?? 0) > TOP_CHOICES[0] && (
    <HTMLSelect
      minimal
      aria-label={t('reports.overview.howMany')}
      value={top}
      options={TOP_CHOICES.map((count) => ({ value: count, label: t('reports.overview.top', { count }) }))}
      onChange={(event) => setTop(Number(event.target.value))}
    />
  )
  return (
    <div className="card">
      <Section title={title} action={choice}>
        {answer && <RankChart title={title} rows={answer.rows} measure={shown} />}
      </Section>
    </div>
  )
}
