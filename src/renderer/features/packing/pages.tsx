import { Box } from '@blueprintjs/icons'
import { Can } from '@shared/permissions'
import { Route } from '@shared/routes'
import { lazy } from 'react'
import type { PageRoute } from '../../app/page-route'

export const packingPages: PageRoute[] = [
  {
    path: Route.Packing,
    needs: Can.ManageOrders,
    component: lazy(() => import('./PackingPage')),
    nav: { group: 'selling', label: 'common.nav.packing', icon: <Box /> },
  },
]
