import { equal, ok } from 'node:assert'
import { copyFile, rm } from 'node:fs/promises'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { withFile } from '@main/backup/disk'
import { openForReading } from '@main/db/sqlite'
import { databaseFile } from '@main/paths'
import { openApp, timedCall } from '../app'
import { type Measurement, p95, timeOf } from '../figures'
import { buyerOf } from '../generate'
import type { BenchContext } from '../part'
import { runSampan } from '../processes'
import { pick } from '../seeded'
import { copyOfShop } from '../shop'

const BUDGET_SECONDS = 60
/** About twenty orders a second, which is a livestream at its peak. */
const PAUSE_MS = 40

function countOrders(file: string): number {
  const sqlite = openForReading(file)
  try {
    return sqlite.prepare('select count(*) from orders').pluck().get() as number
  } finally {
    sqlite.close()
  }
}

async function timePlainCopy(file: string, copy: string): Promise<number> {
  const ms = await timeOf(async () => {
    await copyFile(file, copy)
    await withFile(copy, 'r+', (handle) => handle.sync())
  })
  await rm(copy)
  return ms
}

/** Returns how long `sampan backup` took beside the open app, and each order that the app placed meanwhile. */
async function backUpWhileSelling(
  folder: string,
  file: string,
  shopSize: number,
): Promise<{ ms: number; sales: number[] }> {
  const { electron, page } = await openApp(folder)
  try {
    const { result: variations } = await timedCall(page, 'catalog.listVariations', { limit: 1000 })
    const sales: number[] = []
    let isDone = false
    const backingUp = timeOf(() => runSampan(folder, 'backup', file)).finally(() => {
      isDone = true
    })
    async function sell(): Promise<void> {
      while (!isDone) {
        const { name, phone, full_address } = buyerOf(sales.length, shopSize)
        const items = [0, 1].map((line) => ({
          variation_id: pick(variations, sales.length, line).id,
          quantity: 1,
        }))
        const order = { bill_full_name: name, bill_phone_number: phone, full_address, items }
        sales.push((await timedCall(page, 'orders.create', order)).ms)
        await sleep(PAUSE_MS)
      }
    }
    const [ms] = await Promise.all([backingUp, sell()])
    return { ms, sales }
  } finally {
    await electron.close()
  }
}

export async function* backup(context: BenchContext): AsyncGenerator<Measurement> {
  const folder = await copyOfShop(context)
  const file = join(context.scratch, 'shop.sampan')
  const before = countOrders(databaseFile(folder))
  const plain = await timePlainCopy(databaseFile(folder), file)
  const { ms, sales } = await backUpWhileSelling(folder, file, context.orders)
  equal(countOrders(databaseFile(folder)), before + sales.length)
  yield {
    name: 'Back up and verify while orders are placed',
    value: ms / 1000,
    unit: 's',
    budget: BUDGET_SECONDS,
    baseline: { name: 'copying the closed file', value: plain / 1000 },
  }
  yield {
    name: `Place an order meanwhile (${sales.length} of them), p95`,
    value: p95(sales),
    unit: 'ms',
    budget: null,
  }

  await rm(folder, { recursive: true })
  const restoring = await timeOf(() => runSampan(folder, 'restore', file))
  const restored = countOrders(databaseFile(folder))
  ok(restored >= before && restored < before + sales.length, `The backup holds ${restored} orders`)
  yield { name: 'Restore it into an empty folder', value: restoring / 1000, unit: 's', budget: null }
}
