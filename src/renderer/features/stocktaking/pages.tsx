import { Confirm } from '@blueprintjs/icons'
import { lazy } from 'react'
import type { PageRoute } from '../../app/page-route'
import { goodsPages } from '../goods/goods-pages'

export const stocktakingPages: PageRoute[] = goodsPages(
  'stocktaking',
  lazy(() => import('./StocktakingPage')),
  { icon: <Confirm /> },
)
