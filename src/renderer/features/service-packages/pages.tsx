import { Calendar } from '@blueprintjs/icons'
import { Can } from '@shared/permissions'
import { Route } from '@shared/routes'
import { lazy } from 'react'
import type { PageRoute } from '../../app/page-route'

export const servicePackagePages: PageRoute[] = [
  {
    path: Route.ServicePackages,
    needs: Can.ManageOrders,
    component: lazy(() => import('./PackagesPage')),
    nav: { group: 'selling', label: 'servicePackages.navTitle', icon: <Calendar />, under: Route.Customers },
  },
]
