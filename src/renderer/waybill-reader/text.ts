import { sum } from '@shared/arithmetic'
import type { Box } from '@shared/waybills/sheets'
import type { PageViewport, PDFPageProxy } from 'pdfjs-dist'

export interface TextRun {
  /** With a space before it, unless it carries straight on from the run before. */
  text: string
  x: number
  y: number
  /** The way it reads: 0 to the right, 90 downwards, 180 or 270. */
  direction: number
}

const TOUCHING_SHARE_OF_SIZE = 0.15

/** A page's text, placed in a view of the page. */
export async function readText(page: PDFPageProxy, view: PageViewport): Promise<TextRun[]> {
  const runs: TextRun[] = []
  let end = [Number.NaN, Number.NaN]
  for (const item of (await page.getTextContent()).items) {
    if (!('str' in item) || item.str.trim() === '') continue
    const [dx, dy, , , left, bottom] = item.transform
    const size = Math.hypot(dx, dy)
    const gap = Math.hypot(left - (end[0] ?? 0), bottom - (end[1] ?? 0))
    end = [left + (dx / size) * item.width, bottom + (dy / size) * item.width]
    const [x, y] = view.convertToViewportPoint(left, bottom)
    const [aheadX, aheadY] = view.convertToViewportPoint(left + dx, bottom + dy)
    const quarters = Math.round(Math.atan2(aheadY - y, aheadX - x) / (Math.PI / 2))
    const text = gap < size * TOUCHING_SHARE_OF_SIZE ? item.str : ` ${item.str}`
    runs.push({ text, x, y, direction: ((quarters + 4) % 4) * 90 })
  }
  return runs
}

/** A letter begins a little before its ink, so the box is given some slack. */
export function runsIn(runs: readonly TextRun[], box: Box, slack: number): TextRun[] {
  return runs.filter(
    ({ x, y }) =>
      x >= box.left - slack && x <= box.right + slack && y >= box.top - slack && y <= box.bottom + slack,
  )
}

/** The way that most of the text reads. */
export function mainDirection(runs: readonly TextRun[]): number {
  const letters = (direction: number): number =>
    sum(runs, (run) => (run.direction === direction ? run.text.length : 0))
  return [0, 90, 180, 270].reduce((best, direction) =>
    letters(direction) > letters(best) ? direction : best,
  )
}
