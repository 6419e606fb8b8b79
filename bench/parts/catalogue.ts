import { ok } from 'node:assert'
import type { Listing } from '@core/inventory/filter'
import { openForReading } from '@main/db/sqlite'
import { databaseFile } from '@main/paths'
import { openApp, timedCall } from '../app'
import { inTurn, type Measurement, p95, range, timeOf } from '../figures'
import type { BenchContext } from '../part'
import { scatter } from '../seeded'
import { copyOfShop } from '../shop'

const BUDGET_MS = 50
const SAMPLES = 40
const PAGE_ROWS = 100

function workloads(products: number): Record<string, (sample: number) => Partial<Listing>> {
  return {
    'jump to any row': (sample) => ({ offset: scatter(sample, 0, products) }),
    'search by SKU': (sample) => ({ search: `SP${1000 + scatter(sample, 1, products)}` }),
    'filter by nearly out': () => ({ state: 'nearly_out' }),
    'filter by selling status': () => ({ selling_status: 'none' }),
  }
}

export async function* catalogue(context: BenchContext): AsyncGenerator<Measurement> {
  const folder = await copyOfShop(context)
  const { electron, page } = await openApp(folder)
  const sqlite = openForReading(databaseFile(folder))
  try {
    const products = sqlite.prepare('select count(*) from products').pluck().get() as number
    for (const level of ['products', 'variations'] as const) {
      const bareSql = sqlite.prepare(`select * from ${level} order by id desc limit ${PAGE_ROWS} offset ?`)
      for (const [name, requestOf] of Object.entries(workloads(products))) {
        const times = await inTurn(range(SAMPLES).map(requestOf), async (request) => {
          const { ms, result } = await timedCall(page, `inventory.${level}`, { ...request, limit: PAGE_ROWS })
          ok(!request.search || result.rows.length > 0, `Nothing was found for ${request.search}`)
          return { ms, bare: await timeOf(() => bareSql.all(request.offset ?? 0)) }
        })
        yield {
          name: `List of ${level}: ${name}, p95`,
          value: p95(times.map(({ ms }) => ms)),
          unit: 'ms',
          budget: BUDGET_MS,
          baseline: { name: 'a bare page of rows', value: p95(times.map(({ bare }) => bare)) },
        }
      }
    }
  } finally {
    sqlite.close()
    await electron.close()
  }
}
