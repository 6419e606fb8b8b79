import { DataConnection } from '@blueprintjs/icons'
import { OTHER_KINDS } from '@shared/connectors/service'
import { Can } from '@shared/permissions'
import { Route } from '@shared/routes'
import { lazy } from 'react'
import type { PageRoute } from '../../app/page-route'

export const integrationPages: PageRoute[] = [
  {
    path: Route.ThirdParty,
    needs: Can.ConnectServices,
    component: lazy(() => import('./ThirdPartyPage')),
    nav: {
      group: 'setup',
      section: 'data',
      label: 'integrations.title',
      icon: <DataConnection />,
      finds: [
        'connections.title',
        'connections.activity.title',
        ...OTHER_KINDS.map((kind) => `connections.kinds.${kind}` as const),
        'integrations.tokens.title',
        'integrations.webhooks.title',
        'integrations.deliveries.title',
        'integrations.hosts.title',
      ],
    },
  },
]
