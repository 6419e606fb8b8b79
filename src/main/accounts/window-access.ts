import { badgeIn } from '@shared/accounts'
import type { AppEvent } from '@shared/app-events'
import { cancellation, Refusal, refusal } from '@shared/failure'
import type { WindowSession } from './window-session'

/** Whether an error says that the folder holds no shop that opens, and not merely that its host is busy or restarting. */
function isShopUnusable(error: unknown): boolean {
  const code = error instanceof Refusal ? error.failure.message_code : undefined
  return code !== undefined && code !== 'errors.disconnected' && code !== 'errors.shopBusy'
}

export async function hasNoShop(session: WindowSession): Promise<boolean> {
  try {
    await session.settled()
    return session.roster === null
  } catch (error) {
    if (isShopUnusable(error)) return true
    throw error
  }
}

/** Ends when the same user is back. Calls wait, and do not fail, so that the screen under the lock stays as it was. */
function unlocked(session: WindowSession, signal: AbortSignal): Promise<void> {
  signal.throwIfAborted()
  return new Promise((resolve, reject) => {
    const stop = session.onChange((change) => {
      if (change === 'left') giveUp()
      else if (session.state !== 'locked') finish(resolve)
    })
    function finish(settle: () => void): void {
      stop()
      signal.removeEventListener('abort', giveUp)
      settle()
    }
    function giveUp(): void {
      finish(() => reject(cancellation()))
    }
    signal.addEventListener('abort', giveUp)
  })
}

/** The user of a window's call. Undefined is the owner of a shop without passwords. */
export async function userOfCall(session: WindowSession, signal: AbortSignal): Promise<string | undefined> {
  await session.settled()
  while (session.state === 'locked') await unlocked(session, signal)
  if (session.state === 'signed_out') throw refusal('accounts.signInFirst')
  return session.state === 'open' ? undefined : session.user?.id
}

export function changesSecrets(name: unknown): boolean {
  return typeof name === 'string' && name.startsWith('accounts.') && name !== 'accounts.get'
}

/** A screen that nobody has unlocked hears only what it needs to be unlocked, and to be current when it is. */
export function mayHear(session: WindowSession, event: AppEvent): boolean {
  if (session.state === 'open' || session.state === 'signed_in') return true
  if (event.type === 'scanned') return badgeIn(event.heard) !== undefined
  return event.type === 'changed' || event.type === 'session'
}
