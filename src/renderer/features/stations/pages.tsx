import { Desktop } from '@blueprintjs/icons'
import { Route } from '@shared/routes'
import { lazy } from 'react'
import type { PageRoute } from '../../app/page-route'

export const stationPages: PageRoute[] = [
  {
    path: Route.Stations,
    needs: 'admin',
    component: lazy(() => import('./settings/StationsPage')),
    nav: {
      group: 'setup',
      section: 'devices',
      label: 'stations.title',
      icon: <Desktop />,
      finds: ['stations.share.title', 'stations.invite.open', 'stations.revoke.action', 'stations.hub.title'],
    },
  },
  { path: Route.Attention, needs: 'member', component: lazy(() => import('./attention/AttentionPage')) },
]
