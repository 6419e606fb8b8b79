import { PanelTable } from '@blueprintjs/icons'
import { Can } from '@shared/permissions'
import { Route } from '@shared/routes'
import { lazy } from 'react'
import type { PageRoute } from '../../app/page-route'

// `useGrantedPages` opens the tables and their settings to those whom a table's own rights let in.

export const crmPages: PageRoute[] = [
  {
    path: Route.Crm,
    needs: 'admin',
    component: lazy(() => import('./CrmPage')),
    nav: { group: 'selling', label: 'crm.title', icon: <PanelTable /> },
  },
  {
    path: Route.CrmOrder,
    needs: Can.ManageOrders,
    component: lazy(() => import('./record/RecordOrderPage')),
  },
]

export const crmSettingsPages: PageRoute[] = [
  {
    path: Route.CrmSettings,
    needs: 'admin',
    component: lazy(() => import('./settings/CrmSettingsPage')),
    nav: {
      group: 'setup',
      section: 'selling',
      label: 'crm.title',
      icon: <PanelTable />,
      finds: ['crm.settings.newTable', 'crm.rights.title', 'crm.settings.packages'],
    },
  },
]
