import { PanelTable } from '@blueprintjs/icons'
import { Route } from '@shared/routes'
import { lazy } from 'react'
import type { PageRoute } from '../../app/page-route'

/** `useGrantedPages` opens both to those whom a table's own rights let in. */
export const crmPages: PageRoute[] = [
  {
    path: Route.Crm,
    needs: 'admin',
    component: lazy(() => import('./CrmPage')),
    nav: { group: 'selling', label: 'crm.title', icon: <PanelTable /> },
  },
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
