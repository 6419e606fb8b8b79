import { Undo } from '@blueprintjs/icons'
import { Can } from '@shared/permissions'
import { Route } from '@shared/routes'
import { lazy } from 'react'
import type { PageRoute } from '../../app/page-route'

export const returnPages: PageRoute[] = [
  {
    path: Route.Returns,
    needs: Can.ManageOrders,
    component: lazy(() => import('./ReturnsPage')),
    nav: { group: 'selling', label: 'returns.title', icon: <Undo /> },
  },
  {
    path: Route.ReceiveReturns,
    needs: Can.ManageOrders,
    component: lazy(() => import('./receiving/ReceivingPage')),
  },
  {
    path: Route.OverdueReturns,
    needs: Can.ManageOrders,
    component: lazy(() => import('./receiving/OverduePage')),
  },
]
