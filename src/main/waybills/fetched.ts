import { randomInt } from 'node:crypto'
import { Refusal } from '@shared/failure'
import { app } from 'electron'
import type { DesktopService } from '../ipc/entries'

const RETRY_MS = 30_000

/** Turns the labels that the authority has fetched into waybills, well before a packer's last scan asks for them. */
export const drawFetchedLabels: DesktopService = ({ call, subscribe }) => {
  const stopping = new AbortController()
  const { signal } = stopping
  let isRunning = false
  let isWanted = false
  let retry: NodeJS.Timeout | undefined

  /** Every open desktop does this, so each picks at random and they share the work. */
  async function drawOne(): Promise<boolean> {
    const waiting = await call('waybills.waitingFiles', {})
    const picked = waiting[randomInt(waiting.length || 1)]
    const file = picked && (await call('waybills.file', picked))
    if (file) {
      const pages = await (await import('./draw-file')).drawFile(file, signal)
      signal.throwIfAborted()
      await call('waybills.recordDrawn', { id: file.id, digest: file.digest, pages })
    }
    return picked !== undefined
  }

  async function wake(): Promise<void> {
    isWanted = true
    if (isRunning) return
    isRunning = true
    try {
      while (isWanted && !signal.aborted) {
        isWanted = false
        if (await drawOne()) isWanted = true
      }
    } catch (error) {
      // Before the first run there is no shop to ask.
      if (signal.aborted || (error instanceof Refusal && error.failure.message_code === 'errors.noShop'))
        return
      if (!(error instanceof Refusal)) console.error(error)
      clearTimeout(retry)
      retry = setTimeout(wake, RETRY_MS)
    } finally {
      isRunning = false
    }
  }

  const unsubscribe = subscribe((event) => {
    if (event.type === 'changed' && event.tables.includes('waybill_files')) void wake()
  })
  void wake()

  // Quitting closes the reading window before services are stopped, which must not pass for an unreadable label.
  function stop(): void {
    stopping.abort()
    unsubscribe()
    clearTimeout(retry)
  }
  app.once('before-quit', stop)
  return stop
}
