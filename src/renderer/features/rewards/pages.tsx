import { Endorsed, Star } from '@blueprintjs/icons'
import { Can } from '@shared/permissions'
import { Route } from '@shared/routes'
import { lazy } from 'react'
import type { PageRoute } from '../../app/page-route'

export const rewardPages: PageRoute[] = [
  {
    path: Route.RewardPoints,
    needs: Can.ManageSettings,
    component: lazy(() => import('./PointsPage')),
    nav: {
      group: 'setup',
      section: 'selling',
      label: 'rewards.points.title',
      icon: <Star />,
      finds: ['rewards.points.spend', 'rewards.paying.title', 'rewards.referrals.title'],
    },
  },
  {
    path: Route.CommissionFormulas,
    needs: Can.ConfigureCommission,
    component: lazy(() => import('./FormulasPage')),
    nav: { group: 'setup', section: 'people', label: 'rewards.commission.title', icon: <Endorsed /> },
  },
  {
    path: Route.CommissionStatement,
    needs: Can.ViewCommission,
    component: lazy(() => import('./StatementPage')),
    nav: {
      group: 'figures',
      label: 'rewards.commission.title',
      icon: <Endorsed />,
      under: Route.Transactions,
    },
  },
]
