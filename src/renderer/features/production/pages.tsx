import { Build, DiagramTree } from '@blueprintjs/icons'
import { productionScheme } from '@shared/goods/production'
import { Can } from '@shared/permissions'
import { lazy } from 'react'
import type { PageRoute } from '../../app/page-route'
import { goodsPages } from '../goods/goods-pages'

export const productionPages: PageRoute[] = [
  ...goodsPages(
    'production',
    lazy(() => import('./ProductionPage')),
    { icon: <Build /> },
  ),
  {
    path: '/shop/manufacture/bill-of-material',
    needs: [Can.ManageStock, Can.ManageMaterials],
    component: lazy(() => import('./BillsPage')),
    nav: {
      group: 'goods',
      label: 'production.bills.title',
      icon: <DiagramTree />,
      under: productionScheme.route,
    },
  },
]
