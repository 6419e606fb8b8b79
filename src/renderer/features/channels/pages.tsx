import { CloudUpload, Shop } from '@blueprintjs/icons'
import { Can } from '@shared/permissions'
import { Route } from '@shared/routes'
import { lazy } from 'react'
import type { PageRoute } from '../../app/page-route'

export const channelListPages: PageRoute[] = [
  {
    path: Route.ChannelListings,
    needs: Can.ManageChannels,
    component: lazy(() => import('./ChannelListingsPage')),
    nav: { group: 'goods', label: 'channels.nav.listings', icon: <Shop />, under: Route.Products },
  },
  {
    path: Route.PushHistory,
    needs: Can.ManageChannels,
    component: lazy(() => import('./PushHistoryPage')),
    nav: { group: 'goods', label: 'channels.nav.pushes', icon: <CloudUpload />, under: Route.Products },
  },
  {
    path: Route.RejectedOrders,
    needs: Can.ManageOrders,
    component: lazy(() => import('./RejectedOrdersPage')),
  },
]
