import { Barcode } from '@blueprintjs/icons'
import { Can } from '@shared/permissions'
import { Route } from '@shared/routes'
import { lazy } from 'react'
import type { PageRoute } from '../../app/page-route'

export const scanningPages: PageRoute[] = [
  {
    path: Route.Scanners,
    needs: Can.ManageSettings,
    component: lazy(() => import('./ScannersPage')),
    nav: {
      group: 'setup',
      section: 'devices',
      finds: ['scanning.serial', 'scanning.kinds.scale', 'scanning.commandSheet', 'scanning.useSku'],
      label: 'common.nav.scanners',
      icon: <Barcode />,
    },
  },
]
