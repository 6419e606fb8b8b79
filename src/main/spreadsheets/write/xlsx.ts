import type { Writable } from 'node:stream'
import { setTimeout as sleep } from 'node:timers/promises'
import { sum } from '@shared/arithmetic'
import { USUAL_CLOCK, wallClock } from '@shared/dates'
import { toMajorUnits } from '@shared/money'
import type { ShopFormats } from '@shared/translator'
import ExcelJS, { type CellValue, type PageSetup, type Style, type Worksheet } from 'exceljs'
import { type CellType, type Column, type Sheet, totalsOf, type Value } from './sheet'

const MAX_UNZIPPED_BYTES = 4_000_000
const WIDTHS: Record<CellType, number> = {
  text: 24,
  code: 18,
  money: 15,
  number: 12,
  percent: 12,
  dateTime: 19,
  day: 14,
}
const BOLD = { name: 'Calibri', size: 11, bold: true }
export const BAND: Partial<Style> = {
  font: BOLD,
  fill: { type: 'pattern', pattern: 'solid', fgColor: { argb: 'FFE7EFFA' } },
}
const WIDEST_ON_A_PAGE = 250
const LONGEST_TAB_NAME = 31
const HEADER_HEIGHT = 48
const TITLE_HEIGHT = 24
const FIGURES: readonly CellType[] = ['money', 'number', 'percent']

function numberFormat(type: CellType, shop: ShopFormats): string {
  const day = (shop.format_date ?? USUAL_CLOCK.format_date).toLowerCase()
  return {
    text: '@',
    code: '@',
    money: shop.decimals === 0 ? '#,##0' : '#,##0.00',
    number: 'General',
    percent: '0.00%',
    dateTime: `${day} ${shop.format_time === 'h:mm A' ? 'h:mm AM/PM' : 'hh:mm'}`,
    day,
  }[type]
}

/** The indent keeps text clear of a figure in the column before it. */
function alignmentOf(type: CellType): Style['alignment'] {
  return FIGURES.includes(type) ? { horizontal: 'right' } : { horizontal: 'left', indent: 1 }
}

/** Readers take `_x0041_` for a character's code, and XML has no room for the last two characters. */
function escapeText(text: string): string {
  return text.replace(
    /_(?=x[\da-f]{4}_)|[\ufffe\uffff]/gi,
    (letter) => `_x${letter.charCodeAt(0).toString(16).toUpperCase().padStart(4, '0')}_`,
  )
}

/** Some readers unescape exceljs's plain strings twice. They read inline ones rightly, but those are slower to write. */
export function textValue(text: string): CellValue {
  const escaped = escapeText(text)
  return escaped === text && !text.includes('&') ? text : { richText: [{ text: escaped }] }
}

function cellValue(value: string | number, type: CellType, shop: ShopFormats): CellValue {
  if (typeof value === 'string')
    return type === 'day' && /^\d/.test(value) ? new Date(value) : textValue(value)
  if (type === 'money') return toMajorUnits(value, shop)
  if (type === 'percent') return Math.round(value * 100) / 10_000
  return type === 'dateTime' ? wallClock(value - (value % 1000), shop.timezone) : value
}

/** exceljs hands rows to the zip without waiting for it, so a long sheet would pile up in memory. */
async function waitForZip(worksheet: Worksheet, output: Writable): Promise<void> {
  const [zip] = (worksheet as unknown as { stream: { pipes: Writable[] } }).stream.pipes
  while (zip && zip.writableLength > MAX_UNZIPPED_BYTES && !output.destroyed) await sleep(1)
  if (output.errored) throw output.errored
}

function writeHead(worksheet: Worksheet, { columns, caption = [] }: Sheet): void {
  const widthOf = ({ title, type, width = WIDTHS[type] }: Column): number =>
    Math.max(width, ...title.split(/\s/).map((word) => word.length + 4))
  worksheet.columns = columns.map((column) => ({ width: widthOf(column) }))
  for (const [index, line] of caption.entries()) {
    const row = worksheet.addRow([textValue(line)])
    if (index > 0) continue
    row.height = TITLE_HEIGHT
    row.getCell(1).font = { ...BOLD, size: 14 }
  }
  // LibreOffice drops a line break from a plain string, and keeps it in an inline one.
  const header = worksheet.addRow(
    columns.map(({ title }) =>
      title.includes('\n') ? { richText: [{ text: escapeText(title) }] } : textValue(title),
    ),
  )
  header.height = HEADER_HEIGHT
  for (const [index, { type }] of columns.entries()) {
    const alignment = { ...alignmentOf(type), wrapText: true, vertical: 'top' as const }
    header.getCell(index + 1).style = { ...BAND, alignment }
  }
  header.commit()
}

function rowWriter(
  worksheet: Worksheet,
  { columns }: Sheet,
  shop: ShopFormats,
  look: Partial<Style> = {},
): (values: Value[]) => void {
  // exceljs remembers styles by identity: one object per column spares it working out each cell's.
  const styled = columns.map(({ type }) => ({
    type,
    style: { ...look, numFmt: numberFormat(type, shop), alignment: alignmentOf(type) },
  }))
  return (values) => {
    const row = worksheet.addRow([])
    for (const [index, { type, style }] of styled.entries()) {
      const value = values[index] ?? ''
      if (value === '') continue
      const cell = row.getCell(index + 1)
      cell.value = cellValue(value, type, shop)
      cell.style = style
    }
    row.commit()
  }
}

/** A4. A sheet is shrunk to one page's width for as long as it stays legible. */
function pageSetupOf({ columns }: Sheet): Partial<PageSetup> {
  return {
    paperSize: 9,
    orientation: 'landscape',
    fitToPage: sum(columns, ({ type, width = WIDTHS[type] }) => width) <= WIDEST_ON_A_PAGE,
    fitToHeight: 0,
  }
}

function tabName(name: string): string {
  return name
    .replace(/[*?:/\\[\]]/g, ' ')
    .slice(0, LONGEST_TAB_NAME)
    .trim()
}

export async function writeWorkbook(
  output: Writable,
  sheets: readonly Sheet[],
  shop: ShopFormats,
): Promise<void> {
  const workbook = new ExcelJS.stream.xlsx.WorkbookWriter({ stream: output, useStyles: true })
  workbook.creator = 'Sampan'
  workbook.lastModifiedBy = 'Sampan'
  for (const sheet of sheets) {
    const headerRow = (sheet.caption?.length ?? 0) + 1
    const worksheet = workbook.addWorksheet(tabName(sheet.name), {
      views: [{ state: 'frozen', ySplit: headerRow }],
      pageSetup: pageSetupOf(sheet),
    })
    writeHead(worksheet, sheet)
    const writeRow = rowWriter(worksheet, sheet, shop)
    const writeBold = rowWriter(worksheet, sheet, shop, { font: BOLD })
    let place = 0
    for await (const rows of sheet.batches()) {
      for (const values of rows) {
        const write = sheet.isBold?.(place++) ? writeBold : writeRow
        write(values)
      }
      await waitForZip(worksheet, output)
    }
    const totals = totalsOf(sheet)
    if (totals) {
      // Excel would stretch the filter over a row that touched the others, and sort the totals in among them.
      worksheet.addRow([]).commit()
      rowWriter(worksheet, sheet, shop, BAND)(totals)
    }
    worksheet.autoFilter = {
      from: { row: headerRow, column: 1 },
      to: { row: headerRow + sheet.rowCount, column: sheet.columns.length },
    }
    worksheet.commit()
  }
  await workbook.commit()
}
