import { Cog, Home } from '@blueprintjs/icons'
import { Can } from '@shared/permissions'
import { Route } from '@shared/routes'
import { lazy } from 'react'
import type { PageRoute } from '../../app/page-route'

export const settingsPages: PageRoute[] = [
  {
    path: Route.Settings,
    needs: Can.ManageSettings,
    component: lazy(() => import('./SettingsPage')),
    nav: { group: 'setup', label: 'common.nav.settings', icon: <Cog /> },
  },
  {
    path: Route.Warehouses,
    needs: Can.ManageWarehouses,
    component: lazy(() => import('./WarehousesPage')),
    nav: { group: 'setup', label: 'common.nav.warehouses', icon: <Home /> },
  },
]
