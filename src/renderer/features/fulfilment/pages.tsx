import { Office } from '@blueprintjs/icons'
import { Can } from '@shared/permissions'
import { Route } from '@shared/routes'
import { lazy } from 'react'
import type { PageRoute } from '../../app/page-route'

export const fulfilmentPages: PageRoute[] = [
  {
    path: Route.Fulfilment,
    needs: Can.ManageOrders,
    component: lazy(() => import('./FulfilmentPage')),
    nav: { group: 'selling', label: 'partners.title', icon: <Office />, under: Route.Handovers },
  },
]
