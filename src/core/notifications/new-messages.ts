import { DAY_MS } from '@shared/dates'
import { changedSince } from '../engine/changes'
import { forKeys } from '../engine/rows'
import type { Db } from '../tables'

/** A customer is told of once, however much they write, until someone has read it. */
export async function lookAtConversations(
  tx: Db,
  { since, now }: { since: number; now: number },
): Promise<{ found: { record_id: string; label: string }[]; passed: string[] }> {
  const changed = await forKeys(await changedSince(tx, 'conversations', since), (ids) =>
    tx
      .selectFrom('conversations')
      .select(['id', 'name', 'snippet', 'unread', 'last_at'])
      .where('id', 'in', ids),
  )
  return {
    found: changed
      .filter(({ unread, last_at }) => unread > 0 && last_at > now - DAY_MS)
      .map(({ id, name, snippet }) => ({
        record_id: id,
        label: [name, snippet].filter(Boolean).join(' · '),
      })),
    passed: changed.filter(({ unread }) => unread === 0).map(({ id }) => id),
  }
}
