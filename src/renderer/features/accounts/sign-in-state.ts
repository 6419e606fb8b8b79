import { create } from 'zustand'
import { call, type ResultOf } from '../../app/api'

export type SignInView = ResultOf<'signIn.state'>

interface SignInState {
  /** Null where the shop cannot be opened, which its own screen explains. */
  view: SignInView | null | undefined
  /** Why the last scan let nobody in. */
  scanNotice: string | undefined
}

/** Not a query: those wait while the screen is locked, and this one says when it no longer is. */
export const useSignIn = create<SignInState>(() => ({ view: undefined, scanNotice: undefined }))

let lastAsked = 0

export async function refreshSignIn(): Promise<void> {
  const asked = ++lastAsked
  const view = await call('signIn.state', {}).catch(() => useSignIn.getState().view ?? null)
  if (asked !== lastAsked) return
  const isSameState = view?.state === useSignIn.getState().view?.state
  if (view?.user_id) claimStorage(view)
  useSignIn.setState(isSameState ? { view } : { view, scanNotice: undefined })
}

const HOLDER_KEY = 'stored-for'

/** Choices about this computer. Anything else that a page stores may be a draft, and is its user's alone. */
const STATION_KEYS = [
  'theme',
  'language',
  'till',
  'order-list-columns',
  'address-format',
  'sku-separator',
  'ghn-sheet-options',
  'reorder-periods',
]

/** Done as the new user's page starts, and not as the last one ends, because drafts are still written then. */
function claimStorage({ user_id, users, state }: SignInView): void {
  const isOwner = state === 'open' || users.some(({ id, is_owner }) => id === user_id && is_owner)
  const holder = localStorage.getItem(HOLDER_KEY) ?? (isOwner ? user_id : null)
  if (holder !== user_id) {
    for (const key of Object.keys(localStorage)) if (!STATION_KEYS.includes(key)) localStorage.removeItem(key)
    sessionStorage.clear()
    // The page stays, so that the next packer goes on where the last one was. Its search does not.
    if (location.hash.includes('?')) location.replace(location.hash.split('?')[0] ?? '')
  }
  localStorage.setItem(HOLDER_KEY, user_id ?? '')
}
