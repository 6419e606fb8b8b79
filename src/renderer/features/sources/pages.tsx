import { DiagramTree } from '@blueprintjs/icons'
import { Can } from '@shared/permissions'
import { Route } from '@shared/routes'
import { lazy } from 'react'
import type { PageRoute } from '../../app/page-route'

export const sourcePages: PageRoute[] = [
  {
    path: Route.Sources,
    needs: { anyOf: [Can.ManageSettings, Can.ManageChannels] },
    component: lazy(() => import('./SourcesPage')),
    nav: {
      group: 'setup',
      section: 'selling',
      finds: ['sourceTree.own', 'sourceTree.pages'],
      label: 'sourceTree.title',
      icon: <DiagramTree />,
    },
  },
]
