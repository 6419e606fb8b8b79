import { MINUTE_MS } from '@shared/dates'
import { Refusal } from '@shared/failure'
import type { Desktop, DesktopService } from './entries'

const EVERY_MS = 5 * MINUTE_MS

/** A service that looks for something to do now and then, never twice at once. */
export function everyFewMinutes(
  work: (desktop: Desktop, signal: AbortSignal) => Promise<unknown>,
): DesktopService {
  return (desktop) => {
    const stopping = new AbortController()
    let isRunning = false
    const timer = setInterval(() => {
      if (isRunning) return
      isRunning = true
      work(desktop, stopping.signal)
        .catch((error) => {
          // A refusal is a folder with no shop yet, or a station that is offline or may not do this.
          if (!(error instanceof Refusal) && !stopping.signal.aborted) console.error(error)
        })
        .finally(() => {
          isRunning = false
        })
    }, EVERY_MS).unref()
    return () => {
      clearInterval(timer)
      stopping.abort()
    }
  }
}
