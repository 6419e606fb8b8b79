import { create } from 'zustand'
import { call, type ResultOf } from '../../app/api'
import { claimStorage } from './stored-input'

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
