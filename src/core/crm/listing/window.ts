type Compare = (one: number, other: number) => number

/** Rearranges `items` from `start` on, so that the one at `place` is where sorting would put it. */
function selectPlace(items: Uint32Array, place: number, start: number, compare: Compare): void {
  let [low, high] = [start, items.length - 1]
  while (low < high) {
    const pivot = items[(low + high) >> 1] as number
    let [left, right] = [low, high]
    while (left <= right) {
      while (compare(items[left] as number, pivot) < 0) left++
      while (compare(items[right] as number, pivot) > 0) right--
      if (left > right) break
      const moved = items[left] as number
      items[left++] = items[right] as number
      items[right--] = moved
    }
    if (place <= right) high = right
    else if (place >= left) low = left
    else return
  }
}

/**
 * A window of rows as they would stand sorted by their keys, at a fraction of the cost of sorting them all. Rows
 * without a key come last either way, and equal ones newest first.
 */
export function sortedWindow(
  rows: readonly number[],
  keyOf: (row: number) => string | number | null,
  { descending, offset, limit }: { descending: boolean; offset: number; limit: number },
): number[] {
  if (offset >= rows.length) return []
  const keys = rows.map(keyOf)
  const direction = descending ? -1 : 1
  const compare: Compare = (one, other) => {
    const [first, second] = [keys[one] ?? null, keys[other] ?? null]
    if (first === second) return other - one
    if (first === null || second === null) return first === null ? 1 : -1
    return first < second ? -direction : direction
  }
  const order = new Uint32Array(rows.length)
  for (let index = 0; index < order.length; index++) order[index] = index
  const end = Math.min(rows.length, offset + limit)
  if (offset > 0) selectPlace(order, offset, 0, compare)
  selectPlace(order, end - 1, offset, compare)
  return [...order.subarray(offset, end)].sort(compare).map((index) => rows[index] as number)
}
