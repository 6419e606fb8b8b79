import { Notifications } from '@blueprintjs/icons'
import { NOTICE_KIND_NAMES } from '@shared/notifications'
import { Can } from '@shared/permissions'
import { Route } from '@shared/routes'
import { lazy } from 'react'
import type { PageRoute } from '../../app/page-route'

export const notificationPages: PageRoute[] = [
  {
    path: Route.Notifications,
    needs: Can.ManageNotifications,
    component: lazy(() => import('./NotificationsPage')),
    nav: {
      group: 'setup',
      label: 'notifications.title',
      icon: <Notifications />,
      finds: NOTICE_KIND_NAMES.map((kind) => `notifications.kinds.${kind}.name` as const),
    },
  },
]
