import { Button } from '@blueprintjs/core'
import { Power } from '@blueprintjs/icons'
import { isActive, type ModuleName, moduleOfPath } from '@shared/modules'
import { Route } from '@shared/routes'
import type { ReactNode } from 'react'
import { useNavigate } from 'react-router'
import { useMay, useSession } from '../../app/session'
import { useTranslator } from '../../app/translator'
import { EmptyState } from '../../ui/EmptyState'

export function useModule(name: ModuleName): boolean {
  return isActive(useSession().shop, name)
}

/** A module's part of another feature's screen. */
export function InModule({ name, children }: { name: ModuleName; children: ReactNode }): ReactNode {
  return useModule(name) && children
}

/** Says why a page of a module that is off does not open. */
export function ModuleGuard({ path, children }: { path: string; children: ReactNode }): ReactNode {
  const { t } = useTranslator()
  const { shop } = useSession()
  const navigate = useNavigate()
  const maySwitch = useMay('admin')
  const name = moduleOfPath(path)
  if (!name || isActive(shop, name)) return children
  return (
    <EmptyState
      icon={<Power />}
      title={t('settings.modules.closed', { name: t(`settings.modules.names.${name}`) })}
      hint={t('settings.modules.closedHint')}
    >
      {maySwitch && <Button text={t('settings.modules.open')} onClick={() => navigate(Route.Modules)} />}
    </EmptyState>
  )
}
