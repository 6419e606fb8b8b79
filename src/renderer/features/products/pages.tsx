import { DiagramTree, History, Layers, Tag } from '@blueprintjs/icons'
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
  {
    path: Route.Variations,
    needs: Can.ManageProducts,
    component: lazy(() => import('./list/VariationListPage')),
    nav: { group: 'goods', label: 'products.variation', icon: <Layers />, under: Route.Products },
  },
  {
    path: Route.Categories,
    needs: [Can.ManageProducts, Can.UpdateProducts],
    component: lazy(() => import('./classes/ClassesPage')),
    nav: {
      group: 'goods',
      label: 'catalogue.lists.categories',
      icon: <DiagramTree />,
      under: Route.Products,
    },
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
    nav: { group: 'goods', label: 'common.nav.inventoryHistory', icon: <History />, under: Route.Products },
  },
]
