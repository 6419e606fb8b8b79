import { Can } from '@shared/permissions'
import { Route } from '@shared/routes'
import { lazy } from 'react'
import type { PageRoute } from '../../app/page-route'

export const templatePages: PageRoute[] = [
  { path: Route.Templates, needs: Can.ManagePrinting, component: lazy(() => import('./TemplatesPage')) },
]
