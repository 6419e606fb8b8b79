import { Export } from '@blueprintjs/icons'
import { lazy } from 'react'
import type { PageRoute } from '../../app/page-route'
import { goodsPages } from '../goods/goods-pages'

export const outgoingPages: PageRoute[] = [
  ...goodsPages(
    'export',
    lazy(() => import('./ExportPage')),
    { icon: <Export /> },
  ),
]
