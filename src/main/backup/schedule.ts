import { businessDate, MINUTE_MS } from '@shared/dates'
import { Refusal } from '@shared/failure'
import type { Endpoint, TypedCall } from '@shared/rpc'
import { conditionOf } from '../faults/condition'
import type { ShopApi } from '../host/registry'
import { readOutcomes, saveOutcomes } from './plan'

/** Makes a backup if one is due. A failure is kept for the screens, and raised as a notification. */
export async function backUpIfDue(call: TypedCall<ShopApi>, signal?: AbortSignal): Promise<void> {
  if (!(await call('backups.status', {})).is_due) return
  try {
    await call('backups.run', { is_automatic: true }, { signal })
  } catch (error) {
    if (signal?.aborted) return
    const today = businessDate(Date.now(), (await call('shop.current', {})).shop.timezone)
    await call('notifications.raise', { kind: 'backup_failed', subject: today })
    throw error
  }
}

/** Looks after a shop for as long as its host runs. It returns how to stop. */
export function startSchedule(folder: string, host: Endpoint['call']): () => Promise<void> {
  const call = host as TypedCall<ShopApi>
  const stopping = new AbortController()
  const { signal } = stopping
  let running: Promise<unknown> | undefined

  function inTurn(work: () => Promise<unknown>): void {
    running ??= work()
      .catch((error) => {
        // A refusal is a folder that has no shop yet, or a failure that the screens show.
        if (!(error instanceof Refusal) && !signal.aborted) console.error(error)
      })
      .finally(() => {
        running = undefined
      })
  }

  if (!readOutcomes(folder).since) saveOutcomes(folder, { since: Date.now() })
  if (conditionOf(folder) === 'unchecked') inTurn(() => call('backups.examine', {}, { signal }))
  const timer = setInterval(() => inTurn(() => backUpIfDue(call, signal)), MINUTE_MS).unref()
  return async () => {
    clearInterval(timer)
    stopping.abort()
    await running
  }
}
