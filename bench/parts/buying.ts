import { openForReading } from '@main/db/sqlite'
import { databaseFile } from '@main/paths'
import { present } from '@shared/collections'
import { PurchaseStatus } from '@shared/goods/purchase'
import { openApp, timedCall } from '../app'
import { type Measurement, range } from '../figures'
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

export async function* buying(context: BenchContext): AsyncGenerator<Measurement> {
  const folder = await copyOfShop(context)
  const lines = variationIds(folder).map((variation_id) => ({ variation_id, quantity: 5, price: 90_000 }))
  const { electron, page } = await openApp(folder)
  const figure = (name: string, { ms }: { ms: number }): Measurement => ({
    name,
    value: ms,
    unit: 'ms',
    budget: BUDGET_MS,
  })
  try {
    // Starts the lane's thread, with a period whose sales are not those that are timed.
    await timedCall(page, 'purchases.suggestions', { sales_days: 1 })
    yield figure('Reorder suggestions', await timedCall(page, 'purchases.suggestions', { cover_days: 180 }))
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
