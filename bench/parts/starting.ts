import { builtFile } from '@main/paths'
import { type OpenApp, openApp, openElectron } from '../app'
import { inTurn, type Measurement, median, range } from '../figures'
import type { BenchContext } from '../part'
import { copyOfShop } from '../shop'

const STARTS = 5
const BUDGET_IN_BASELINES = 2

async function openEmptyWindow(scratch: string): Promise<OpenApp> {
  const app = await openElectron([builtFile('bench', 'empty-window.js'), `--user-data-dir=${scratch}`])
  await app.page.waitForFunction(() => document.querySelector('main'))
  return app
}

async function timeStart(open: () => Promise<OpenApp>): Promise<number> {
  const start = performance.now()
  const { electron } = await open()
  const ms = performance.now() - start
  await electron.close()
  return ms
}

export async function* starting(context: BenchContext): AsyncGenerator<Measurement> {
  const folder = await copyOfShop(context)
  const starts = await inTurn(range(STARTS), async () => ({
    empty: await timeStart(() => openEmptyWindow(context.scratch)),
    sampan: await timeStart(() => openApp(folder)),
  }))
  const baseline = median(starts.map(({ empty }) => empty))
  yield {
    name: 'Start to a usable order list, median',
    value: median(starts.map(({ sampan }) => sampan)),
    unit: 'ms',
    budget: BUDGET_IN_BASELINES * baseline,
    baseline: { name: 'an empty window', value: baseline },
  }
}
