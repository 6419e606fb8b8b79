import { isActive, moduleOfPath } from '@shared/modules'
import { may } from '@shared/permissions'
import { createContext, useContext } from 'react'
import { matchPath } from 'react-router'
import { useGrantedPages } from './granted-pages'
import type { PageRoute } from './page-route'
import { useSession } from './session'

/** The router hands these down, because a page cannot import the list that it is in. */
export const KnownPages = createContext<readonly PageRoute[]>([])

/** Whether an address shows its page, rather than a refusal or that its module is off. */
export function useMayOpen(): (address: string) => boolean {
  const { user, shop } = useSession()
  const pages = useContext(KnownPages)
  const granted = useGrantedPages()
  return (address) => {
    const [path = ''] = address.split('?')
    const page = pages.find((one) => one.path === path) ?? pages.find((one) => matchPath(one.path, path))
    const isLetIn = may(user, page?.needs ?? 'member') || granted?.includes(path) === true
    return isLetIn && isActive(shop, moduleOfPath(path))
  }
}
