import { Key } from '@blueprintjs/icons'
import { Route } from '@shared/routes'
import { lazy } from 'react'
import type { PageRoute } from '../../app/page-route'

export const accountPages: PageRoute[] = [
  {
    path: Route.SignIn,
    needs: 'admin',
    component: lazy(() => import('./SignInPage')),
    nav: {
      group: 'setup',
      section: 'people',
      label: 'accounts.page.title',
      icon: <Key />,
      finds: [
        'accounts.kinds.password',
        'accounts.kinds.pin',
        'accounts.kinds.badge',
        'accounts.kinds.recovery',
        'accounts.page.autoLock',
        'accounts.provider.title',
        'accounts.provider.subscriptionsUrl',
      ],
    },
  },
  { path: Route.Shops, needs: 'member', component: lazy(() => import('../shops/ShopsPage')) },
]
