import { MINUTE_MS } from '@shared/dates'
import { type BrowserWindow, powerMonitor } from 'electron'
import type { Desktop } from '../ipc/entries'

const LOOK_INTERVAL_MS = 1000

/** Locks when nobody has typed, pointed or scanned for a while, and when the computer locks or sleeps. */
export function lockWhenIdle(window: BrowserWindow, { session, subscribe }: Desktop): void {
  let lastUsedAt = Date.now()
  const noteUse = (): void => {
    lastUsedAt = Date.now()
  }
  const lock = (): void => {
    if (session.roster?.lock_minutes) session.lock()
  }
  const timer = setInterval(() => {
    if (session.state !== 'signed_in') return noteUse()
    // Either way, so that setting the clock back does not keep a screen open.
    const idleMs = Math.abs(Date.now() - lastUsedAt)
    if (idleMs >= (session.roster?.lock_minutes ?? 0) * MINUTE_MS) lock()
  }, LOOK_INTERVAL_MS)

  window.webContents.on('input-event', noteUse)
  subscribe((event) => {
    if (event.type === 'scanned') noteUse()
  })
  powerMonitor.on('lock-screen', lock)
  powerMonitor.on('suspend', lock)
  window.once('closed', () => clearInterval(timer))
}
