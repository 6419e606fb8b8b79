import { Print } from '@blueprintjs/icons'
import { Can } from '@shared/permissions'
import { Route } from '@shared/routes'
import { lazy } from 'react'
import type { PageRoute } from '../../app/page-route'

export const printingPages: PageRoute[] = [
  {
    path: Route.PrintQueue,
    needs: 'member',
    component: lazy(() => import('./QueuePage')),
    nav: { group: 'selling', label: 'printing.queue.title', icon: <Print /> },
  },
  {
    path: Route.Printing,
    needs: Can.ManagePrinting,
    component: lazy(() => import('./PrintingPage')),
    nav: {
      group: 'setup',
      section: 'devices',
      finds: ['printing.settings.printers', 'printing.settings.routes', 'settings.menu.templates'],
      label: 'common.nav.printing',
      icon: <Print />,
    },
  },
]
