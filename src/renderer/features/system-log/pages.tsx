import { History } from '@blueprintjs/icons'
import { Can } from '@shared/permissions'
import { Route } from '@shared/routes'
import { lazy } from 'react'
import type { PageRoute } from '../../app/page-route'

export const systemLogPages: PageRoute[] = [
  {
    path: Route.SystemLog,
    needs: Can.ManageSettings,
    component: lazy(() => import('./SystemLogPage')),
    nav: {
      group: 'setup',
      section: 'data',
      label: 'systemLog.title',
      icon: <History />,
      finds: ['systemLog.about'],
    },
  },
]
