import { Percentage } from '@blueprintjs/icons'
import { Can } from '@shared/permissions'
import { Route } from '@shared/routes'
import { lazy } from 'react'
import type { PageRoute } from '../../app/page-route'

export const promotionPages: PageRoute[] = [
  {
    path: Route.Promotions,
    needs: Can.ViewPromotions,
    component: lazy(() => import('./PromotionsPage')),
    nav: { group: 'goods', label: 'promotions.title', icon: <Percentage />, under: Route.Products },
  },
]
