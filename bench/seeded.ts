import { present } from '@shared/collections'

/** A whole number below `limit` that depends only on `index` and `salt`, so any row can be made alone. */
export function scatter(index: number, salt: number, limit: number): number {
  let mixed = Math.imul(index + 1, 0x9e3779b1) ^ Math.imul(salt + 1, 0x85ebca6b)
  mixed = Math.imul(mixed ^ (mixed >>> 16), 0x7feb352d)
  mixed = Math.imul(mixed ^ (mixed >>> 15), 0x846ca68b)
  return ((mixed ^ (mixed >>> 16)) >>> 0) % limit
}

export function pick<Item>(items: readonly Item[], index: number, salt: number): Item {
  return present(items[scatter(index, salt, items.length)])
}
