import { Truck } from '@blueprintjs/icons'
import { Can } from '@shared/permissions'
import { Route } from '@shared/routes'
import { lazy } from 'react'
import type { PageRoute } from '../../app/page-route'

export const carrierPages: PageRoute[] = [
  {
    path: Route.Carriers,
    needs: Can.ManageSettings,
    component: lazy(() => import('./settings/CarriersPage')),
    nav: {
      group: 'setup',
      section: 'selling',
      finds: ['carriers.settings.services', 'carriers.settings.accountsTitle'],
      label: 'carriers.title',
      icon: <Truck />,
    },
  },
]
