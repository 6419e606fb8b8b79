import type { PrinterProfile } from '@core/printing/tables'
import type { Content, Printout } from '@core/templates/printouts'
import type { WebContents } from 'electron'
import { waybillBitmap, waybillHtml, waybillIn } from '../../waybills/print'
import type { Bitmap } from './bitmap'
import { perBox } from './boxes'
import { type Drawing, withOwnTemplateOrOurs } from './fallback'
import { ownPaper, paperFor } from './paper'
import type { Press } from './press'

/** A page's size in millimetres, margins included. */
export interface PageSize {
  widthMm: number
  heightMm: number
}

function copiesOf<Page>(content: Content, page: Page): Page[] {
  return Array<Page>('copies' in content ? content.copies : 1).fill(page)
}

/** Every page as a thermal printer's dots. Copies of a page are the same object. */
export async function drawPages(
  press: Press,
  printout: Printout,
  profile: PrinterProfile,
): Promise<Bitmap[]> {
  const paper = paperFor(printout.template, profile, printout.design.options)
  const pages: Bitmap[] = []
  for (const content of printout.contents) {
    const waybill = waybillIn(content).map((page) => waybillBitmap(page, paper))
    pages.push(...waybill)
    if (waybill.length > 0) continue
    for (const box of perBox(content)) {
      const drawn = await withOwnTemplateOrOurs(printout, paper, ({ compose, setting }) =>
        press.bitmaps(compose(box), paper, setting),
      )
      pages.push(...copiesOf(box, drawn).flat())
    }
  }
  return pages
}

/** Lays every page out on the document's own paper, with matching `@page` rules, for `output` to print. */
export function withPages<Result>(
  press: Press,
  printout: Printout,
  output: (page: WebContents, sizes: PageSize[]) => Promise<Result>,
  onStep?: (done: number) => void,
): Promise<Result> {
  const paper = ownPaper(printout.template, printout.design.options)
  const widthMm = paper.widthMm + 2 * paper.marginMm
  let hasBegun = false
  function begin(page: WebContents, heights: number[]): Promise<Result> {
    hasBegun = true
    return output(
      page,
      heights.map((heightMm) => ({ widthMm, heightMm })),
    )
  }
  function layOut({ compose, setting }: Drawing): Promise<Result> {
    // Nothing is printed a second time, whatever went wrong.
    if (hasBegun) throw new Error('The drawing window was lost while printing')
    const documents = printout.contents.flatMap((content) => {
      const waybill = waybillIn(content).map((page) => () => waybillHtml(page))
      return waybill.length > 0
        ? waybill
        : perBox(content).flatMap((box) => copiesOf(box, () => compose(box)))
    })
    return press.pages(documents, paper, begin, onStep, setting)
  }
  return withOwnTemplateOrOurs(printout, paper, layOut)
}

export function drawPdf(
  press: Press,
  printout: Printout,
  onStep?: (done: number) => void,
): Promise<{ bytes: Buffer; pages: number }> {
  return withPages(
    press,
    printout,
    async (page, sizes) => ({
      bytes: await page.printToPDF({ preferCSSPageSize: true, printBackground: true }),
      pages: sizes.length,
    }),
    onStep,
  )
}
