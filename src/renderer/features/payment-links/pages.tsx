import { Link } from '@blueprintjs/icons'
import { Can } from '@shared/permissions'
import { Route } from '@shared/routes'
import { lazy } from 'react'
import type { PageRoute } from '../../app/page-route'

export const paymentLinkPages: PageRoute[] = [
  {
    path: Route.PaymentLinks,
    needs: Can.ManageOrders,
    component: lazy(() => import('./PaymentLinksPage')),
    nav: { group: 'selling', label: 'paymentLinks.title', icon: <Link />, under: Route.Orders },
  },
]
