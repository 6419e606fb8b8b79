import { may } from '@shared/permissions'
import { Route } from '@shared/routes'
import { useRead } from './api'
import { useSession } from './session'

/**
 * The administrators' pages that a shop's own rules also open to this user: the CRM to one who sees a table, and
 * its settings to one who may customize a table. Undefined until that is known.
 */
export function useGrantedPages(): readonly string[] | undefined {
  const { user } = useSession()
  const isAsked = !user.is_admin && may(user, 'staff')
  const { data: tables, isError } = useRead('crm.tables', {}, { enabled: isAsked, quiet: true })
  if (!isAsked || isError) return []
  if (!tables) return undefined
  return [
    ...(tables.some(({ rights }) => rights.see || rights.create) ? [Route.Crm] : []),
    ...(tables.some(({ rights }) => rights.customize) ? [Route.CrmSettings] : []),
  ]
}

export function mayBeGranted(path: string): boolean {
  return path === Route.Crm || path === Route.CrmSettings
}
