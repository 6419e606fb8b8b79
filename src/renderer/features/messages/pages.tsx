import { Envelope } from '@blueprintjs/icons'
import { Route } from '@shared/routes'
import { lazy } from 'react'
import type { PageRoute } from '../../app/page-route'

export const messagePages: PageRoute[] = [
  {
    path: Route.Messages,
    needs: 'admin',
    component: lazy(() => import('./MessagesPage')),
    nav: {
      group: 'setup',
      section: 'selling',
      label: 'messages.title',
      icon: <Envelope />,
      finds: [
        'messages.tabs.templates',
        'messages.tabs.sent',
        'messages.channels.sms',
        'messages.channels.mail',
      ],
    },
  },
]
