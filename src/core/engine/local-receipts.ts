import { MINUTE_MS } from '@shared/dates'
import { refusal } from '@shared/failure'
import type { Db } from '../tables'
import { prepared } from './prepared'
import { insertRows } from './rows'

/** Far longer than a crashed host takes to come back. */
const KEPT_MS = 10 * MINUTE_MS

const receiptOf = prepared((db, id: string) =>
  db.selectFrom('local_receipts').select(['name', 'result']).where('id', '=', id),
)
const forgetBefore = prepared((db, at: number) => db.deleteFrom('local_receipts').where('at', '<', at))

/** A local command is not logged, yet one that is sent again after a crash must not print its labels twice. */
export async function onceLocally(
  tx: Db,
  { id, name, at }: { id: string; name: string; at: number },
  run: () => Promise<unknown>,
): Promise<unknown> {
  const earlier = await receiptOf(tx, id).executeTakeFirst()
  if (earlier && earlier.name !== name) throw refusal('errors.idReused')
  if (earlier) return JSON.parse(earlier.result)
  const result = await run()
  await forgetBefore(tx, at - KEPT_MS).execute()
  await insertRows(tx, 'local_receipts', [{ id, name, at, result: JSON.stringify(result ?? null) }])
  return result
}
