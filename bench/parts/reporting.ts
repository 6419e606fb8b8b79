import { strictEqual } from 'node:assert'
import { openForReading } from '@main/db/sqlite'
import { databaseFile } from '@main/paths'
import { sum } from '@shared/arithmetic'
import { countsAsSale, OrderStatus } from '@shared/order-status'
import type { Grouping } from '@shared/reports/groupings'
import { openApp, timedCall } from '../app'
import { inTurn, type Measurement, median, range, timeOf } from '../figures'
import { FIRST_DAY, LAST_DAY } from '../generate'
import type { BenchContext } from '../part'
import { copyOfShop } from '../shop'

const BUDGET_MS = 250
const SAMPLES = 5
const SOLD = Object.values(OrderStatus).filter(countsAsSale)

const KEYS_IN_SQLITE: [Grouping, string][] = [
  ['Time.day', 'business_date'],
  ['Time.month', 'substr(business_date, 1, 7)'],
  ['Order.source', 'source'],
  ['Variation.product_id', '(select product_id from variations where id = variation_id)'],
]

function reportSql(key: string): string {
  return `select ${key} as key, sum(total) as price, count(distinct order_id), sum(quantity_milli)
    from orders join order_items on order_id = orders.id
    where status in (${SOLD}) and business_date between '${FIRST_DAY}' and '${LAST_DAY}' group by key`
}

export async function* reporting(context: BenchContext): AsyncGenerator<Measurement> {
  const folder = await copyOfShop(context)
  const { electron, page } = await openApp(folder)
  const sqlite = openForReading(databaseFile(folder))
  try {
    const first = await timedCall(page, 'reports.run', { group_by: 'Time.year', measures: ['price'] })
    yield {
      name: 'First report, which builds DuckDB’s copy',
      value: first.ms / 1000,
      unit: 's',
      budget: null,
    }
    for (const [group_by, key] of KEYS_IN_SQLITE) {
      const runs = await inTurn(range(SAMPLES), () =>
        timedCall(page, 'reports.run', {
          group_by,
          measures: ['price', 'order_count', 'product_count'],
          from: FIRST_DAY,
          to: LAST_DAY,
        }),
      )
      let rows: { price: number }[] = []
      const inSqlite = await timeOf(() => {
        rows = sqlite.prepare<[], { price: number }>(reportSql(key)).all()
      })
      strictEqual(
        runs[0]?.result.totals.success.price,
        sum(rows, (row) => row.price),
      )
      yield {
        name: `Three years by ${group_by}, median`,
        value: median(runs.map(({ ms }) => ms)),
        unit: 'ms',
        budget: BUDGET_MS,
        baseline: { name: 'in SQLite', value: inSqlite },
      }
    }
  } finally {
    sqlite.close()
    await electron.close()
  }
}
