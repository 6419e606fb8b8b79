import { strictEqual } from 'node:assert'
import { openForReading, type Sqlite } from '@main/db/sqlite'
import type { Api } from '@main/ipc/registry'
import { databaseFile } from '@main/paths'
import { sum } from '@shared/arithmetic'
import { countsAsSale, OrderStatus } from '@shared/order-status'
import { GROUPINGS, type Grouping } from '@shared/reports/groupings'
import type { Measure } from '@shared/reports/measures'
import type { Page } from 'playwright'
import { openApp, timedCall } from '../app'
import { inTurn, type Measurement, median, range, timeOf } from '../figures'
import { FIRST_DAY, LAST_DAY } from '../generate'
import type { BenchContext } from '../part'
import { copyOfShop } from '../shop'

type Request = Api['reports.run']['input']

const BUDGET_MS = 250
const SAMPLES = 5
const SOLD = Object.values(OrderStatus).filter(countsAsSale)
const YEARS = { from: FIRST_DAY, to: LAST_DAY }
const FIRST_PAGE = { sort: { by: 'revenue', descending: true }, limit: 50 }
const MEASURES: Measure[] = ['price', 'revenue', 'profit', 'order_count', 'product_count']

const PRODUCT = '(select product_id from variations where id = variation_id)'
const KEYS_IN_SQLITE: Partial<Record<Grouping, string>> = {
  'Time.day': 'business_date',
  'Time.month': 'substr(business_date, 1, 7)',
  'Order.source': 'source',
  'Order.id': 'orders.id',
  'Customer.id': 'customer_id',
  'Variation.product_id': PRODUCT,
  'Variation.category': `(select category_id from products where id = ${PRODUCT})`,
}

const HARDER: Record<string, Partial<Request> & Pick<Request, 'group_by'>> = {
  'by day, all 1,096 rows': { group_by: 'Time.day', sort: undefined, limit: undefined },
  'by month and source': { group_by: 'Time.month', then_by: 'Order.source' },
  'by product and month': { group_by: 'Variation.product_id', then_by: 'Time.month' },
  'by month, with customers': {
    group_by: 'Time.month',
    measures: ['revenue', 'customer_count', 'new_customer_count'],
  },
  'by product, with customers': { group_by: 'Variation.product_id', measures: ['revenue', 'customer_count'] },
  'by day, with customers': {
    group_by: 'Time.day',
    measures: ['revenue', 'customer_count', 'new_customer_count'],
  },
  'by product, sorted by customers': {
    group_by: 'Variation.product_id',
    measures: ['revenue', 'customer_count'],
    sort: { by: 'customer_count', descending: true },
  },
  'by customer and product': { group_by: 'Customer.id', then_by: 'Variation.product_id' },
  'by customer and category': { group_by: 'Customer.id', then_by: 'Variation.category' },
  'by product and day': { group_by: 'Variation.product_id', then_by: 'Time.day' },
  'by product, one half against the other': {
    group_by: 'Variation.product_id',
    from: '2024-07-01',
    compare: { from: FIRST_DAY, to: '2024-06-30' },
  },
  'by carrier, on the day delivered, filtered': {
    group_by: 'Order.partner_id',
    basis: 'delivered',
    criteria: { pieces: { min: 2 }, sources: { chosen: ['no-source'], exclude: true } },
  },
}

async function timeReport(
  page: Page,
  more: (typeof HARDER)[string],
): Promise<{ ms: number; price: unknown }> {
  const request = { measures: MEASURES, ...YEARS, ...FIRST_PAGE, ...more }
  const runs = await inTurn(range(SAMPLES), () => timedCall(page, 'reports.run', request))
  return { ms: median(runs.map(({ ms }) => ms)), price: runs[0]?.result.totals.success.price }
}

async function inSqlite(sqlite: Sqlite, key: string): Promise<{ ms: number; price: number }> {
  const statement = `select ${key} as key, sum(total) as price, count(distinct order_id), sum(quantity_milli)
    from orders join order_items on order_id = orders.id
    where status in (${SOLD}) and business_date between '${FIRST_DAY}' and '${LAST_DAY}' group by key`
  let rows: { price: number }[] = []
  const ms = await timeOf(() => {
    rows = sqlite.prepare<[], { price: number }>(statement).all()
  })
  return { ms, price: sum(rows, (row) => row.price) }
}

const budgeted = (name: string, value: number): Measurement => ({
  name,
  value,
  unit: 'ms',
  budget: BUDGET_MS,
})

async function* everyGrouping(page: Page, sqlite: Sqlite): AsyncGenerator<Measurement> {
  const others: { grouping: Grouping; ms: number }[] = []
  for (const group_by of GROUPINGS) {
    const { ms, price } = await timeReport(page, { group_by })
    const key = KEYS_IN_SQLITE[group_by]
    if (!key) others.push({ grouping: group_by, ms })
    else {
      const baseline = await inSqlite(sqlite, key)
      strictEqual(price, baseline.price)
      yield {
        ...budgeted(`Three years by ${group_by}`, ms),
        baseline: { name: 'in SQLite', value: baseline.ms },
      }
    }
  }
  const slowest = others.reduce((worst, one) => (one.ms > worst.ms ? one : worst))
  yield budgeted(`Three years, slowest of ${others.length} other groupings (${slowest.grouping})`, slowest.ms)
}

async function afterAnOrder(page: Page, sqlite: Sqlite): Promise<number> {
  const variation_id = sqlite.prepare<[], string>('select id from variations limit 1').pluck().get() as string
  const request: Request = { group_by: 'Time.month', measures: MEASURES }
  const ordersIn = async (): Promise<{ ms: number; orders: number }> => {
    const { ms, result } = await timedCall(page, 'reports.run', request)
    return { ms, orders: result.totals.success.order_count ?? 0 }
  }
  const before = await ordersIn()
  const times = await inTurn(range(SAMPLES), async (placed) => {
    const order = { items: [{ variation_id, quantity: 1 }], bill_phone_number: `091000000${placed}` }
    await timedCall(page, 'orders.create', {
      ...order,
      status: OrderStatus.Confirmed,
      received_at_shop: true,
    })
    const { ms, orders } = await ordersIn()
    strictEqual(orders, before.orders + placed + 1)
    return ms
  })
  return median(times)
}

async function* ledgerPages(page: Page): AsyncGenerator<Measurement> {
  for (const name of ['cash', 'purchases', 'finance'] as const) {
    const open = async (): Promise<number> => (await timedCall(page, `statistics.${name}`, YEARS)).ms
    yield {
      name: `First page of ${name}, which sums the days`,
      value: (await open()) / 1000,
      unit: 's',
      budget: null,
    }
    yield budgeted(`Three years of ${name}`, median(await inTurn(range(SAMPLES), open)))
  }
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
    yield* everyGrouping(page, sqlite)
    for (const [name, request] of Object.entries(HARDER)) {
      yield budgeted(`Three years ${name}`, (await timeReport(page, request)).ms)
    }
    const behind = { ...YEARS, measure: 'revenue', side: 'net' } as const
    const drills = await inTurn(range(SAMPLES), () =>
      timedCall(page, 'reports.orders', { ...behind, filters: { 'Order.source': ['no-source'] } }),
    )
    yield budgeted('The orders behind three years of a source', median(drills.map(({ ms }) => ms)))
    yield budgeted('All time by month, right after placing an order', await afterAnOrder(page, sqlite))
    yield* ledgerPages(page)
  } finally {
    sqlite.close()
    await electron.close()
  }
}
