import { Headset, History, Phone, Truck } from '@blueprintjs/icons'
import { Can } from '@shared/permissions'
import { Route } from '@shared/routes'
import { lazy } from 'react'
import type { PageRoute } from '../../app/page-route'

const BELOW_CUSTOMERS = { group: 'selling', under: Route.Customers } as const

export const callPages: PageRoute[] = [
  {
    path: Route.Reminders,
    needs: Can.ManageOrders,
    component: lazy(() => import('./RemindersPage')),
    nav: { ...BELOW_CUSTOMERS, label: 'calls.reminders.title', icon: <Phone /> },
  },
  {
    path: Route.FailedDeliveries,
    needs: Can.ManageOrders,
    component: lazy(() => import('./FailedDeliveriesPage')),
    nav: { group: 'selling', under: Route.Handovers, label: 'calls.nav.deliveries', icon: <Truck /> },
  },
  {
    path: Route.CallLog,
    needs: 'call_logs',
    component: lazy(() => import('./CallLogPage')),
    nav: { ...BELOW_CUSTOMERS, label: 'calls.nav.log', icon: <History /> },
  },
  {
    path: Route.Inspections,
    needs: Can.ManageOrders,
    component: lazy(() => import('./InspectionsPage')),
    nav: { ...BELOW_CUSTOMERS, label: 'calls.nav.inspection', icon: <Headset /> },
  },
  {
    path: Route.CallSettings,
    needs: 'admin',
    component: lazy(() => import('./CallSettingsPage')),
    nav: {
      group: 'setup',
      section: 'selling',
      label: 'calls.settings.title',
      icon: <Phone />,
      finds: ['calls.lines.title', 'calls.inspection.inspectors', 'calls.settings.delay'],
    },
  },
]
