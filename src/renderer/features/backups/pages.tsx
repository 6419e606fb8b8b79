import { Database } from '@blueprintjs/icons'
import { Route } from '@shared/routes'
import { lazy } from 'react'
import type { PageRoute } from '../../app/page-route'

export const backupPages: PageRoute[] = [
  {
    path: Route.Backups,
    needs: 'admin',
    component: lazy(() => import('./BackupsPage')),
    nav: {
      group: 'setup',
      section: 'data',
      label: 'backups.title',
      icon: <Database />,
      finds: [
        'backups.plan.title',
        'backups.restore.action',
        'backups.whole.title',
        'faults.support.title',
        'secrets.title',
      ],
    },
  },
]
