import type { Pieces } from '@core/goods/scanned'
import type { GoodsLineView } from '@core/goods/views'
import { fromMilli, toMilli } from '@shared/quantity'

/** A document's line while its goods are being counted in. Its `key` is its id. */
export interface CountLine extends GoodsLineView {
  key: string
  /** How much is still expected. */
  due: number
  /** How much came now; null while its text cannot be read. */
  count: number | null
}

export function stillDue({ quantity, done }: GoodsLineView): number {
  return fromMilli(Math.max(0, toMilli(quantity) - toMilli(done)))
}

/** What is still missing of a line after its count; below zero when more came than was due. */
export function missingOf({ due, count }: CountLine): number {
  return fromMilli(toMilli(due) - toMilli(count ?? 0))
}

/** The line that a scan belongs to: one that has room for it, and among those one of the same lot. */
export function lineForScan(lines: readonly CountLine[], pieces: Pieces): CountLine | undefined {
  const ofVariation = lines.filter((line) => line.variation_id === pieces.variation.id)
  const withRoom = ofVariation.filter((line) => missingOf(line) >= pieces.quantity)
  return withRoom.find((line) => line.lot === pieces.lot) ?? withRoom[0] ?? ofVariation.at(-1)
}

/** A line that names no lot takes the scanned one. */
export function countedWith(line: CountLine, pieces: Pieces): Partial<CountLine> {
  return {
    count: fromMilli(toMilli(line.count ?? 0) + toMilli(pieces.quantity)),
    lot: line.lot ?? pieces.lot,
    expires_on: line.expires_on ?? pieces.expires_on,
  }
}

/** As commands take them. */
export function countsOf(
  lines: readonly { id: string; count: number }[],
): { id: string; quantity: number }[] {
  return lines.map(({ id, count }) => ({ id, quantity: count }))
}
