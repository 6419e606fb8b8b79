import { type CellObject, read, SSF, utils, type WorkBook } from '@e965/xlsx'
import { refusal } from '@shared/failure'
import type { Cell, Sheet } from './sheet'

function flattenNumber(number: number, format: string): Cell {
  if (format === 'General') return number
  if (SSF.is_date(format))
    return { number, as: 'date', shown: SSF.format(number < 1 ? format : 'yyyy-mm-dd', number) }
  if (/%(?!")/.test(format))
    return { number, as: 'percent', shown: `${Number((number * 100).toPrecision(12))}%` }
  return /^00+$/.test(format) ? { number, as: 'padded', shown: SSF.format(format, number) } : number
}

/** Zero, blank and error stay distinct; rich text, links and formulas become their value. */
function flatten(cell: CellObject | undefined): Cell {
  if (!cell) return ''
  if (cell.t === 'e') return { broken: utils.format_cell(cell) || '#N/A' }
  if (cell.t === 'z' || cell.v === undefined) return cell.f ? { broken: `=${cell.f}` } : ''
  if (typeof cell.v !== 'number') return String(cell.v)
  return Number.isNaN(cell.v)
    ? { broken: `=${cell.f ?? ''}` }
    : flattenNumber(cell.v, String(cell.z ?? 'General'))
}

function open(content: Buffer | string): WorkBook {
  try {
    return read(content, {
      type: typeof content === 'string' ? 'string' : 'buffer',
      dense: true,
      nodim: true,
      raw: true,
      sheetStubs: true,
      cellNF: true,
      cellText: false,
      cellHTML: false,
    })
  } catch (error) {
    const isLocked = error instanceof Error && /password|encrypt/i.test(error.message)
    throw refusal(isLocked ? 'imports.errors.encrypted' : 'imports.errors.damaged')
  }
}

/** The visible sheets of a workbook, or the tables of a web page saved as one. */
export function readWorkbook(content: Buffer | string): Sheet[] {
  const book = open(content)
  const is1904 = Boolean(book.Workbook?.WBProps?.date1904)
  const visible = book.SheetNames.filter((_, index) => !book.Workbook?.Sheets?.[index]?.Hidden)
  return visible.map((name) => {
    const sheet = book.Sheets[name]
    if (!sheet) throw refusal('imports.errors.damaged')
    const rows = (sheet['!data'] ?? []).map((row: CellObject[] | undefined) => row?.map(flatten))
    return { name, rows, is1904, isDelimited: false }
  })
}
