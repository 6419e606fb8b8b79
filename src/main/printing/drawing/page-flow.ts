/**
 * Breaks a sheet that is as long as its content into pages. Blocks stay whole, and a table parts between
 * rows and repeats its heading. Like `addSheets`, it is sent to the drawing page as text.
 */
export function flowOverPages(
  sheet: HTMLElement,
  heightPx: number,
  zoom: number,
  fitText: (box: HTMLElement) => void,
): HTMLElement[] {
  const { paddingTop, paddingBottom } = getComputedStyle(sheet)
  const roomPx = heightPx - Number.parseFloat(paddingTop) - Number.parseFloat(paddingBottom)
  const foot = sheet.querySelector(':scope > [data-page-foot]')
  const blocks = [...sheet.querySelectorAll<HTMLElement>(':scope > :not(style, [data-page-foot])')]

  function edges(element: Element): { top: number; bottom: number } {
    const { top, bottom } = element.getBoundingClientRect()
    return { top: top / zoom, bottom: bottom / zoom }
  }

  function heightOf(element: Element | null): number {
    return element ? element.getBoundingClientRect().height / zoom : 0
  }

  /** Otherwise each page's columns would follow its own rows, and wrap differently from what was measured. */
  function freezeColumns(table: HTMLTableElement): void {
    const cells = [...(table.rows[0]?.cells ?? [])]
    const widths = cells.map((cell) => cell.getBoundingClientRect().width / zoom)
    for (const [index, cell] of cells.entries()) cell.style.width = `${widths[index]}px`
    table.style.tableLayout = 'fixed'
  }

  for (const block of blocks) {
    if (block instanceof HTMLTableElement) freezeColumns(block)
    else if (heightOf(block) > roomPx) {
      block.style.maxHeight = `${roomPx}px`
      fitText(block)
    }
  }

  const pieces = blocks
    .flatMap((block) => {
      const table = block instanceof HTMLTableElement ? block : undefined
      const parts = table
        ? [...table.querySelectorAll<HTMLElement>(':scope > :is(tbody, tfoot) > tr')]
        : [block]
      const headPx = heightOf(table?.tHead ?? null)
      return parts.map((element) => ({ element, table, headPx, ...edges(element) }))
    })
    .filter((piece) => piece.bottom > piece.top)

  type Piece = (typeof pieces)[number]
  const groups: Piece[][] = [[]]
  let start = edges(sheet).top + Number.parseFloat(paddingTop)
  for (const piece of pieces) {
    const group = groups.at(-1) ?? []
    if (group.length === 0 || piece.bottom - start <= roomPx + 0.5) {
      group.push(piece)
      continue
    }
    // Totals and signatures take something with them, so that nobody signs a page that says nothing.
    const next = [piece]
    while (next[0]?.element.hasAttribute('data-keep') && group.length > 1) {
      const last = group.at(-1) as Piece
      if (piece.bottom - last.top + last.headPx > roomPx) break
      next.unshift(group.pop() as Piece)
    }
    const first = next[0] ?? piece
    start = first.top - first.headPx
    groups.push(next)
  }

  function turnPage(before: HTMLElement, group: Piece[]): HTMLElement {
    const page = sheet.cloneNode() as HTMLElement
    for (const [block, parts] of Map.groupBy(group, (piece) => piece.table ?? piece.element)) {
      if (!(block instanceof HTMLTableElement)) {
        page.append(block)
        continue
      }
      const table = block.cloneNode() as HTMLTableElement
      if (block.tHead) table.append(block.tHead.cloneNode(true))
      table.createTBody().append(...parts.map((part) => part.element))
      page.append(table)
    }
    ;(page.firstElementChild as HTMLElement).style.marginTop = '0'
    if (foot) page.append(foot.cloneNode(true))
    before.after(page)
    return page
  }

  const pages = [sheet]
  for (const group of groups.slice(1)) pages.push(turnPage(pages.at(-1) ?? sheet, group))
  for (const table of new Set(pieces.map((piece) => piece.table))) {
    if (table && !groups[0]?.some((piece) => piece.table === table)) table.remove()
  }
  return pages
}
