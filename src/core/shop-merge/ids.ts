import { naturalId } from '../engine/ids'

const TAIL_DIGITS = 12

/**
 * The id that a record of one shop has in another. It is its own inverse, so that a record without a SKU or phone is
 * known again at the next merge, in either direction. Ids are not kept as they are, because those of imported records
 * follow from a file's own numbers, which two shops may share.
 */
export function idAcross(shopIds: readonly [string, string], id: string): string {
  const tail = (uuid: string): bigint => BigInt(`0x${uuid.slice(-TAIL_DIGITS)}`)
  const mixed = tail(id) ^ tail(naturalId('merge', ...shopIds.toSorted()))
  return id.slice(0, -TAIL_DIGITS) + mixed.toString(16).padStart(TAIL_DIGITS, '0')
}
