import '../statistics.css'
import { SegmentedControl } from '@blueprintjs/core'
import { Can } from '@shared/permissions'
import type { ReportScope } from '@shared/reports/definition'
import type { ReactElement } from 'react'
import { create } from 'zustand'
import { useMay } from '../../../app/session'
import { useTranslator } from '../../../app/translator'
import { Page } from '../../../ui/Page'
import { ExportReportButton } from '../../reports/export/ExportReportButton'
import { CardGrid } from '../../reports/kit/Card'
import { Headlines } from '../../reports/kit/Headlines'
import { ReportCard } from '../../reports/kit/ReportCard'
import { ScopeBar } from '../../reports/kit/ScopeBar'
import { InModule } from '../../settings/InModule'
import { AttentionCard } from './AttentionCard'
import { EarningsCard, ProfitCorrections } from './EarningsCard'
import { OwedCard } from './OwedCard'

const USUAL_DAYS = ['yesterday', 'today', 'monthToDate'] as const

const useMorning = create<ReportScope>(() => ({ dates: 'yesterday', compare: 'previous' }))

/** The owner's first look of the day: what yesterday earned, who holds the shop's money, and what is waiting. */
export default function OverviewPage(): ReactElement {
  const { t } = useTranslator()
  const scope = useMorning()
  const seesProfit = useMay(Can.ViewProfit)
  const seesDebts = useMay(Can.ManageDebts)
  const title = t('common.nav.overview')
  return (
    <Page title={title} actions={<ExportReportButton title={title} />}>
      <ScopeBar value={scope} parts={['compare']} onChange={(changed) => useMorning.setState(changed, true)}>
        <span className="grow" />
        <SegmentedControl
          size="small"
          value={typeof scope.dates === 'string' ? scope.dates : ''}
          options={USUAL_DAYS.map((value) => ({ value, label: t(`common.dates.${value}`) }))}
          onValueChange={(value) => useMorning.setState({ dates: USUAL_DAYS.find((one) => one === value) })}
        />
      </ScopeBar>
      <div className="page-body">
        <CardGrid>
          <Headlines
            scope={scope}
            measures={['revenue', 'profit', 'ads_amount', 'order_count', 'close_rate']}
          />
          {seesProfit && <ProfitCorrections scope={scope} />}
          <div className="morning">
            <EarningsCard scope={scope} />
            {seesDebts && (
              <InModule name="debts">
                <OwedCard />
              </InModule>
            )}
            <AttentionCard />
          </div>
          <ReportCard
            title={t('statistics.overview.trend')}
            width={100}
            definition={{
              group_by: 'Time.day',
              columns: ['revenue', 'profit'],
              dates: 'last30Days',
              view: 'chart',
              chart: 'bar',
            }}
          />
        </CardGrid>
      </div>
    </Page>
  )
}
