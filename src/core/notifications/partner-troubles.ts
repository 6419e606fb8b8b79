import { changedSince } from '../engine/changes'
import { forKeys } from '../engine/rows'
import type { Db } from '../tables'

/** Orders that a fulfilment partner did not take, change or cancel as it was asked. */
export async function lookAtFulfilments(
  tx: Db,
  { since }: { since: number },
): Promise<{ found: { record_id: string; key: string; label: string; warehouse_id: string }[] }> {
  const troubled = await forKeys(await changedSince(tx, 'fulfilments', since), (ids) =>
    tx
      .selectFrom('fulfilments')
      .innerJoin('orders', 'orders.id', 'fulfilments.order_id')
      .select(['fulfilments.id', 'problem', 'account_name', 'display_id', 'warehouse_id'])
      .where('fulfilments.id', 'in', ids)
      .where('problem', '!=', ''),
  )
  return {
    found: troubled.map(({ id, problem, account_name, display_id, warehouse_id }) => ({
      record_id: id,
      key: `${id} ${problem}`,
      label: `${display_id} · ${account_name}`,
      warehouse_id,
    })),
  }
}
