import { MEMBERS_AT_ONCE } from '@core/audience-links/entries'
import { chunks } from '@shared/collections'
import { DAY_MS } from '@shared/dates'
import type { TypedCall } from '@shared/rpc'
import type { CoreApi } from '../host/entries'

type Call = TypedCall<CoreApi>

/** Queues the difference between an audience and what its service has been given. */
export async function pushAudience(call: Call, id: string): Promise<{ added: number; removed: number }> {
  const { add, remove } = await call('audienceLinks.changes', { id })
  for (const some of chunks(add, MEMBERS_AT_ONCE)) await call('audienceLinks.queue', { id, add: some })
  for (const some of chunks(remove, MEMBERS_AT_ONCE)) await call('audienceLinks.queue', { id, remove: some })
  if (add.length + remove.length === 0) await call('audienceLinks.queue', { id })
  return { added: add.length, removed: remove.length }
}

/** Once a day, from whichever computer comes to it first. */
export async function pushDueAudiences(call: Call, now: number): Promise<void> {
  for (const { id, compared_at, is_paused } of await call('audienceLinks.list', {}))
    if (!is_paused && now - (compared_at ?? 0) >= DAY_MS) await pushAudience(call, id)
}
