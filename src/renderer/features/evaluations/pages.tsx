import { StarEmpty } from '@blueprintjs/icons'
import { Can } from '@shared/permissions'
import { Route } from '@shared/routes'
import { lazy } from 'react'
import type { PageRoute } from '../../app/page-route'

export const evaluationPages: PageRoute[] = [
  {
    path: Route.Evaluations,
    needs: Can.ManageOrders,
    component: lazy(() => import('./EvaluationsPage')),
    nav: { group: 'selling', label: 'evaluations.title', icon: <StarEmpty />, under: Route.Customers },
  },
]
