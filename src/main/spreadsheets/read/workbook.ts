import { type CellObject, read, SSF, utils, type WorkBook } from '@e965/xlsx'
import { refusal } from '@shared/failure'
import { type Cell, MB, type Sheet } from './sheet'

/** No part may outgrow the longest text that the engine can hold. */
const MAX_UNZIPPED_MB = 500

const DIRECTORY_END = Buffer.from('PK\x05\x06', 'latin1')
const DIRECTORY_ENTRY = 0x02014b50
const SIZE_IS_ELSEWHERE = 0xffffffff

/** Refuses, from the zip's directory alone, a file that is cut short or would unpack to too much. */
export function checkZip(bytes: Buffer): void {
  const end = bytes.lastIndexOf(DIRECTORY_END)
  if (end < 0 || end + 22 > bytes.length) throw refusal('imports.errors.damaged')
  let total = 0
  let at = bytes.readUInt32LE(end + 16)
  while (at + 46 <= end && bytes.readUInt32LE(at) === DIRECTORY_ENTRY) {
    const size = bytes.readUInt32LE(at + 24)
    if (size !== SIZE_IS_ELSEWHERE) total += size
    at += 46 + bytes.readUInt16LE(at + 28) + bytes.readUInt16LE(at + 30) + bytes.readUInt16LE(at + 32)
  }
  if (total > MAX_UNZIPPED_MB * MB) throw refusal('imports.errors.tooHeavy')
}

function flattenNumber(number: number, format: string): Cell {
  if (format === 'General') return number
  if (SSF.is_date(format)) return { number, as: 'date', shown: SSF.format('yyyy-mm-dd', number) }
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
