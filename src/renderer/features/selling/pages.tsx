import { Percentage } from '@blueprintjs/icons'
import { Can } from '@shared/permissions'
import { Route } from '@shared/routes'
import { lazy } from 'react'
import type { PageRoute } from '../../app/page-route'

export const sellingPages: PageRoute[] = [
  {
    path: Route.Selling,
    needs: Can.ManageSettings,
    component: lazy(() => import('./SellingPage')),
    nav: {
      group: 'setup',
      section: 'selling',
      finds: [
        'selling.tax.title',
        'selling.tax.included',
        'selling.currencies.title',
        'customers.levels.title',
        'tags.title',
        'selling.locks.title',
        'selling.upsell.title',
      ],
      label: 'selling.title',
      icon: <Percentage />,
    },
  },
]
