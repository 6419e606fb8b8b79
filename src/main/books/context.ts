import type { Day } from '@shared/dates'
import type { ExportContext } from '../spreadsheets/export/control-totals'
import { captionOf } from '../spreadsheets/export/control-totals'
import type { Sheet } from '../spreadsheets/write/sheet'

/** Both days are included. */
export interface Period {
  from: Day
  to: Day
}

export type BookContext = ExportContext & Period

/** The rows of a statement that may name `@from`, `@to` and what `more` holds. */
export function select<Row>(
  { sqlite, from, to }: Pick<BookContext, 'sqlite' | 'from' | 'to'>,
  statement: string,
  more: object = {},
): Row[] {
  return sqlite.prepare(statement).all({ from, to, ...more }) as Row[]
}

export function titled(sheet: Omit<Sheet, 'name'>, name: string, context: BookContext, title = name): Sheet {
  const days = [context.from, context.to].map(context.translator.day).join(' – ')
  return { ...sheet, name, caption: captionOf(`${title} · ${days}`, context) }
}

export type Control = [label: string, amount: number]

export interface Workbook {
  sheets: Sheet[]
  /** What a reader can check the sheets against, the chief figure first. Called after the sheets are written. */
  controls(): Control[]
  /** For a template: the newest ledger entry of its days. */
  last_entry_id?: string
}

/** Spreadsheets drop ordinary spaces from the start of a cell. */
export const INDENT = '\u00a0'.repeat(4)
