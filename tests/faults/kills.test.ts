import { mkdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { Random } from '@main/demo/random'
import { databaseFile } from '@main/paths'
import { v7 } from 'uuid'
import { expect, test } from 'vitest'
import { newShop, read } from '../backup/shop'
import { sampan } from '../support/cli'
import { scratchFolder } from '../support/scratch'
import { startHostProcess } from './host'

const KILLS = Number(process.env.SAMPAN_KILLS ?? 100)
const SEED = Number(process.env.SAMPAN_SEED ?? 9)
const ORDERS_PER_FILE = 40

function orderFile(folder, round) {
  const file = join(folder, `${round}.csv`)
  const orders = Array.from({ length: ORDERS_PER_FILE }, (_, place) => `R${round}-${place}`)
  const rows = orders.flatMap((order) => [`${order},NON,1,50000`, `${order},TAT,2,10000`])
  writeFileSync(file, ['Mã đơn,SKU,Số lượng,Đơn giá', ...rows].join('\n'))
  return file
}

function unlessCutOff(error) {
  if (error.failure?.message_code !== 'errors.disconnected') throw error
}

test(`killed ${KILLS} times while selling and importing, the shop keeps every command that it answered`, {
  timeout: 900_000,
}, async () => {
  const random = new Random(SEED)
  const { folder, items, call, close } = await newShop()
  for (const custom_id of ['NON', 'TAT'])
    await call('catalog.createProduct', { name: custom_id, variations: [{ custom_id, retail_price: 1000 }] })
  await close()
  const scratch = scratchFolder()
  // A killed host cannot remove its socket.
  const env = {
    TMPDIR: join(scratch, 'tmp'),
    NODE_COMPILE_CACHE: process.env.NODE_COMPILE_CACHE ?? join(scratch, 'compiled'),
  }
  mkdirSync(env.TMPDIR)
  const column = (statement) => read(databaseFile(folder), statement)

  const sold = new Map()
  const files = []
  const imported = new Map()
  let unanswered: { id: string; input: object } | undefined
  let cutOffSales = 0

  /** Like the app, it sends a command that got no answer again, under its id. */
  async function sellOnce(host) {
    const tenders = [{ method: 'cash', amount: 100_000 }]
    const input = { items: [{ ...items[0], price: 100_000 }], tenders, print_receipt: false, id: v7() }
    unanswered ??= { id: v7(), input }
    const { display_id } = await host.call('counter.sell', unanswered.input, { id: unanswered.id })
    sold.set(unanswered.input.id, display_id)
    unanswered = undefined
  }
  async function keepSelling(host) {
    for (;;) {
      await sellOnce(host)
      await sleep(2)
    }
  }
  /** Resolves as the import reaches a step. */
  function startImport(host, round, step, work) {
    files.push(orderFile(scratch, round))
    return new Promise((reached) => {
      const onProgress = (progress) => {
        if (progress.step === 'imports.steps.writing') imported.set(round, progress.done)
        if (progress.step === step) reached()
      }
      work.push(
        host
          .call('imports.run', { kind: 'orders', files: files.slice(-1) }, { onProgress })
          .catch(unlessCutOff)
          .finally(reached),
      )
    })
  }

  for (let round = 0; round < KILLS; round++) {
    const [kind, delay, step] = [
      random.between(0, 9),
      random.between(0, 40),
      random.pick(['checking', 'writing']),
    ]
    const host = await startHostProcess(folder, { env })
    const work = []
    try {
      // One kill in ten lands while the shop is opening, and recovering from the last.
      if (kind > 0) await sellOnce(host)
      if (kind > 6) await startImport(host, round, `imports.steps.${step}`, work)
      work.push(keepSelling(host).catch(unlessCutOff))
      await sleep(kind === 0 ? delay * 4 : delay)
    } finally {
      await host.kill()
    }
    await Promise.all(work)
    if (unanswered) cutOffSales++
  }

  expect(await sampan(folder, 'check')).toEqual({ ok: true, problems: [] })
  const numbers = new Map(column("select id || ' ' || display_id from orders").map((pair) => pair.split(' ')))
  expect([...sold].filter(([id, number]) => numbers.get(id) !== number)).toEqual([])
  const counts = [...imported].map(([round, done]) => [
    done,
    column(`select count(*) from orders where custom_id like 'R${round}-%'`)[0],
  ])
  expect(counts.filter(([done, found]) => found < done)).toEqual([])
  const lineCounts =
    'select distinct (select count(*) from order_items where order_id = orders.id) from orders'
  expect(column(`${lineCounts} where custom_id like 'R%'`)).toEqual([2])
  // The kills did land in the middle of things.
  expect(cutOffSales).toBeGreaterThan(KILLS * 0.3)
  expect(column("select count(*) from import_log where outcome = 'interrupted'")[0]).toBeGreaterThan(
    KILLS * 0.03,
  )

  const host = await startHostProcess(folder, { env })
  try {
    await sellOnce(host)
    await host.call('imports.run', { kind: 'orders', files })
    expect(await host.call('shop.check')).toEqual({ ok: true, problems: [] })
  } finally {
    await host.kill()
  }
  expect(column('select count(*) from orders')).toEqual([sold.size + files.length * ORDERS_PER_FILE])
  expect(column('select sum(balance) from money_accounts')).toEqual([sold.size * 100_000])
  expect(
    column(`select on_hand_milli from stock_levels where variation_id = '${items[0].variation_id}'`),
  ).toEqual([(1000 - sold.size) * 1000])
})
