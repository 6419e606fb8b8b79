/** Enough for several columns of 100,000 records, which take about four times as many bytes unpacked. */
const MOST_CHARACTERS = 12_000_000

const unpackedPages = new Map<string, { text: string; cells: unknown[] }>()
let characters = 0

function forget(key: string): void {
  characters -= unpackedPages.get(key)?.text.length ?? 0
  unpackedPages.delete(key)
}

/**
 * A page's cells, which nobody may change. Someone who refines a filter reads the same pages again and again, so the
 * latest are kept. One is used again only if its text is the same, so nothing has to tell of a change.
 */
export function unpackPage(key: string, text: string): readonly unknown[] {
  const known = unpackedPages.get(key)
  const page = known?.text === text ? known : { text, cells: JSON.parse(text) }
  // Putting it back last makes the map's first key the one unused for longest.
  forget(key)
  unpackedPages.set(key, page)
  characters += text.length
  while (characters > MOST_CHARACTERS) forget(unpackedPages.keys().next().value ?? key)
  return page.cells
}
