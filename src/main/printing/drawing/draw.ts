import type { Printer, PrinterProfile } from '@core/printing/tables'
import type { Shop } from '@core/shop/tables'
import type { Printout } from '@core/templates/printouts'
import type { WebContents } from 'electron'
import { waybillBitmap, waybillHtml, waybillIn } from '../../waybills/print'
import type { Bitmap } from './bitmap'
import { composer, TEMPLATE_SOURCES } from './compose'
import { billFields, orderFields, testPageFields } from './fields'
import { ownPaper, type Paper, paperFor } from './paper'
import type { Press } from './press'

/** A page's size in millimetres, margins included. */
export interface PageSize {
  widthMm: number
  heightMm: number
}

function documentsOf({ template, shop, contents }: Printout, paper: Paper): (() => string)[] {
  const compose = composer(TEMPLATE_SOURCES[template], shop, paper)
  return contents.flatMap((content) =>
    waybillIn(content).length > 0
      ? waybillIn(content).map((page) => () => waybillHtml(page))
      : () => compose('bill' in content ? billFields(shop, content.bill) : orderFields(shop, content.order)),
  )
}

/** Every page as a thermal printer's dots. Copies of a page are the same object. */
export async function drawPages(
  press: Press,
  printout: Printout,
  profile: PrinterProfile,
): Promise<Bitmap[]> {
  const paper = paperFor(printout.template, profile, printout.design.options)
  const pages: Bitmap[] = []
  const stored = printout.contents.flatMap((content) =>
    waybillIn(content).length > 0 ? waybillIn(content) : null,
  )
  for (const [index, compose] of documentsOf(printout, paper).entries()) {
    const waybill = stored[index]
    pages.push(waybill ? waybillBitmap(waybill, paper) : await press.bitmap(compose(), paper))
  }
  return pages
}

export function drawTestPage(press: Press, shop: Shop, printer: Printer, at: number): Promise<Bitmap> {
  const paper = paperFor('test_page', printer)
  return press.bitmap(
    composer(TEMPLATE_SOURCES.test_page, shop, paper)(testPageFields(shop, printer, at)),
    paper,
  )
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
  return press.pages(
    documentsOf(printout, paper),
    paper,
    (page, heights) =>
      output(
        page,
        heights.map((heightMm) => ({ widthMm, heightMm })),
      ),
    onStep,
  )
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
