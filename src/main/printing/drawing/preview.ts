import type { PrinterProfile } from '@core/printing/tables'
import type { Content, Printout } from '@core/templates/printouts'
import { type ProblemMessage, TemplateProblem } from '@core/templates/problem'
import { present } from '@shared/collections'
import { PRINTER_LANGUAGES } from '@shared/printing'
import { waybillBitmap, waybillIn } from '../../waybills/print'
import { perBox } from './boxes'
import { drawingOf, withOwnTemplateOrOurs } from './fallback'
import { ownPaper, type Paper, paperFor } from './paper'
import { type Picture, type Press, pictureOf } from './press'

export interface PaperPicture extends Picture {
  width_mm: number
  /** The paper has an edge that the printer does not reach. */
  has_margin: boolean
}

/** A thermal printer's very dots, or else the document on its own paper. */
function surfaceOf(
  { template, design }: Printout,
  printer: PrinterProfile | undefined,
): { paper: Paper; medium: 'dots' | 'screen' } {
  if (printer && PRINTER_LANGUAGES.some((language) => language === printer.language)) {
    return { paper: paperFor(template, printer, design.options), medium: 'dots' }
  }
  const paper = ownPaper(template, design.options)
  return { paper, medium: paper.flows ? 'screen' : 'dots' }
}

function onPaper(picture: Picture, paper: Paper): PaperPicture {
  return { ...picture, width_mm: paper.widthMm, has_margin: paper.heightMm === null }
}

function numberOf(content: Content): string {
  if ('order' in content) return content.order.display_id
  if ('goods' in content) return content.goods.display_id
  return 'handover' in content ? content.handover.display_id : ''
}

/** One page of the first document. `problem` says why the shop's template was passed over. */
export async function drawPreview(
  press: Press,
  printout: Printout,
  printer: PrinterProfile | undefined,
  page: number,
): Promise<PaperPicture & { display_id: string; problem?: ProblemMessage }> {
  const { paper, medium } = surfaceOf(printout, printer)
  const content = present(printout.contents[0])
  const waybill = waybillIn(content)
  const stored = waybill[page] ?? waybill.at(-1)
  const boxes = perBox(content)
  let problem: ProblemMessage | undefined
  const picture = stored
    ? pictureOf(waybillBitmap(stored, paper), waybill.length)
    : await withOwnTemplateOrOurs(
        printout,
        paper,
        async ({ compose, setting }) => {
          if (boxes.length === 1) return press.picture(compose(content), paper, medium, page, setting)
          const box = present(boxes[page] ?? boxes.at(-1))
          return {
            ...(await press.picture(compose(box), paper, medium, 0, setting)),
            page_count: boxes.length,
          }
        },
        (found) => {
          problem = found.toMessage()
        },
      )
  return { ...onPaper(picture, paper), display_id: numberOf(content), problem }
}

/** Draws a design strictly and with nothing to fall back on, for its editor. */
export async function tryDesign(
  press: Press,
  printout: Printout,
  printer: PrinterProfile | undefined,
  page: number,
): Promise<{ picture?: PaperPicture; problem?: ProblemMessage }> {
  const { paper, medium } = surfaceOf(printout, printer)
  try {
    const { compose, setting } = drawingOf(printout, paper, true)
    const html = present(printout.contents.map(compose)[0])
    return { picture: onPaper(await press.picture(html, paper, medium, page, setting), paper) }
  } catch (error) {
    if (error instanceof TemplateProblem) return { problem: error.toMessage() }
    throw error
  }
}
