import { parseInput, requirePermission } from '@core/engine/admit'
import { cancellation } from '@shared/failure'
import { type CallOptions, type Channel, type Endpoint, serve } from '@shared/rpc'
import type { BrowserWindow, WebFrameMain } from 'electron'
import { refuseInternalCall } from '../accounts/roster'
import { changesSecrets, hasNoShop, mayHear, userOfCall } from '../accounts/window-access'
import { APP_ORIGIN } from '../window/protocol'
import type { Desktop } from './entries'
import { forgetChosenFiles, grantFiles, refuseUnchosenFiles } from './files'
import { desktopCalls } from './registry'

const IPC_CHANNEL = 'sampan'
const DROP_CHANNEL = 'sampan:drop'

function isOurPage(frame: WebFrameMain | null): boolean {
  return frame?.parent === null && frame.origin === APP_ORIGIN
}

function windowChannel(window: BrowserWindow): Channel {
  const { webContents } = window
  return {
    send: (message) => {
      if (!webContents.isDestroyed()) webContents.send(IPC_CHANNEL, message)
    },
    onMessage: (listener) =>
      webContents.ipc.on(IPC_CHANNEL, ({ senderFrame }, message) => {
        if (isOurPage(senderFrame) && typeof message === 'object' && message !== null) listener(message)
      }),
    onClose: (listener) => window.once('closed', listener),
  }
}

/** The desktop as whoever is signed in may use it. */
export async function asSignedIn(desktop: Desktop, signal: AbortSignal): Promise<Desktop> {
  const user_id = await userOfCall(desktop.session, signal)
  return { ...desktop, call: (name, input, options) => desktop.call(name, input, { ...options, user_id }) }
}

async function answer(
  window: BrowserWindow,
  desktop: Desktop,
  { name, input, options }: { name: string; input: unknown; options: CallOptions },
): Promise<unknown> {
  const { id, as_json, onProgress = () => {}, signal = new AbortController().signal } = options
  refuseInternalCall(name)
  refuseUnchosenFiles(input)
  const entry = desktopCalls.find((candidate) => candidate.name === name)
  if (!entry) {
    const { call } = await asSignedIn(desktop, signal)
    return (call as Endpoint['call'])(name, input, { id, as_json, onProgress, signal })
  }
  const parsed = parseInput(entry.input, input)
  const needsNoUser = entry.beforeSignIn || (entry.withoutShop && (await hasNoShop(desktop.session)))
  const caller = needsNoUser ? desktop : await asSignedIn(desktop, signal)
  if (!needsNoUser) requirePermission((await caller.call('shop.current', {})).user, entry.needs)
  return entry.run(parsed, { ...caller, window, progress: onProgress, signal })
}

/** Answers a window's calls. The window never says who its user is, and a new user gets a new page. */
export function bridgeWindow(window: BrowserWindow, desktop: Desktop): void {
  const { webContents } = window
  const { session } = desktop
  let usersSoFar = 0
  /** The last user's page lives on for a moment, and must not act as the next one. */
  let isLastUsersPage = false

  async function call(name: string, input: unknown, options: CallOptions = {}): Promise<unknown> {
    if (isLastUsersPage) throw cancellation()
    const user = usersSoFar
    const work = (): Promise<unknown> => answer(window, desktop, { name, input, options })
    const result = await (changesSecrets(name) ? session.whileChangingAccounts(work) : work())
    if (user !== usersSoFar) throw cancellation()
    return result
  }

  const stopFollowing = session.onChange((change) => {
    if (change !== 'left' || window.isDestroyed()) return
    usersSoFar += 1
    isLastUsersPage = true
    forgetChosenFiles()
    webContents.navigationHistory.clear()
    webContents.reload()
  })
  webContents.on('did-navigate', () => {
    isLastUsersPage = false
  })
  window.once('closed', stopFollowing)
  webContents.ipc.handle(DROP_CHANNEL, ({ senderFrame }, paths: string[]) =>
    grantFiles(isOurPage(senderFrame) ? paths : []),
  )
  serve(windowChannel(window), {
    call,
    subscribe: (listener) =>
      desktop.subscribe((event) => {
        if (!isLastUsersPage && mayHear(session, event)) listener(event)
      }),
  })
}
