import { Button } from '@blueprintjs/core'
import { Bullseye } from '@blueprintjs/icons'
import { isMarketplace, OrderSource } from '@shared/order-sources'
import type { ReportScope } from '@shared/reports/definition'
import type { Formula } from '@shared/reports/formula'
import { Route } from '@shared/routes'
import type { Translate } from '@shared/translator'
import type { ReactElement } from 'react'
import { useNavigate } from 'react-router'
import { useMayOpen } from '../../../app/may-open'
import { useTranslator } from '../../../app/translator'
import { CardGrid } from '../../reports/kit/Card'
import { Headlines } from '../../reports/kit/Headlines'
import { ReportCard } from '../../reports/kit/ReportCard'
import { StatisticsPage, useScope } from '../StatisticsPage'
import { RegroupedCard, TimeCard } from './cards'

const MARKETPLACES = Object.values(OrderSource).filter(isMarketplace).map(String)

function formulasOf(t: Translate): Record<'feeShare' | 'adCost' | 'adReturn', Formula> {
  const formula = (
    id: 'feeShare' | 'adCost' | 'adReturn',
    unit: Formula['unit'],
    expression: string,
  ): Formula => ({
    id,
    name: t(`statistics.ecommerce.${id}`),
    expression,
    unit,
  })
  return {
    feeShare: formula('feeShare', 'percent', 'fee_marketplace / sales * 100'),
    adCost: formula('adCost', 'money', 'ads_amount / order_count'),
    adReturn: formula('adReturn', 'number', 'revenue / ads_amount'),
  }
}

/** For the marketer: what each marketplace keeps, and which ads, links and posts bring orders. */
export default function EcommercePage(): ReactElement {
  const { t } = useTranslator()
  const navigate = useNavigate()
  const scope = useScope()
  const onMarketplaces: ReportScope = { ...scope, filters: { 'Order.source': MARKETPLACES } }
  const { feeShare, adCost, adReturn } = formulasOf(t)
  const mayOpen = useMayOpen()
  const entering = mayOpen(Route.AdSpend) && (
    <Button
      icon={<Bullseye />}
      text={t('statistics.ecommerce.adSpend')}
      onClick={() => navigate(Route.AdSpend)}
    />
  )
  return (
    <StatisticsPage tab="ecommerce" actions={entering}>
      <CardGrid>
        <h2 className="figures-heading">{t('statistics.ecommerce.marketplaces')}</h2>
        <Headlines
          scope={onMarketplaces}
          measures={['revenue', 'order_count', 'fee_marketplace', feeShare, 'marketplace_voucher']}
        />
        <RegroupedCard
          title={t('statistics.ecommerce.accounts')}
          scope={onMarketplaces}
          width={100}
          groupings={['Order.source', 'Order.order_sources']}
          definition={{
            columns: [
              'revenue',
              'order_count',
              'discount',
              'marketplace_voucher',
              'fee_marketplace',
              feeShare,
              'profit',
              'canceled_order_count',
              'ratio_returned',
            ],
            view: 'table',
          }}
        />
        <TimeCard
          title={t('statistics.ecommerce.trend')}
          scope={onMarketplaces}
          width={100}
          definition={{ then_by: 'Order.source', columns: ['revenue'], view: 'chart', chart: 'bar' }}
        />
        <h2 className="figures-heading">{t('statistics.ecommerce.advertising')}</h2>
        <RegroupedCard
          title={t('statistics.ecommerce.ads')}
          hint={t('statistics.ecommerce.adsHint')}
          scope={scope}
          width={100}
          groupings={['Order.ad_id', 'Order.ad_account_id', 'Order.source', 'Order.ads_or_normal']}
          definition={{
            columns: ['ads_amount', 'revenue', 'order_count', adCost, adReturn, 'profit', 'close_rate'],
            view: 'table',
          }}
        />
        <ReportCard
          title={t('statistics.ecommerce.posts')}
          scope={scope}
          definition={{ group_by: 'Order.post_id', columns: ['revenue', 'order_count'], view: 'table' }}
        />
        <RegroupedCard
          title={t('statistics.ecommerce.utm')}
          scope={scope}
          groupings={[
            'UTM.campaign',
            'UTM.source',
            'UTM.medium',
            'UTM.content',
            'UTM.term',
            'UTM.sale',
            'UTM.affiliate',
          ]}
          definition={{ columns: ['revenue', 'order_count', 'close_rate'], view: 'table' }}
        />
        <ReportCard
          title={t('statistics.ecommerce.live')}
          scope={scope}
          definition={{
            group_by: 'Order.is_livestream',
            columns: ['revenue', 'close_rate', 'ratio_returned'],
            view: 'table',
          }}
        />
        <RegroupedCard
          title={t('statistics.ecommerce.promotions')}
          scope={scope}
          groupings={['Promotion.advance', 'Promotion.combo']}
          definition={{ columns: ['revenue', 'order_count', 'discount'], view: 'table' }}
        />
      </CardGrid>
    </StatisticsPage>
  )
}
