import { fork } from 'node:child_process'
import { variationIdsForCode } from '@core/catalog/store'
import { outsideScope } from '@core/stocktaking/scope'
import { requireCounting } from '@core/stocktaking/store'
import { Refusal, refusal } from '@shared/failure'
import type { JobContext } from '../../host/entries'
import { builtFile } from '../../paths'
import { MAX_MS_PER_FILE, MAX_PARSER_MB } from '../read/parser-limits'
import type { CountSheet, CountSheetAnswer, CountSheetRequest } from './parse'

export interface SheetCounts extends Omit<CountSheet, 'rows'> {
  lines: { variation_id: string; quantity: number }[]
  problems: { row: number; text: string; problem: 'unknown' | 'unreadable' | 'outside' }[]
}

/** In a process of its own, so that no file can stall the shop or use up its memory. */
function parseApart(request: CountSheetRequest): Promise<CountSheet> {
  const child = fork(builtFile('main', 'parser.js'), {
    env: { ...process.env, ELECTRON_RUN_AS_NODE: '1' },
    execArgv: [`--max-old-space-size=${MAX_PARSER_MB}`],
    stdio: ['ignore', 'ignore', 'ignore', 'ipc'],
    timeout: MAX_MS_PER_FILE,
    killSignal: 'SIGKILL',
  })
  return new Promise<CountSheet>((resolve, reject) => {
    child.on('error', reject)
    child.on('close', (code) =>
      reject(refusal(code === 1 ? 'imports.errors.damaged' : 'imports.errors.tooHeavy')),
    )
    child.on('message', (answer: CountSheetAnswer) =>
      'sheet' in answer ? resolve(answer.sheet) : reject(new Refusal(answer.failure)),
    )
    child.send(request)
  }).finally(() => child.kill('SIGKILL'))
}

export async function readCounts(id: string, file: string, { db, shop }: JobContext): Promise<SheetCounts> {
  const stocktake = await requireCounting(db, id)
  const { rows, ...sheet } = await parseApart({ kind: 'counts', file, shop })
  const problems: SheetCounts['problems'] = []
  const found = []
  for (const { row, code, text, quantity } of rows) {
    const [variation_id, other] = code ? await variationIdsForCode(db, code) : []
    if (!variation_id || other) problems.push({ row, text: code, problem: 'unknown' })
    else if (quantity === null) problems.push({ row, text, problem: 'unreadable' })
    else found.push({ row, code, variation_id, quantity })
  }
  const outside = await outsideScope(
    db,
    stocktake,
    found.map((line) => line.variation_id),
  )
  const lines: SheetCounts['lines'] = []
  for (const { row, code, ...line } of found) {
    if (outside.has(line.variation_id)) problems.push({ row, text: code, problem: 'outside' })
    else lines.push(line)
  }
  return { ...sheet, lines, problems: problems.sort((a, b) => a.row - b.row) }
}
