import type { Shop } from '@core/shop/tables'
import { present } from '@shared/collections'
import { type Failure, refusal, toFailure } from '@shared/failure'
import { LANGUAGES, type MessageKey } from '@shared/locales'
import { fromMilli, MAX_QUANTITY, parseQuantity, QUANTITY_PLACES } from '@shared/quantity'
import { searchText } from '@shared/search'
import { createTranslator } from '@shared/translator'
import { instantOfSerial } from '../read/dates'
import { scaleNumber } from '../read/numbers'
import { readSheets } from '../read/read-sheets'
import { type Cell, cellText, isBlank, type Sheet } from '../read/sheet'

export interface CountSheetRequest {
  kind: 'counts'
  file: string
  shop: Shop
}

export interface CountSheet {
  /** Those with something in the count's cell. `quantity` is null where that is not a count. */
  rows: { row: number; code: string; text: string; quantity: number | null }[]
  blank: number
  made_at: number | null
}

export type CountSheetAnswer = { sheet: CountSheet } | { failure: Failure }

const HEADING_ROWS = 20

function countOf(cell: Cell | undefined, shop: Shop): number | null {
  let count: number | null = null
  if (typeof cell === 'string') count = parseQuantity(cell.trim(), shop)
  if (typeof cell === 'number') {
    const scaled = scaleNumber(cell, QUANTITY_PLACES)
    count = scaled && !scaled.rounded ? fromMilli(scaled.value) : null
  }
  return count !== null && count >= 0 && count <= MAX_QUANTITY ? count : null
}

function countsIn({ rows, is1904 }: Sheet, shop: Shop): CountSheet | undefined {
  const translators = LANGUAGES.map((language) => createTranslator(language, shop))
  for (const [top, headings = []] of rows.slice(0, HEADING_ROWS).entries()) {
    const written = Array.from(headings, (cell) => searchText([cellText(cell)]))
    const column = (...keys: MessageKey[]): number | undefined =>
      keys
        .flatMap((key) => translators.map(({ t }) => written.indexOf(searchText([t(key)]))))
        .find((index) => index >= 0)
    const code = column('stocktaking.code', 'common.sku')
    const count = column('stocktaking.counted', 'common.quantity')
    if (code === undefined || count === undefined) continue
    const body = rows.flatMap((cells, index) => (index > top && cells ? { row: index + 1, cells } : []))
    const made = body[0]?.cells[column('stocktaking.sheet.madeAt') ?? -1]
    const serial = typeof made === 'object' && 'number' in made ? made.number : undefined
    return {
      rows: body
        .filter(({ cells }) => !isBlank(cells[count]))
        .map(({ row, cells }) => ({
          row,
          code: cellText(cells[code]),
          text: cellText(cells[count]),
          quantity: countOf(cells[count], shop),
        })),
      blank: body.filter(({ cells }) => isBlank(cells[count]) && !isBlank(cells[code])).length,
      made_at: (serial && instantOfSerial(serial, is1904, shop.timezone)) ?? null,
    }
  }
  return undefined
}

/** Reads the first sheet that has a column of codes and one of counts. It runs in the parser's process. */
export async function parseCountSheet({ file, shop }: CountSheetRequest): Promise<CountSheetAnswer> {
  try {
    for (const candidate of await readSheets(file, present(shop.country_code[0]))) {
      const sheet = countsIn(candidate, shop)
      if (sheet) return { sheet }
    }
    throw refusal('stocktaking.errors.headings')
  } catch (error) {
    return { failure: toFailure(error) }
  }
}
