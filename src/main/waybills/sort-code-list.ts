import { MAX_SORT_CODE_LENGTH, MAX_SORT_CODES } from '@core/waybills/sort-codes'
import { placeId } from '@shared/address'
import { unique } from '@shared/collections'
import { refusal } from '@shared/failure'
import { cleanText, fold } from '@shared/text'
import { describeAddress } from '../geo/addresses'

export interface SortCodeList {
  codes: { id: string; place: string; code: string }[]
  /** The lines that name no one commune, or have no code. */
  unread: string[]
}

/** The last cell is the code, whether the cells were parted by Excel, a CSV file or a typist. */
function splitLine(line: string): { place: string; code: string } {
  const separator = ['\t', ';'].find((mark) => line.includes(mark)) ?? ','
  const cells = line.split(separator).map((cell) => cell.replaceAll('"', '').trim())
  const code = cells.pop() ?? ''
  return { place: cells.filter(Boolean).join(', '), code }
}

async function communeAt(
  place: string,
  dialCodes: readonly string[],
): Promise<{ id: string; place: string } | undefined> {
  // Carriers' lists often run from the province down.
  for (const full_address of unique([place, place.split(', ').reverse().join(', ')])) {
    for (const dialCode of dialCodes) {
      const { address, places } = await describeAddress({ full_address, shipping_address: null }, dialCode)
      const id = address && placeId(address, 'commune')
      if (id) return { id, place: places.map(({ name }) => name).join(', ') }
    }
  }
  return undefined
}

/** On a line that has no code, the last cell is one of the places. */
function isCode(cell: string, place: string): boolean {
  const isPlace =
    place.split(', ').some((name) => ` ${fold(name)}`.endsWith(` ${fold(cell)}`)) && !/^\d+$/.test(cell)
  return cell !== '' && cell.length <= MAX_SORT_CODE_LENGTH && !isPlace
}

export async function readSortCodeList(
  text: string,
  dialCodes: readonly string[],
  signal: AbortSignal,
): Promise<SortCodeList> {
  const lines = text.split(/\r\n?|\n/).filter((line) => line.trim() !== '')
  if (lines.length > MAX_SORT_CODES) throw refusal('errors.atMost', { limit: MAX_SORT_CODES })
  const list: SortCodeList = { codes: [], unread: [] }
  for (const line of lines) {
    await new Promise(setImmediate)
    signal.throwIfAborted()
    const { place, code } = splitLine(line)
    const commune = await communeAt(cleanText(place), dialCodes)
    if (commune && isCode(code, commune.place)) list.codes.push({ ...commune, code })
    else list.unread.push(line)
  }
  return list
}
