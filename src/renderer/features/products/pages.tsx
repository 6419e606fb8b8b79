import { History, Tag } from '@blueprintjs/icons'
import { Can } from '@shared/permissions'
import { Route } from '@shared/routes'
import { lazy } from 'react'
import type { PageRoute } from '../../app/page-route'
import { editProductRoute, NEW_PRODUCT_ROUTE } from './routes'

const editor = lazy(() => import('./editor/ProductEditorPage'))

export const productPages: PageRoute[] = [
  {
    path: Route.Products,
    needs: Can.ManageProducts,
    component: lazy(() => import('./list/ProductListPage')),
    nav: { group: 'goods', label: 'common.nav.products', icon: <Tag /> },
  },
  { path: NEW_PRODUCT_ROUTE, needs: [Can.ManageProducts, Can.CreateProducts], component: editor },
  {
    path: editProductRoute(':productId'),
    needs: [Can.ManageProducts, Can.UpdateProducts],
    component: editor,
  },
  {
    path: Route.InventoryHistory,
    needs: Can.ManageProducts,
    component: lazy(() => import('./history/InventoryHistoryPage')),
    nav: { group: 'goods', label: 'common.nav.inventoryHistory', icon: <History /> },
  },
]
