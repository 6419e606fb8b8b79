import { SendTo } from '@blueprintjs/icons'
import { Can } from '@shared/permissions'
import { Route } from '@shared/routes'
import { lazy } from 'react'
import type { PageRoute } from '../../app/page-route'

export const bookingPages: PageRoute[] = [
  {
    path: Route.Bookings,
    needs: Can.ManageOrders,
    component: lazy(() => import('./BookingsPage')),
    nav: { group: 'selling', label: 'bookings.title', icon: <SendTo />, under: Route.Waybills },
  },
]
