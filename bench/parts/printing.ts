import { once } from 'node:events'
import { type AddressInfo, createServer } from 'node:net'
import { openForReading } from '@main/db/sqlite'
import { databaseFile } from '@main/paths'
import { sum } from '@shared/arithmetic'
import { OrderStatus } from '@shared/order-status'
import type { ElectronApplication } from 'playwright'
import { openApp, timedCall } from '../app'
import type { Measurement } from '../figures'
import type { BenchContext } from '../part'
import { copyOfShop } from '../shop'

const LABELS = 500
const LABELS_A_SECOND = 8
/** By now the drawing window and every heap have reached their working size. */
const SETTLED_AFTER_LABELS = 100
/** The dots of the 400 labels that follow would take 48 MB if they were kept, and their pixels 1,500 MB. */
const GROWTH_BUDGET_MB = 45
const PATIENCE_MS = 600_000

function latestOrders(folder: string): string[] {
  const sqlite = openForReading(databaseFile(folder))
  const ids = sqlite
    .prepare<[], string>(
      `select id from orders where status not in (${OrderStatus.Canceled}, ${OrderStatus.Removed})
      order by id desc limit ${LABELS}`,
    )
    .pluck()
    .all()
  sqlite.close()
  return ids
}

async function memoryMb(electron: ElectronApplication): Promise<number> {
  const processes = await electron.evaluate(({ app }) => app.getAppMetrics())
  return sum(processes, ({ memory }) => memory.workingSetSize) / 1024
}

export async function* printing(context: BenchContext): AsyncGenerator<Measurement> {
  const folder = await copyOfShop(context)
  const order_ids = latestOrders(folder)
  const { electron, page } = await openApp(folder)
  let taken = 0
  const printer = createServer((socket) => {
    socket.on('error', () => {})
    socket.on('end', () => printer.emit(`label ${++taken}`)).resume()
  })
  const label = (number: number): Promise<unknown> =>
    once(printer, `label ${number}`, { signal: AbortSignal.timeout(PATIENCE_MS) })
  try {
    await once(printer.listen(0, '127.0.0.1'), 'listening')
    const { port } = printer.address() as AddressInfo
    await timedCall(page, 'printing.savePrinter', {
      name: 'Bench',
      host: '127.0.0.1',
      port,
      language: 'tspl',
      options: { label_width_mm: 100, label_height_mm: 150 },
      templates: ['label'],
    })
    const start = performance.now()
    const [settled] = await Promise.all([
      label(SETTLED_AFTER_LABELS).then(() => memoryMb(electron)),
      label(LABELS),
      timedCall(page, 'printing.print', { template: 'label', order_ids }),
    ])
    const seconds = (performance.now() - start) / 1000
    yield { name: `Print ${LABELS} labels`, value: seconds, unit: 's', budget: LABELS / LABELS_A_SECOND }
    yield {
      name: `Memory gained from label ${SETTLED_AFTER_LABELS} to ${LABELS}`,
      value: (await memoryMb(electron)) - settled,
      unit: 'MB',
      budget: GROWTH_BUDGET_MB,
    }
  } finally {
    await electron.close()
    printer.close()
  }
}
