import type { Progress } from '@shared/rpc'
import type { Translator } from '@shared/translator'

/** Rewrites one line of a terminal; a script's log is spared. */
export function showProgress({ step, done, total }: Progress, { t }: Translator): void {
  if (!process.stderr.isTTY) return
  const isFinished = done === total
  const figure = total ? `${Math.floor((done / total) * 100)}%` : String(done)
  process.stderr.write(`\r\x1b[K${isFinished ? '' : `${t(step)} ${figure}\r`}`)
}

/** Buyers' text must not move the cursor or change the terminal. */
function printable(text: string): string {
  return text.replace(/\p{Cc}+/gu, ' ')
}

/** Aligned columns; those from `firstFigure` on are right-aligned. */
export function table(rows: readonly string[][], firstFigure = Number.POSITIVE_INFINITY): string {
  const cells = rows.map((row) => row.map(printable))
  const widths = (cells[0] ?? []).map((_, column) =>
    cells.reduce((widest, row) => Math.max(widest, row[column]?.length ?? 0), 0),
  )
  const pad = (cell: string, column: number): string =>
    column >= firstFigure ? cell.padStart(widths[column] ?? 0) : cell.padEnd(widths[column] ?? 0)
  return cells.map((row) => row.map(pad).join('  ').trimEnd()).join('\n')
}
