import { Button } from '@blueprintjs/core'
import { Error as ErrorIcon, Lock, Search } from '@blueprintjs/icons'
import type { Failure } from '@shared/failure'
import { isActive, moduleOfPath } from '@shared/modules'
import { isWithheld, may, missingPermission } from '@shared/permissions'
import { routeNeeds } from '@shared/route-rules'
import { isOrderListAlias, Route } from '@shared/routes'
import type { ReactElement } from 'react'
import { useEffect, useState } from 'react'
import { createHashRouter, Navigate, useLocation, useNavigate } from 'react-router'
import { ModuleGuard } from '../features/settings/InModule'
import { NoPermission, NoRightsYet } from '../features/staff/NoPermission'
import { EmptyState } from '../ui/EmptyState'
import { mayBeGranted, useGrantedPages } from './granted-pages'
import { KnownPages } from './may-open'
import type { PageRoute } from './page-route'
import { PAGES } from './pages'
import { Shell } from './Shell'
import { useMay, useSession } from './session'
import { useTranslator } from './translator'

const HOMES: string[] = [Route.Orders, Route.Overview]

/** True until the first page has been drawn. */
let isStarting = true

/** The app opens on the orders, or where the last user was. One who may not go there starts on a page of their own. */
function Refused({ permission }: { permission: Failure['permission'] }): ReactElement {
  const { user, shop } = useSession()
  const [isStart] = useState(isStarting)
  const open = PAGES.filter(({ path, needs }) => may(user, needs) && isActive(shop, moduleOfPath(path)))
  const { path, nav } = open.find((page) => HOMES.includes(page.path)) ?? open.find((page) => page.nav) ?? {}
  const home = path && nav ? { path, label: nav.label } : undefined
  if (isStart && home) return <Navigate to={home.path} replace />
  return <NoPermission permission={permission} home={home} />
}

function Guarded({ page }: { page: PageRoute }): ReactElement | null {
  const { t } = useTranslator()
  const { user } = useSession()
  const permission = missingPermission(user, page.needs)
  const granted = useGrantedPages()
  if (!permission || granted?.includes(page.path)) return <page.component />
  if (!granted && mayBeGranted(page.path)) return null
  if (isWithheld(user, page.needs)) return <EmptyState icon={<Lock />} title={t('stations.withheld')} />
  return <Refused permission={permission} />
}

function Root(): ReactElement {
  useEffect(() => {
    isStarting = false
  }, [])
  return <KnownPages value={PAGES}>{useMay('staff') ? <Shell /> : <NoRightsYet />}</KnownPages>
}

function Unmatched(): ReactElement {
  const { t } = useTranslator()
  const { pathname } = useLocation()
  const navigate = useNavigate()
  const permission = missingPermission(useSession().user, routeNeeds(pathname))
  const orderList = PAGES.find((page) => page.path === Route.Orders)
  if (orderList && isOrderListAlias(pathname)) return <Guarded page={orderList} />
  if (permission) return <Refused permission={permission} />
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
    element: <Root />,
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
