import { ok } from 'node:assert'
import { runQuery } from '@core/engine/run-query'
import { createOrder } from '@core/orders/create'
import { type LogEntry, logPage } from '@core/system-log/list'
import { openForReading, withKysely } from '@main/db/sqlite'
import { Writer } from '@main/db/writer'
import { databaseFile } from '@main/paths'
import Database from 'better-sqlite3'
import { v7 } from 'uuid'
import { inTurn, type Measurement, p95, range, timeOf } from '../figures'
import type { BenchContext } from '../part'
import { scatter } from '../seeded'
import { copyOfShop } from '../shop'

const BUDGET_MS = 50
const SAMPLES = 20
const ENTRIES_PER_ORDER = 2
const NAMES = ['orders.create', 'orders.changeStatus', 'packing.complete', 'counter.sell', 'stock.adjust']
const [PEOPLE, STATIONS] = [12, 7]

/** The generated shop was written in bulk, so its log is filled with copies of one real entry, each about another record. */
async function fillLog(file: string, entries: number): Promise<void> {
  const writer = Writer.open(file)
  const { id: variation_id } = await writer.db.selectFrom('variations').select('id').executeTakeFirstOrThrow()
  const id = v7()
  const input = { bill_phone_number: '0912345678', status: 11, items: [{ variation_id, quantity: 1 }] }
  const order = (await writer.run(createOrder, { id, at: Date.now(), input })) as { id: string }
  await writer.close()
  const sqlite = new Database(file)
  const copies = `with recursive copy(n) as (select 1 union all select n + 1 from copy where n < ${entries})`
  sqlite.exec(`
    ${copies} insert into command_log (id, station_id, sequence, name, version, user_id, at, business_date, numbers, result, input)
    select format('copy-%09d', n), 'station-' || (n % ${STATIONS}), n, '${JSON.stringify(NAMES)}' ->> (n % ${NAMES.length}),
      1, 'person-' || (n % ${PEOPLE}), at - (${entries} - n) * 30000, business_date, '{}', 'null', '{}'
    from copy, command_log where id = '${id}';
    ${copies} insert into command_changes
    select format('copy-%09d', n), replace(changes, '${order.id}', format('record-%09d', n / ${ENTRIES_PER_ORDER}))
    from copy, command_changes where id = '${id}';
    delete from cursors where id = 'log_index'`)
  sqlite.close()
}

function workloads(orders: number): Record<string, (sample: number) => object> {
  const person = (sample: number): object => ({ user_id: `person-${sample % PEOPLE}` })
  return {
    'System log, any of the newest 20,000': (sample) => ({ offset: scatter(sample, 0, 19_900) }),
    'System log by person': person,
    'System log by person, station and area': (sample) => ({
      ...person(sample),
      station_id: `station-${sample % STATIONS}`,
      area: 'counter',
    }),
    'System log by record': (sample) => ({
      record_id: `record-${String(scatter(sample, 1, orders)).padStart(9, '0')}`,
    }),
  }
}

export async function* systemLog(context: BenchContext): AsyncGenerator<Measurement> {
  const file = databaseFile(await copyOfShop(context))
  const entries = context.orders * ENTRIES_PER_ORDER
  await fillLog(file, entries)
  const writer = Writer.open(file)
  const indexing = await timeOf(() => writer.startFollowers())
  await writer.close()
  yield {
    name: `Index ${entries} log entries, once after upgrading`,
    value: indexing,
    unit: 'ms',
    budget: null,
  }

  const db = withKysely(openForReading(file))
  try {
    for (const [name, filterOf] of Object.entries(workloads(context.orders))) {
      const times = await inTurn(range(SAMPLES), (sample) =>
        timeOf(async () => {
          const input = { ...filterOf(sample), is_brief: true }
          const { rows } = (await runQuery(db, logPage, { at: Date.now(), input })) as { rows: LogEntry[] }
          ok(rows.length > 0, `${name} found nothing`)
        }),
      )
      yield { name: `${name}, p95`, value: p95(times), unit: 'ms', budget: BUDGET_MS }
    }
  } finally {
    await db.destroy()
  }
}
