import { strictEqual } from 'node:assert'
import { join } from 'node:path'
import type { Measurement } from '../figures'
import type { BenchContext } from '../part'
import { peakMemory, runProgram, runSampan } from '../processes'
import { csvFilesIn, DOCUMENTS, generateRetail, RETAIL_OPTIONS, RETAIL_SHOP } from '../retail'

const BUDGET_SECONDS = 30
const BUDGET_MEGABYTES = 600
const PENNY = 0.01

export async function* importing(context: BenchContext): AsyncGenerator<Measurement> {
  const files = context.retail
    ? csvFilesIn(context.retail)
    : generateRetail(join(context.scratch, 'retail'), PENNY)
  const folder = join(context.scratch, 'shop')
  const parsing = await runProgram('parse-csv', ...files)
  await runSampan(folder, 'init', ...RETAIL_SHOP)
  const imported = await runSampan(folder, 'import', 'orders', ...files, ...RETAIL_OPTIONS)
  strictEqual(JSON.parse(imported.output).created, DOCUMENTS)
  await runSampan(folder, 'check')

  const lines = Number(parsing.output).toLocaleString('en')
  yield {
    name: `Import ${lines} ${context.retail ? 'real' : 'generated'} lines`,
    value: imported.seconds,
    unit: 's',
    budget: BUDGET_SECONDS,
    baseline: { name: 'parsing alone', value: parsing.seconds },
  }
  yield* peakMemory('Import, largest process', imported, BUDGET_MEGABYTES, {
    name: 'parsing alone',
    run: parsing,
  })
}
