import { Button } from '@blueprintjs/core'
import { Flash, Moon } from '@blueprintjs/icons'
import { may } from '@shared/permissions'
import { Route } from '@shared/routes'
import { type ReactElement, Suspense } from 'react'
import { NavLink, Outlet, useLocation } from 'react-router'
import { PackingAlert } from '../features/packing/PackingAlert'
import { PrintBanner } from '../features/printing/PrintBanner'
import { ScanListener } from '../features/scanning/ScanListener'
import { ScannerBanner } from '../features/scanning/ScannerBanner'
import { NAV_GROUPS } from './page-route'
import { PAGES } from './pages'
import { useSession } from './session'
import { useTheme } from './theme'
import { useTranslator } from './translator'

function Navigation(): ReactElement {
  const { t } = useTranslator()
  const { shop, user } = useSession()
  const { isDark, toggle } = useTheme()
  const isInSettings = useLocation().pathname.startsWith(Route.Settings)
  const allowed = PAGES.filter((page) => may(user, page.needs)).toSorted(
    (a, b) => Number(b.path === Route.Settings) - Number(a.path === Route.Settings),
  )
  const [, ...laterSettings] = allowed.filter((page) => page.nav?.group === 'setup')
  // The many pages of settings would otherwise crowd out those of the day's work.
  const listed = isInSettings ? allowed : allowed.filter((page) => !laterSettings.includes(page))
  return (
    <nav className="nav">
      <div className="nav-shop ellipsis" title={shop.name}>
        {shop.name}
      </div>
      {NAV_GROUPS.map((group) => (
        <div className="nav-group" key={group}>
          {listed.map(
            ({ path, nav }) =>
              nav?.group === group && (
                <NavLink key={path} to={path} end={path === Route.Settings} className="nav-link">
                  {nav.icon}
                  {t(nav.label)}
                </NavLink>
              ),
          )}
        </div>
      ))}
      <div className="nav-foot">
        <span className="ellipsis">{user.name}</span>
        <Button
          variant="minimal"
          icon={isDark ? <Flash /> : <Moon />}
          aria-label={t('common.nav.toggleTheme')}
          title={t('common.nav.toggleTheme')}
          onClick={toggle}
        />
      </div>
    </nav>
  )
}

export function Shell(): ReactElement {
  return (
    <div className="shell">
      <Navigation />
      <div className="shell-content">
        <PrintBanner />
        <ScannerBanner />
        <PackingAlert />
        <ScanListener />
        <main>
          <Suspense>
            <Outlet />
          </Suspense>
        </main>
      </div>
    </div>
  )
}
