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
    nav: {
      group: 'setup',
      section: 'people',
      label: 'staff.title',
      icon: <People />,
      finds: [
        'staff.tabs.profiles',
        'staff.tabs.departments',
        'staff.parts.permissions',
        'staff.parts.warehouses',
        'staff.limits.masked',
        'staff.hours.title',
        'staff.teams.sale_group.title',
        'staff.shifts.title',
      ],
    },
  },
]
