import { ShoppingCart } from '@blueprintjs/icons'
import { Can } from '@shared/permissions'
import { Route } from '@shared/routes'
import { lazy } from 'react'
import type { PageRoute } from '../../app/page-route'

export const orderPages: PageRoute[] = [
  {
    path: Route.Orders,
    needs: Can.ManageOrders,
    component: lazy(() => import('./list/OrderListPage')),
    nav: { group: 'selling', label: 'common.nav.orders', icon: <ShoppingCart /> },
  },
  { path: Route.NewOrder, needs: Can.ManageOrders, component: lazy(() => import('./editor/NewOrderPage')) },
]
