import { People } from '@blueprintjs/icons'
import { Can } from '@shared/permissions'
import { Route } from '@shared/routes'
import { lazy } from 'react'
import type { PageRoute } from '../../app/page-route'

export const staffPages: PageRoute[] = [
  {
    path: Route.Staff,
    needs: Can.ManageStaff,
    component: lazy(() => import('./StaffPage')),
    nav: { group: 'setup', label: 'staff.title', icon: <People /> },
  },
]
