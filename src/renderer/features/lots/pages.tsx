import { Grid, Time } from '@blueprintjs/icons'
import { Can } from '@shared/permissions'
import { Route } from '@shared/routes'
import { lazy } from 'react'
import type { PageRoute } from '../../app/page-route'

export const lotPages: PageRoute[] = [
  {
    path: Route.Lots,
    needs: Can.ManageProducts,
    component: lazy(() => import('./LotsPage')),
    nav: { group: 'goods', label: 'lots.title', icon: <Time />, under: Route.Products },
  },
  {
    path: Route.Shelves,
    needs: Can.ManageProducts,
    component: lazy(() => import('../shelves/ShelvesPage')),
    nav: { group: 'goods', label: 'warehouses.shelves.title', icon: <Grid />, under: Route.Products },
  },
]
