import { Wrench } from '@blueprintjs/icons'
import { Can } from '@shared/permissions'
import { Route } from '@shared/routes'
import { lazy } from 'react'
import type { PageRoute } from '../../app/page-route'

export const warrantyPages: PageRoute[] = [
  {
    path: Route.Warranties,
    needs: Can.ManageOrders,
    component: lazy(() => import('./WarrantiesPage')),
    nav: { group: 'selling', label: 'warranties.title', icon: <Wrench />, under: Route.Returns },
  },
]
