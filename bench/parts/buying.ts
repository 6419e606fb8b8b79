import { runQuery } from '@core/engine/run-query'
import { suggestions } from '@core/purchasing/reorder'
import { openForReading } from '@main/db/sqlite'
import { Writer } from '@main/db/writer'
import { databaseFile } from '@main/paths'
import { present } from '@shared/collections'
import { PurchaseStatus } from '@shared/goods/purchase'
import { openApp, timedCall } from '../app'
import { type Measurement, range, timeOf } from '../figures'
import { LAST_DAY } from '../generate'
import type { BenchContext } from '../part'
import { copyOfShop } from '../shop'

const LINES = 2000
const BUDGET_MS = 1000

/** One for each line. A small shop has fewer, and repeats them. */
function variationIds(folder: string): string[] {
  const sqlite = openForReading(databaseFile(folder))
  const ids = sqlite.prepare<[], string>(`select id from variations limit ${LINES}`).pluck().all()
  sqlite.close()
  return range(LINES).map((line) => present(ids[line % ids.length]))
}

/** Asked of the database itself, because the app's clock is past the generated shop's last sales. */
async function timeSuggestions(folder: string): Promise<number> {
  const store = Writer.open(databaseFile(folder))
  try {
    const request = { user_id: undefined, at: Date.parse(LAST_DAY), input: { cover_days: 365 } }
    return await timeOf(() => runQuery(store.db, suggestions, request))
  } finally {
    await store.close()
  }
}

export async function* buying(context: BenchContext): AsyncGenerator<Measurement> {
  const folder = await copyOfShop(context)
  const lines = variationIds(folder).map((variation_id) => ({ variation_id, quantity: 5, price: 90_000 }))
  yield { name: 'Reorder suggestions', value: await timeSuggestions(folder), unit: 'ms', budget: BUDGET_MS }
  const { electron, page } = await openApp(folder)
  const figure = (name: string, { ms }: { ms: number }): Measurement => ({
    name,
    value: ms,
    unit: 'ms',
    budget: BUDGET_MS,
  })
  try {
    const bought = await timedCall(page, 'goods.save', {
      kind: 'purchase',
      lines,
      move_to: PurchaseStatus.Imported,
    })
    yield figure(`Buy ${LINES} lines`, bought)
    const { id } = bought.result
    const charges = [{ kind: 'freight' as const, amount: 9_000_000 }]
    yield figure(`Late bill on ${LINES} lines`, await timedCall(page, 'purchases.setBill', { id, charges }))
    yield figure(
      `Cancel ${LINES} lines`,
      await timedCall(page, 'goods.move', { id, to: PurchaseStatus.Canceled }),
    )
  } finally {
    await electron.close()
  }
}
