import { changedSince } from '../engine/changes'
import { forKeys } from '../engine/rows'
import type { Db } from '../tables'

type Since = { since: number }

export async function lookAtRuleNotices(
  tx: Db,
  { since }: Since,
): Promise<{ found: { record_id: string; key: string; label: string; reader_id: string }[] }> {
  const notices = await forKeys(await changedSince(tx, 'automation_notices', since), (ids) =>
    tx.selectFrom('automation_notices').selectAll().where('id', 'in', ids).orderBy('at'),
  )
  return {
    found: notices.map(({ id, words, user_id }) => ({
      record_id: id,
      key: id,
      label: words,
      reader_id: user_id,
    })),
  }
}

/** A rule that fails is told of once, and again only after it has worked. */
export async function lookAtRuns(
  tx: Db,
  { since }: Since,
): Promise<{ found: { record_id: string; label: string }[]; passed: string[] }> {
  const runs = await forKeys(await changedSince(tx, 'automation_runs', since), (ids) =>
    tx
      .selectFrom('automation_runs')
      .select(['automation_id', 'automation_name', 'state'])
      .where('id', 'in', ids),
  )
  return {
    found: runs
      .filter(({ state }) => state === 'failed' || state === 'stopped')
      .map((run) => ({ record_id: run.automation_id, label: run.automation_name })),
    passed: runs.filter(({ state }) => state === 'done').map((run) => run.automation_id),
  }
}
