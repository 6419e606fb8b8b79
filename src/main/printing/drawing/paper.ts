import type { PrinterProfile, Template } from '@core/printing/tables'
import type { OrderTemplate } from '@shared/printing'

export const MM_PER_INCH = 25.4
const LABEL = { width: 100, height: 150 }
/** What an 80 mm roll can print on. */
const RECEIPT_WIDTH_MM = 72

/** Where a document is drawn. Templates are laid out in millimetres, and this turns those into dots. */
export interface Paper {
  widthMm: number
  /** Null on a roll, which is as long as its content. */
  heightMm: number | null
  /** Always whole bytes. */
  widthDots: number
  /** Fewer than the printer's own where a label is shrunk to a narrow head. */
  dotsPerMm: number
  /** What a PDF adds at each side, for the edge that a roll printer cannot reach. */
  marginMm: number
}

/** For previews, PDFs and the command line, where no printer is named. */
export const STANDARD_PROFILES: Record<OrderTemplate, PrinterProfile> = {
  label: { language: 'escpos', dot_width: 800, dpi: 203, gap_mm: 2 },
  receipt: { language: 'escpos', dot_width: 576, dpi: 203, gap_mm: 0 },
}

/** A head sold as 203 dpi has exactly eight dots to the millimetre. */
export function headDotsPerMm({ dpi }: Pick<PrinterProfile, 'dpi'>): number {
  return dpi === 203 ? 8 : dpi / MM_PER_INCH
}

/** A label keeps its layout and shrinks to a narrow head; a receipt keeps its type size and reflows. */
export function paperFor(template: Template, profile: PrinterProfile): Paper {
  const dotsPerMm = headDotsPerMm(profile)
  const widestMm = { label: LABEL.width, receipt: RECEIPT_WIDTH_MM, test_page: Number.POSITIVE_INFINITY }[
    template
  ]
  const widthDots = Math.min(Math.floor(profile.dot_width / 8), Math.round((widestMm * dotsPerMm) / 8)) * 8
  if (template === 'label') {
    return {
      widthMm: LABEL.width,
      heightMm: LABEL.height,
      widthDots,
      dotsPerMm: widthDots / LABEL.width,
      marginMm: 0,
    }
  }
  // A label printer finds its gaps only if the test page is as long as its labels.
  const isOnLabels = template === 'test_page' && profile.language !== 'escpos' && profile.gap_mm > 0
  return {
    widthMm: widthDots / dotsPerMm,
    heightMm: isOnLabels ? LABEL.height : null,
    widthDots,
    dotsPerMm,
    marginMm: 4,
  }
}
