import { TEST_EVENT } from '@shared/integrations'
import { changedSince } from '../engine/changes'
import { forKeys } from '../engine/rows'
import type { Db } from '../tables'

/** A receiver that only restarted is back before the third try, which comes after a minute. */
const FAILURES_TO_TELL = 3

/** The webhooks whose messages keep failing, and those that got one through. */
export async function lookAtWebhooks(
  tx: Db,
  { since }: { since: number },
): Promise<{ found: { record_id: string; label: string }[]; passed: string[] }> {
  const deliveries = await forKeys(await changedSince(tx, 'webhook_deliveries', since), (ids) =>
    tx
      .selectFrom('webhook_deliveries as delivery')
      .innerJoin('webhooks', 'webhooks.id', 'delivery.webhook_id')
      .select(['webhook_id', 'webhooks.name', 'state', 'failures'])
      .where('delivery.id', 'in', ids)
      .where('type', '!=', TEST_EVENT),
  )
  const failing = deliveries.filter(
    ({ state, failures }) => state !== 'delivered' && failures >= FAILURES_TO_TELL,
  )
  return {
    found: failing.map(({ webhook_id, name }) => ({ record_id: webhook_id, label: name })),
    passed: deliveries.filter(({ state }) => state === 'delivered').map(({ webhook_id }) => webhook_id),
  }
}
