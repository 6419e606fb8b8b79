import { BankAccount, Shop } from '@blueprintjs/icons'
import { Can } from '@shared/permissions'
import { Route } from '@shared/routes'
import { lazy } from 'react'
import type { PageRoute } from '../../app/page-route'
import { SHIFTS_ROUTE } from './routes'

export const counterPages: PageRoute[] = [
  {
    path: Route.Counter,
    needs: Can.ManageOrders,
    component: lazy(() => import('./CounterPage')),
    nav: { group: 'selling', label: 'counter.title', icon: <Shop /> },
  },
  { path: SHIFTS_ROUTE, needs: Can.ManageOrders, component: lazy(() => import('./shifts/ShiftsPage')) },
  {
    path: Route.Payments,
    needs: Can.ManageSettings,
    component: lazy(() => import('./payments/PaymentsPage')),
    nav: {
      group: 'setup',
      section: 'selling',
      finds: ['counter.payments.methods', 'counter.payments.accounts', 'counter.payments.note'],
      label: 'counter.payments.title',
      icon: <BankAccount />,
    },
  },
]
