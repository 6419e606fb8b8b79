import { ok, strictEqual } from 'node:assert'
import { setTimeout as sleep } from 'node:timers/promises'
import { COMPARED_AT_ONCE } from '@core/channels/push-commands'
import { dueFigures } from '@core/channels/pushes'
import { requireChannel } from '@core/channels/settings'
import type { Db } from '@core/tables'
import { openForReading, withKysely } from '@main/db/sqlite'
import { databaseFile } from '@main/paths'
import { chunks, present } from '@shared/collections'
import { businessDate } from '@shared/dates'
import { openApp, timedCall } from '../app'
import { inTurn, type Measurement, median, range, timeOf } from '../figures'
import type { BenchContext } from '../part'
import { runSampan } from '../processes'
import { copyOfShop } from '../shop'
import { serveStore } from '../store-stand-in'

const ORDERS = 10_000
const PAGE_SIZE = 100
const LISTINGS = 2000
const BUDGET_SECONDS = 60
const PATIENCE_MS = 600_000
const LOOK_MS = 200

const FIELDS = {
  account: 'Web',
  address: 'https://store.example',
  consumer_key: 'ck_bench',
  consumer_secret: 'cs_bench',
}

async function downloadAll(origin: string): Promise<void> {
  for (const page of range(ORDERS / PAGE_SIZE)) {
    const query = `modified_after=2000-01-01&modified_before=2100-01-01&per_page=${PAGE_SIZE}&page=${page + 1}`
    await (await fetch(`${origin}/wp-json/wc/v3/orders?${query}`)).json()
  }
}

async function pulled(db: Db, listings: number): Promise<void> {
  const countOf = async (table: 'channel_orders' | 'channel_listings'): Promise<number> =>
    (
      await db
        .selectFrom(table)
        .select((row) => row.fn.countAll<number>().as('count'))
        .executeTakeFirstOrThrow()
    ).count
  const deadline = performance.now() + PATIENCE_MS
  while ((await countOf('channel_orders')) < ORDERS || (await countOf('channel_listings')) < listings) {
    ok(performance.now() < deadline, 'The pull did not finish')
    await sleep(LOOK_MS)
  }
}

/** A store's first pull into the generated shop, with the app's order list open: through the connector, its rate limit and durable commands. */
export async function* channels(context: BenchContext): AsyncGenerator<Measurement> {
  const folder = await copyOfShop(context)
  const db = withKysely(openForReading(databaseFile(folder)))
  const variations = await db
    .selectFrom('variations')
    .select(['custom_id', 'retail_price'])
    .where('custom_id', 'is not', null)
    .orderBy('id')
    .limit(LISTINGS)
    .execute()
  const store = await serveStore(
    ORDERS,
    variations.map((one) => ({ sku: present(one.custom_id), price: one.retail_price })),
  )
  process.env.SAMPAN_STAND_INS = JSON.stringify({ woocommerce: store.origin })
  const { electron, page } = await openApp(folder)
  try {
    const downloading = await timeOf(() => downloadAll(store.origin))
    const started = performance.now()
    const { id } = (
      await timedCall(page, 'connections.save', { service: 'woocommerce', name: 'Web', fields: FIELDS })
    ).result
    await pulled(db, variations.length)
    const pulling = performance.now() - started
    const taken = await db
      .selectFrom('orders')
      .select('custom_id')
      .where('account', '=', FIELDS.account)
      .execute()
    strictEqual(new Set(taken.map((order) => order.custom_id)).size, ORDERS)
    strictEqual(taken.length, ORDERS)
    yield {
      name: `Pull ${ORDERS.toLocaleString('en')} orders and ${variations.length.toLocaleString('en')} listings from a store`,
      value: pulling / 1000,
      unit: 's',
      budget: BUDGET_SECONDS,
      baseline: { name: 'downloading the orders alone', value: downloading / 1000 },
    }

    const channel = { ...(await requireChannel(db, id)), sends: ['stock' as const, 'price' as const] }
    const { ids } = (await timedCall(page, 'channels.listings', { with_ids: true })).result
    const day = businessDate(Date.now(), 'Asia/Ho_Chi_Minh')
    const steps = await inTurn(chunks(ids, COMPARED_AT_ONCE), (some) =>
      timeOf(() => dueFigures(db, channel, some, day)),
    )
    yield {
      name: `Compare ${Math.min(COMPARED_AT_ONCE, ids.length)} listings with the shop, median`,
      value: median(steps),
      unit: 'ms',
      budget: null,
    }
  } finally {
    delete process.env.SAMPAN_STAND_INS
    store.close()
    await db.destroy()
    await electron.close()
  }
  await runSampan(folder, 'check')
}
