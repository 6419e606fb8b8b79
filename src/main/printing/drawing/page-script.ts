import type { flowOverPages } from './page-flow'

export interface SheetLayout {
  widthMm: number
  heightMm: number | null
  marginMm: number
  /** Screen pixels to a CSS pixel: the printer's resolution for a bitmap, and 1 for a PDF. */
  zoom: number
  /** CSS pixels to a printer's dot. */
  dot: number
  /** Paper millimetres to one of the layout's. */
  scale: number
  /** Content goes on to further pages, within margins. */
  flows: boolean
  isOneBit: boolean
  /** A PNG in base 64. */
  logo: string | null
}

/**
 * Adds documents to the drawing page, fits their text, and gives each page's height in screen pixels.
 * It is sent to that page as text, so it can use nothing from outside its own body.
 */
export async function addSheets(
  documents: string[],
  layout: SheetLayout,
  flow: typeof flowOverPages,
): Promise<number[]> {
  const SMALLEST_SHARE = 0.64
  const NARROWER_THAN_A4_MM = 180
  const NARROWER_THAN_A5_MM = 120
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
    for (const element of inert.content.querySelectorAll(
      'script, meta, link, base, iframe, frame, object, embed, template',
    )) {
      element.remove()
    }
    const sheet = document.createElement('section')
    sheet.className = layout.flows ? 'sheet flows' : 'sheet'
    sheet.classList.toggle('is-endless', layout.heightMm === null)
    sheet.classList.toggle('is-medium', layout.widthMm < NARROWER_THAN_A4_MM)
    sheet.classList.toggle('is-narrow', layout.widthMm < NARROWER_THAN_A5_MM)
    sheet.style.width = `${layout.widthMm}mm`
    if (layout.heightMm !== null && !layout.flows) sheet.style.height = `${layout.heightMm}mm`
    sheet.append(inert.content)
    for (const image of sheet.querySelectorAll<HTMLImageElement>('img[data-logo]')) {
      if (layout.logo) image.src = `data:image/png;base64,${layout.logo}`
      else image.remove()
    }
    return document.body.appendChild(sheet)
  }

  /** Gives each sheet a PDF page of its own size, since no two receipts are equally long. */
  function sizePage(sheet: HTMLElement, height: number): void {
    const onPaper = (mm: number): number => Math.round(mm * layout.scale * 100) / 100
    const heightMm = onPaper(layout.heightMm ?? Math.ceil(height / layout.zoom / PX_PER_MM) + 1)
    const name = `height-${Math.round(heightMm)}`
    sheet.style.page = name
    if (document.getElementById(name)) return
    const rule = Object.assign(document.createElement('style'), { id: name })
    const size = `${onPaper(layout.widthMm) + 2 * layout.marginMm}mm ${heightMm}mm`
    rule.textContent = `@page ${name} { size: ${size}; margin: 0 0 0 ${layout.marginMm}mm }`
    sheet.append(rule)
  }

  function toPages(sheet: HTMLElement): HTMLElement[] {
    const { heightMm, flows, zoom } = layout
    const pages = flows && heightMm !== null ? flow(sheet, heightMm * PX_PER_MM, zoom, fitText) : [sheet]
    for (const [index, page] of pages.entries()) {
      if (heightMm !== null) page.style.height = `${heightMm}mm`
      for (const place of page.querySelectorAll('[data-page-number]'))
        place.textContent = `${index + 1}/${pages.length}`
    }
    return pages
  }

  document.body.style.zoom = String(layout.zoom)
  document.body.style.setProperty('--dot', String(layout.dot))
  document.body.classList.toggle('is-one-bit', layout.isOneBit)
  const sheets = documents.map(addSheet)
  await Promise.allSettled(
    sheets.flatMap((sheet) => [...sheet.querySelectorAll('img')].map((image) => image.decode())),
  )
  for (const sheet of sheets) {
    for (const box of sheet.querySelectorAll<HTMLElement>('[data-fit="amount"]')) shrink(box, 0.2)
    for (const box of sheet.querySelectorAll<HTMLElement>('[data-fit="text"]')) fitText(box)
    for (const box of sheet.querySelectorAll<HTMLElement>('[data-fit="rows"]')) fitRows(box)
  }
  const pages = sheets.flatMap(toPages)
  const heights = pages.map((page) => Math.round(page.getBoundingClientRect().height))
  for (const [index, page] of pages.entries()) sizePage(page, heights[index] ?? 0)
  return heights
}
