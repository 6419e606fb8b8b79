import { Barcode } from '@blueprintjs/icons'
import { Can } from '@shared/permissions'
import { Route } from '@shared/routes'
import { lazy } from 'react'
import type { PageRoute } from '../../app/page-route'

export const waybillPages: PageRoute[] = [
  {
    path: Route.Waybills,
    needs: Can.ManageOrders,
    component: lazy(() => import('./WaybillsPage')),
    nav: { group: 'selling', label: 'waybills.title', icon: <Barcode /> },
  },
]
