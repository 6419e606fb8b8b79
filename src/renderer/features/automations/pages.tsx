import { Flash } from '@blueprintjs/icons'
import { MANAGES } from '@shared/automations/rule'
import { Route } from '@shared/routes'
import { lazy } from 'react'
import type { PageRoute } from '../../app/page-route'

export const automationPages: PageRoute[] = [
  {
    path: Route.Automations,
    needs: MANAGES,
    component: lazy(() => import('./AutomationsPage')),
    nav: {
      group: 'setup',
      section: 'selling',
      label: 'automations.title',
      icon: <Flash />,
      finds: ['automations.tabs.rules', 'automations.tabs.runs', 'automations.actions.summary'],
    },
  },
  { path: Route.AutomationNotices, needs: 'staff', component: lazy(() => import('./NoticesPage')) },
]
