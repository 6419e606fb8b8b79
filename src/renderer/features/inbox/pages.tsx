import { Chat } from '@blueprintjs/icons'
import { Can } from '@shared/permissions'
import { Route } from '@shared/routes'
import { lazy } from 'react'
import type { PageRoute } from '../../app/page-route'

export const inboxPages: PageRoute[] = [
  {
    path: Route.Inbox,
    needs: Can.ManageOrders,
    component: lazy(() => import('./InboxPage')),
    nav: { group: 'selling', label: 'inbox.title', icon: <Chat /> },
  },
  { path: Route.ChatOrder, needs: Can.ManageOrders, component: lazy(() => import('./ChatOrderPage')) },
]
