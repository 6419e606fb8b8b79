import type { Option } from '@shared/automations/conditions'
import { DAY_MS } from '@shared/dates'
import { phaseOf } from '@shared/order-status'
import type { Translator } from '@shared/translator'
import { PostgresAdapter } from 'kysely'
import { command } from '../engine/entries'
import { NoInput } from '../engine/fields'
import { insertRows } from '../engine/rows'
import { queueJobs } from '../printing/queue'
import type { Db } from '../tables'
import type { AutomationPrint } from './tables'

/** A computer that was off for longer must not wake to a heap of labels for parcels that have left. */
const WORTH_PRINTING_MS = DAY_MS

/** The computers that could print. A hub on PostgreSQL is none, and the main computer has no row in `stations`. */
export async function printingStations(db: Db, { t }: Translator): Promise<Option[]> {
  const joined = await db.selectFrom('stations').selectAll().orderBy('prefix').execute()
  const options = joined
    .filter((one) => one.revoked_at === null)
    .map(({ id, name }) => ({ value: id, label: name }))
  if (db.getExecutor().adapter instanceof PostgresAdapter) return options
  const own = await db.selectFrom('station').select('id').executeTakeFirstOrThrow()
  return joined.some(({ id }) => id === own.id)
    ? options
    : [{ value: own.id, label: t('automations.mainComputer') }, ...options]
}

export function untakenPrints(db: Db, now: number): Promise<(AutomationPrint & { status: number })[]> {
  return db
    .selectFrom('automation_prints as print')
    .innerJoin('orders', 'orders.id', 'print.order_id')
    .selectAll('print')
    .select('orders.status')
    .where('print.at', '>', now - WORTH_PRINTING_MS)
    .where('station_id', 'in', db.selectFrom('station').select('id'))
    .where('print.id', 'not in', db.selectFrom('automation_prints_taken').select('id'))
    .orderBy('print.at')
    .orderBy('orders.display_id')
    .execute()
}

/** Puts what rules left for this computer in its own print queue, each once. */
export const takePrints = command({
  name: 'automations.takePrints',
  kind: 'local',
  needs: 'admin',
  input: NoInput,
  async run(tx, _input, context) {
    const prints = await untakenPrints(tx, context.now)
    const wanted = prints.filter(({ status }) => phaseOf(status) !== 'void')
    for (const [template, same] of Map.groupBy(wanted, (one) => one.template))
      await queueJobs(tx, context, { template, order_ids: same.map((one) => one.order_id) })
    await tx
      .deleteFrom('automation_prints_taken')
      .where('id', 'not in', tx.selectFrom('automation_prints').select('id'))
      .execute()
    await insertRows(
      tx,
      'automation_prints_taken',
      prints.map(({ id }) => ({ id })),
    )
    return { count: wanted.length }
  },
})
