export interface SheetLayout {
  widthMm: number
  heightMm: number | null
  marginMm: number
  /** Screen pixels to a CSS pixel: the printer's resolution for a bitmap, and 1 for a PDF. */
  zoom: number
  /** CSS pixels to a printer's dot. */
  dot: number
}

/**
 * Adds documents to the drawing page, fits their text, and gives each one's height in screen pixels.
 * It is sent to that page as text, so it can use nothing from outside its own body.
 */
export function addSheets(documents: string[], layout: SheetLayout): number[] {
  const SMALLEST_SHARE = 0.64
  const PX_PER_MM = 96 / 25.4

  // Stacked tone marks may stand a little outside their line, which is no overflow.
  function overflows(box: HTMLElement): boolean {
    return box.scrollHeight > box.clientHeight + 2 || box.scrollWidth > box.clientWidth + 1
  }

  /** The largest count up to `most` for which `show` leaves the box within its bounds. */
  function showMost(box: HTMLElement, most: number, show: (count: number) => void): void {
    let [low, high] = [0, most]
    while (low < high) {
      const middle = Math.ceil((low + high) / 2)
      show(middle)
      if (overflows(box)) high = middle - 1
      else low = middle
    }
    show(low)
  }

  function shrink(box: HTMLElement, smallest: number): void {
    if (!overflows(box)) return
    const size = Number.parseFloat(getComputedStyle(box).fontSize)
    for (let share = 0.94; share >= smallest - 0.01 && overflows(box); share -= 0.06) {
      box.style.fontSize = `${size * share}px`
    }
  }

  function fitText(box: HTMLElement): void {
    shrink(box, SMALLEST_SHARE)
    if (!overflows(box)) return
    const letters = Array.from(new Intl.Segmenter().segment(box.textContent ?? ''), (part) => part.segment)
    showMost(box, letters.length, (count) => {
      box.textContent = `${letters.slice(0, count).join('').trimEnd()}…`
    })
  }

  function fitRows(box: HTMLElement): void {
    box.classList.toggle('is-crowded', overflows(box))
    shrink(box, 0.82)
    const more = box.querySelector<HTMLElement>('[data-more]')
    if (!more || !overflows(box)) return
    const rows = [...box.children].filter((row) => row !== more)
    more.hidden = false
    showMost(box, rows.length - 1, (count) => {
      more.textContent = (more.dataset.more ?? '').replace('#', String(rows.length - count))
      box.replaceChildren(...rows.slice(0, count), more)
    })
  }

  function addSheet(html: string): HTMLElement {
    const inert = document.createElement('template')
    inert.innerHTML = html
    // The page's policy already stops scripts and requests; these could still navigate or look up a host.
    for (const element of inert.content.querySelectorAll('script, meta, link, base, iframe, object, embed')) {
      element.remove()
    }
    const sheet = document.createElement('section')
    sheet.className = 'sheet'
    sheet.style.width = `${layout.widthMm}mm`
    if (layout.heightMm !== null) sheet.style.height = `${layout.heightMm}mm`
    sheet.append(inert.content)
    return document.body.appendChild(sheet)
  }

  /** Gives each sheet a PDF page of its own size, since no two receipts are equally long. */
  function sizePage(sheet: HTMLElement, height: number): void {
    const heightMm = layout.heightMm ?? Math.ceil(height / layout.zoom / PX_PER_MM) + 1
    const name = `height-${heightMm}`
    sheet.style.page = name
    if (document.getElementById(name)) return
    const rule = Object.assign(document.createElement('style'), { id: name })
    const size = `${layout.widthMm + 2 * layout.marginMm}mm ${heightMm}mm`
    rule.textContent = `@page ${name} { size: ${size}; margin: 0 0 0 ${layout.marginMm}mm }`
    sheet.append(rule)
  }

  document.body.style.zoom = String(layout.zoom)
  document.body.style.setProperty('--dot', String(layout.dot))
  const sheets = documents.map(addSheet)
  for (const sheet of sheets) {
    for (const box of sheet.querySelectorAll<HTMLElement>('[data-fit="amount"]')) shrink(box, 0.2)
    for (const box of sheet.querySelectorAll<HTMLElement>('[data-fit="text"]')) fitText(box)
    for (const box of sheet.querySelectorAll<HTMLElement>('[data-fit="rows"]')) fitRows(box)
  }
  const heights = sheets.map((sheet) => Math.round(sheet.getBoundingClientRect().height))
  for (const [index, sheet] of sheets.entries()) sizePage(sheet, heights[index] ?? 0)
  return heights
}
