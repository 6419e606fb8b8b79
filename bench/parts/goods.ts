import { setTimeout as sleep } from 'node:timers/promises'
import { openForReading } from '@main/db/sqlite'
import { databaseFile } from '@main/paths'
import { present } from '@shared/collections'
import { goodsRoute } from '@shared/goods/kinds'
import { TransferStatus } from '@shared/goods/transfer'
import type { Page } from 'playwright'
import { openApp, timedCall } from '../app'
import { inTurn, type Measurement, median, p95, range } from '../figures'
import type { BenchContext } from '../part'
import { attachScanner } from '../scanner'
import { copyOfShop } from '../shop'

const LINES = 2000
const POSTINGS = 3
const INPUTS = 40
const KEY_GAP_MS = 120
const POST_BUDGET_MS = 1000
const INPUT_BUDGET_MS = 50

type Timed = Window & { keyTime?: Promise<number> }

/** One for each line. A small shop has fewer, and repeats them. */
function stockedVariations(folder: string): { id: string; barcode: string }[] {
  const sqlite = openForReading(databaseFile(folder))
  const stocked = sqlite
    .prepare<[], { id: string; barcode: string }>(
      `select variations.id, barcode from variations join stock_levels on variation_id = variations.id
       where on_hand_milli - reserved_milli >= 100000 order by barcode limit ${LINES}`,
    )
    .all()
  sqlite.close()
  return range(LINES).map((line) => present(stocked[line % stocked.length]))
}

/** From the key to the frame that shows it. */
async function timedKey(page: Page, key: string): Promise<number> {
  await sleep(KEY_GAP_MS)
  await page.evaluate(() => {
    const keyTime = new Promise<number>((resolve) => {
      // A timer that is set as a frame begins fires after it is drawn.
      const onInput = ({ timeStamp }: Event): unknown =>
        requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - timeStamp)))
      addEventListener('beforeinput', onInput, { capture: true, once: true })
    })
    Object.assign(window, { keyTime })
  })
  await page.keyboard.press(key)
  return present(await page.evaluate(() => (window as Timed).keyTime))
}

export async function* goods(context: BenchContext): AsyncGenerator<Measurement> {
  const folder = await copyOfShop(context)
  const variations = stockedVariations(folder)
  const { electron, page } = await openApp(folder)
  try {
    const { result: store } = await timedCall(page, 'stock.saveWarehouse', { name: 'Bench' })
    const lines = variations.map(({ id }) => ({ variation_id: id, quantity: 1 }))
    const transfer = { kind: 'transfer', to_warehouse_id: store.id, lines } as const
    const postings = await inTurn(range(POSTINGS), async () => {
      const sent = await timedCall(page, 'goods.save', { ...transfer, move_to: TransferStatus.Shipping })
      const received = await timedCall(page, 'goods.move', {
        id: sent.result.id,
        to: TransferStatus.Received,
      })
      return { 'Save and send': sent.ms, Receive: received.ms }
    })
    for (const step of ['Save and send', 'Receive'] as const) {
      const value = median(postings.map((posting) => posting[step]))
      yield { name: `${step} ${LINES} lines, median`, value, unit: 'ms', budget: POST_BUDGET_MS }
    }

    const { result: draft } = await timedCall(page, 'goods.save', transfer)
    await page.evaluate((route) => location.assign(`#${route}`), goodsRoute('transfer', draft.id))
    const scan = await attachScanner(page, '.goods-main > .goods-sums')
    await page.locator('[data-column="quantity"] input').first().focus()
    const keys = await inTurn(range(INPUTS), (press) => timedKey(page, press % 2 ? 'Backspace' : '7'))
    yield {
      name: `Key to frame in ${LINES} lines, p95`,
      value: p95(keys),
      unit: 'ms',
      budget: INPUT_BUDGET_MS,
    }

    // Far apart, so that each scan has to scroll to its line.
    const codes = range(INPUTS).map((turn) => present(variations[(turn * 737) % LINES]).barcode)
    const scans = (await inTurn(codes, scan)).map(({ scannedAt, shownAt }) => shownAt - scannedAt)
    yield {
      name: `Scan to frame in ${LINES} lines, p95`,
      value: p95(scans),
      unit: 'ms',
      budget: INPUT_BUDGET_MS,
    }
  } finally {
    await electron.close()
  }
}
