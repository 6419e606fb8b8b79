import type { Printer } from '@core/printing/tables'
import type { Shop } from '@core/shop/tables'
import { isLabelLanguage } from '@shared/printer-options'
import { DOCUMENTS, type DocumentKind } from '@shared/printing'
import { createTranslator } from '@shared/translator'
import type { WebContents } from 'electron'
import { Liquid } from 'liquidjs'
import { barcodeSvg } from './barcode'
import type { Bitmap } from './bitmap'
import type { PageSize } from './draw'
import { headDotsPerMm, ownPaper, type Paper } from './paper'
import type { Press } from './press'
import source from './test-page.liquid?raw'

const CODE = 'SAMPAN'
const RULER_STEP_DOTS = 64
/** A label that is lower or narrower holds only the frame, a line and the barcode. */
const SMALL_BELOW_MM = { width: 45, height: 80 }
/** Office printers cannot reach the edge of a sheet. */
const SHEET_MARGIN_MM = 10
const SHEET_FROM_MM = 140

const liquid = new Liquid({ outputEscape: 'escape' })

function paperOf(printer: Printer): Paper {
  const dotsPerMm = headDotsPerMm(printer)
  const isOnLabels = isLabelLanguage(printer.language)
  const labelMm = (isOnLabels ? printer.label_width_mm : null) ?? Number.POSITIVE_INFINITY
  const widthDots = Math.floor(Math.min(printer.dot_width, Math.round(labelMm * dotsPerMm)) / 8) * 8
  // A label printer finds its gaps only if the test page is as long as its labels.
  const usualHeightMm = printer.gap_mm > 0 ? DOCUMENTS.label.stock.heightMm : null
  const heightMm = isOnLabels ? (printer.label_height_mm ?? usualHeightMm) : null
  return { widthMm: widthDots / dotsPerMm, heightMm, widthDots, dotsPerMm, marginMm: 0 }
}

function testPage(shop: Shop, printer: Printer, at: number, paper: Paper): string {
  const { t, dateTime } = createTranslator(shop.language, shop)
  const { widthMm, heightMm, widthDots, dotsPerMm } = paper
  const isRoll = printer.language === 'escpos'
  const is_small =
    widthMm < SMALL_BELOW_MM.width || (heightMm ?? Number.POSITIVE_INFINITY) < SMALL_BELOW_MM.height
  const labelMarginMm = widthMm >= SHEET_FROM_MM ? SHEET_MARGIN_MM : 1
  const margin_mm = isRoll ? 0 : labelMarginMm
  const marks = Array.from({ length: isRoll ? widthDots / RULER_STEP_DOTS : 0 }, (_, index) => {
    const dots = (index + 1) * RULER_STEP_DOTS
    return { dots, percent: (dots * 100) / widthDots }
  })
  const box = {
    widthMm: widthMm - 2 * margin_mm - (is_small ? 1 : 5),
    heightMm: is_small ? 6 : 10,
    dotsPerMm,
  }
  const advice = isLabelLanguage(printer.language) ? 'labels' : 'driver'
  return liquid.parseAndRenderSync(source, {
    is_small,
    margin_mm,
    marks,
    title: t('printing.testSheet.title'),
    name: printer.name,
    profile:
      isRoll || heightMm === null
        ? t('printing.settings.dots', { dots: widthDots, dpi: printer.dpi })
        : t('printing.settings.size', { width: Math.round(widthMm), height: heightMm }),
    time: dateTime(at),
    vietnamese: t('printing.testSheet.vietnamese'),
    thai: t('printing.testSheet.thai'),
    code: CODE,
    barcode: barcodeSvg(CODE, box) ?? '',
    advice: t(`printing.testSheet.advice.${isRoll ? 'roll' : advice}`),
  })
}

/** One for each label of a row, so that every column's place can be checked. */
export async function drawTestPages(
  press: Press,
  shop: Shop,
  printer: Printer,
  at: number,
): Promise<Bitmap[]> {
  const paper = paperOf(printer)
  const page = await press.bitmap(testPage(shop, printer, at, paper), paper)
  return Array(isLabelLanguage(printer.language) ? printer.columns : 1).fill(page)
}

/** For a driver: on the paper of the first document that goes to the printer. */
export function withTestPage<Result>(
  press: Press,
  shop: Shop,
  printer: Printer & { templates: DocumentKind[] },
  at: number,
  output: (page: WebContents, sizes: PageSize[]) => Promise<Result>,
): Promise<Result> {
  const paper = ownPaper(printer.templates[0] ?? 'invoice_a4')
  const widthMm = paper.widthMm + 2 * paper.marginMm
  return press.pages([() => testPage(shop, printer, at, paper)], paper, (page, heights) =>
    output(
      page,
      heights.map((heightMm) => ({ widthMm, heightMm })),
    ),
  )
}
