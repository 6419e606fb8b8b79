import { MAX_SORT_CODE_LENGTH, MAX_SORT_CODES } from '@core/waybills/sort-codes'
import { placeId } from '@shared/address'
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
  full_address: string,
  countryCode: string,
): Promise<{ id: string; place: string } | undefined> {
  const { address, places } = await describeAddress({ full_address, shipping_address: null }, countryCode)
  const id = address && placeId(address, 'commune')
  return id ? { id, place: places.map(({ name }) => name).join(', ') } : undefined
}

export async function readSortCodeList(
  text: string,
  countryCode: string,
  signal: AbortSignal,
): Promise<SortCodeList> {
  const lines = text.split(/\r\n?|\n/).filter((line) => line.trim() !== '')
  if (lines.length > MAX_SORT_CODES) throw refusal('errors.atMost', { limit: MAX_SORT_CODES })
  const list: SortCodeList = { codes: [], unread: [] }
  for (const line of lines) {
    await new Promise(setImmediate)
    signal.throwIfAborted()
    const { place, code } = splitLine(line)
    const cells = [place, ...(place.includes(',') ? [place.split(', ').reverse().join(', ')] : [])]
    // Carriers' lists often run from the province down.
    let commune: Awaited<ReturnType<typeof communeAt>>
    for (const written of cells) commune ??= await communeAt(cleanText(written), countryCode)
    const isProvince =
      commune !== undefined && fold(commune.place).endsWith(` ${fold(code)}`) && !/\d/.test(code)
    if (commune && code !== '' && code.length <= MAX_SORT_CODE_LENGTH && !isProvince)
      list.codes.push({ ...commune, code })
    else list.unread.push(line)
  }
  return list
}
