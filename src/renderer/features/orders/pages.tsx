import { ShoppingCart } from '@blueprintjs/icons'
import { Can } from '@shared/permissions'
import { Route } from '@shared/routes'
import { lazy } from 'react'
import type { PageRoute } from '../../app/page-route'
import { EDIT_ORDER_ROUTE } from './detail/links'

export const orderPages: PageRoute[] = [
  {
    path: Route.Orders,
    needs: Can.ManageOrders,
    component: lazy(() => import('./list/OrderListPage')),
    nav: { group: 'selling', label: 'common.nav.orders', icon: <ShoppingCart /> },
  },
  { path: Route.NewOrder, needs: Can.ManageOrders, component: lazy(() => import('./editor/NewOrderPage')) },
  {
    path: EDIT_ORDER_ROUTE,
    needs: Can.ManageOrders,
    component: lazy(() => import('./editor/EditOrderPage')),
  },
]
