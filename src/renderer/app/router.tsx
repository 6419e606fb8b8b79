import { Button } from '@blueprintjs/core'
import { Error as ErrorIcon, Lock, Search } from '@blueprintjs/icons'
import { failureText } from '@shared/failure-text'
import { isWithheld, missingPermission } from '@shared/permissions'
import { isOrderListAlias, Route } from '@shared/routes'
import type { ReactElement } from 'react'
import { createHashRouter, useLocation, useNavigate } from 'react-router'
import { ModuleGuard } from '../features/settings/InModule'
import { EmptyState } from '../ui/EmptyState'
import type { PageRoute } from './page-route'
import { PAGES } from './pages'
import { Shell } from './Shell'
import { useSession } from './session'
import { useTranslator } from './translator'

function Guarded({ page }: { page: PageRoute }): ReactElement {
  const translator = useTranslator()
  const { user } = useSession()
  const permission = missingPermission(user, page.needs)
  if (!permission) return <page.component />
  if (isWithheld(user, page.needs))
    return <EmptyState icon={<Lock />} title={translator.t('stations.withheld')} />
  return <EmptyState icon={<Lock />} title={failureText({ success: false, permission }, translator)} />
}

function Unmatched(): ReactElement {
  const { t } = useTranslator()
  const { pathname } = useLocation()
  const navigate = useNavigate()
  const orderList = PAGES.find((page) => page.path === Route.Orders)
  if (orderList && isOrderListAlias(pathname)) return <Guarded page={orderList} />
  return (
    <EmptyState icon={<Search />} title={t('common.pageNotFound')}>
      <Button text={t('common.backToOrders')} onClick={() => navigate(Route.Orders)} />
    </EmptyState>
  )
}

/** Going to the same place again draws the page anew. The window may not navigate, and so may not reload itself. */
function Crashed(): ReactElement {
  const { t } = useTranslator()
  const { pathname, search } = useLocation()
  const navigate = useNavigate()
  return (
    <EmptyState icon={<ErrorIcon />} title={t('common.pageCrashed')}>
      <Button text={t('common.retry')} onClick={() => navigate({ pathname, search }, { replace: true })} />
    </EmptyState>
  )
}

if (!location.hash) history.replaceState(null, '', `#${Route.Orders}`)

export const router = createHashRouter([
  {
    element: <Shell />,
    errorElement: <Crashed />,
    children: [
      ...PAGES.map((page) => ({
        path: page.path,
        element: (
          <ModuleGuard path={page.path}>
            <Guarded page={page} />
          </ModuleGuard>
        ),
        errorElement: <Crashed />,
      })),
      { index: true, element: <Unmatched /> },
      { path: '*', element: <Unmatched /> },
    ],
  },
])
