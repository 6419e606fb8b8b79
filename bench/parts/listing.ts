import { ok } from 'node:assert'
import { OrderFilter } from '@core/order-list/filter'
import { openForReading, type Sqlite } from '@main/db/sqlite'
import { databaseFile } from '@main/paths'
import { addDays, startOfDay } from '@shared/dates'
import { OrderStatus } from '@shared/order-status'
import { searchWords } from '@shared/search'
import { openApp, timedCall } from '../app'
import { inTurn, type Measurement, p95, range, timeOf } from '../figures'
import { buyerOf, FIRST_DAY, trackingOf } from '../generate'
import type { BenchContext } from '../part'
import { pick, scatter } from '../seeded'
import { copyOfShop } from '../shop'

const BUDGET_MS = 50
const SAMPLES = 40
const PAGE_ROWS = 100
const TIMEZONE = 'Asia/Ho_Chi_Minh'
const TABS = [OrderStatus.New, OrderStatus.Confirmed, OrderStatus.Canceled, OrderStatus.MoneyCollected]

type Request = Partial<OrderFilter> & { offset?: number }

function workloads(orders: number): Record<string, (sample: number) => Request> {
  const anyOrder = (sample: number): number => scatter(sample, 0, orders)
  const anyBuyer = (sample: number): { name: string; phone: string } => buyerOf(anyOrder(sample), orders)
  return {
    'List page': (sample) => ({ offset: sample * PAGE_ROWS }),
    'Status tab': (sample) => ({ statuses: [pick(TABS, sample, 0)] }),
    'Filter by 30 days': (sample) => {
      const from = addDays(FIRST_DAY, scatter(sample, 0, 1000))
      return { from, to: addDays(from, 29) }
    },
    'Jump to any row': (sample) => ({ offset: anyOrder(sample) }),
    'Search by name': (sample) => ({ search: searchWords(anyBuyer(sample).name).join(' ') }),
    'Search by phone': (sample) => ({ search: anyBuyer(sample).phone }),
    'Search by a phone’s last four digits': (sample) => ({ search: anyBuyer(sample).phone.slice(-4) }),
    'Search by tracking code': (sample) => ({ search: trackingOf(anyOrder(sample)) }),
  }
}

/** One page of the orders' own rows: no lines, no counts and no ranking. */
function bareSql(sqlite: Sqlite, { search, statuses, from, to }: OrderFilter, offset: number): unknown[] {
  if (search) {
    const trigrams = search
      .split(' ')
      .flatMap((word) => range(word.length - 2).map((at) => word.slice(at, at + 3)))
    const keys = `select rowid from order_trigrams where order_trigrams match ? order by rowid desc limit ${PAGE_ROWS}`
    return sqlite
      .prepare(`select * from orders where id in (select order_id from order_index where key in (${keys}))`)
      .all(trigrams.map((trigram) => `"${trigram}"`).join(' AND '))
  }
  const conditions = [statuses.length > 0 ? `status in (${statuses})` : `status != ${OrderStatus.Removed}`]
  if (from) conditions.push(`inserted_at >= ${startOfDay(from, TIMEZONE)}`)
  if (to) conditions.push(`inserted_at < ${startOfDay(addDays(to, 1), TIMEZONE)}`)
  const rowIds = `select rowid from orders where ${conditions.join(' and ')}
    order by inserted_at desc, display_id desc limit ${PAGE_ROWS} offset ${offset}`
  return sqlite.prepare(`select * from orders where rowid in (${rowIds})`).all()
}

export async function* listing(context: BenchContext): AsyncGenerator<Measurement> {
  const folder = await copyOfShop(context)
  const { electron, page } = await openApp(folder)
  const sqlite = openForReading(databaseFile(folder))
  try {
    for (const [name, requestOf] of Object.entries(workloads(context.orders))) {
      const times = await inTurn(range(SAMPLES).map(requestOf), async ({ offset = 0, ...typed }) => {
        const filter = OrderFilter.parse(typed)
        const { ms, result } = await timedCall(page, 'orders.page', { filter, offset, limit: PAGE_ROWS })
        ok(result.rows.length > 0, `${name} found nothing for ${JSON.stringify(typed)}`)
        return { ms, bare: await timeOf(() => bareSql(sqlite, filter, offset)) }
      })
      yield {
        name: `${name}, p95`,
        value: p95(times.map(({ ms }) => ms)),
        unit: 'ms',
        budget: BUDGET_MS,
        baseline: { name: 'the bare SQL', value: p95(times.map(({ bare }) => bare)) },
      }
    }
  } finally {
    sqlite.close()
    await electron.close()
  }
}
