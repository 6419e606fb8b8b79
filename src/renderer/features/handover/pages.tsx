import { Truck } from '@blueprintjs/icons'
import { Can } from '@shared/permissions'
import { Route } from '@shared/routes'
import { lazy } from 'react'
import type { PageRoute } from '../../app/page-route'

export const handoverPages: PageRoute[] = [
  {
    path: Route.Handovers,
    needs: Can.ManageOrders,
    component: lazy(() => import('./HandoversPage')),
    nav: { group: 'selling', label: 'handover.title', icon: <Truck /> },
  },
  { path: Route.Unpacking, needs: Can.ManageOrders, component: lazy(() => import('./UnpackPage')) },
]
