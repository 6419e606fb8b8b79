/** A shelf position is line.ROWLETTER.column, such as `2.B.14`. */
const SHELF = /^(\d{1,4})\.([A-Z]{1,3})\.(\d{1,4})$/

/** The one spelling of a typed position: `02.b.7` is `2.B.7`. Undefined if it is no position. */
export function parseShelf(typed: string): string | undefined {
  const [, line, row, column] = SHELF.exec(typed.replace(/\s/g, '').toUpperCase()) ?? []
  return row && `${Number(line)}.${row}.${Number(column)}`
}

function sortKey(shelf: string): string {
  return shelf
    .split('.')
    .map((part) => part.padStart(4, '0'))
    .join('')
}

/** In walking order: line 2 before line 10, row Z before row AA, and goods without a shelf last. */
export function compareShelves(one: string | null, other: string | null): number {
  if (one === other) return 0
  if (one === null || other === null) return one === null ? 1 : -1
  return sortKey(one) < sortKey(other) ? -1 : 1
}
