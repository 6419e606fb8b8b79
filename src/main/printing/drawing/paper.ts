import type { PrinterProfile } from '@core/printing/tables'
import type { DesignOptions } from '@shared/print-design'
import { isLabelLanguage } from '@shared/printer-options'
import { DOCUMENTS, type DocumentKind, type PrinterLanguage, type Stock } from '@shared/printing'

export const MM_PER_INCH = 25.4
const SHIPPING_LABEL = DOCUMENTS.label.stock
const ROLL_MARGIN_MM = 4
/** What barcodes in a PDF are ruled for. Office printers' resolutions are multiples of it. */
const OFFICE_DOTS_PER_MM = 300 / MM_PER_INCH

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
  /** A label of another size is its usual layout, enlarged or reduced by this much. */
  scale?: number
  /** Content goes on to further pages. */
  flows?: boolean
}

/** The paper as its template sees it. */
export function layoutOf({
  widthMm,
  heightMm,
  dotsPerMm,
  scale = 1,
}: Paper): Pick<Paper, 'widthMm' | 'heightMm' | 'dotsPerMm'> {
  return { widthMm: widthMm / scale, heightMm: heightMm && heightMm / scale, dotsPerMm: dotsPerMm * scale }
}

/** For previews, PDFs and the command line, where no printer is named. */
export function standardProfile(template: DocumentKind): PrinterProfile {
  const isRoll = DOCUMENTS[template].stock.form === 'roll'
  return { language: 'escpos', dot_width: isRoll ? 576 : 800, dpi: 203, gap_mm: isRoll ? 0 : 2 }
}

/** For the command line. A receipt printer's head is 72 mm, so only a label is sent to it any wider. */
export function commandLineProfile(
  template: DocumentKind,
  language: PrinterLanguage,
  { dots, dpi = 203 }: { dots?: number; dpi?: number },
): PrinterProfile {
  const isOnRoll = language === 'escpos' && DOCUMENTS[template].stock.form === 'sheet'
  const standard = standardProfile(isOnRoll ? 'receipt' : template)
  const headMm = standard.dot_width / headDotsPerMm(standard)
  return {
    ...standard,
    language,
    dpi,
    dot_width: dots ?? Math.round((headMm * headDotsPerMm({ dpi })) / 8) * 8,
  }
}

/** A head sold as 203 dpi has exactly eight dots to the millimetre. */
export function headDotsPerMm({ dpi }: Pick<PrinterProfile, 'dpi'>): number {
  return dpi === 203 ? 8 : dpi / MM_PER_INCH
}

type SizedStock = Stock & { scale?: number }

/** The labels that a printer is loaded with come before the size that the shop chose. */
function stockOf(template: DocumentKind, options?: DesignOptions, profile?: PrinterProfile): SizedStock {
  const { stock } = DOCUMENTS[template]
  if (stock.form !== 'label') return stock
  const widthMm = profile?.label_width_mm ?? options?.label_size?.width ?? stock.widthMm
  const heightMm = profile?.label_height_mm ?? options?.label_size?.height ?? stock.heightMm
  return { ...stock, widthMm, heightMm, scale: Math.min(widthMm / stock.widthMm, heightMm / stock.heightMm) }
}

/**
 * The paper on a thermal printer. A label keeps its layout and shrinks to a narrow head; anything else keeps
 * its type size and reflows.
 */
export function paperFor(template: DocumentKind, profile: PrinterProfile, options?: DesignOptions): Paper {
  const loaded = isLabelLanguage(profile.language) ? profile : undefined
  const stock = stockOf(template, options, loaded)
  const dotsPerMm = headDotsPerMm(profile)
  const loadedMm = stock.form === 'sheet' ? loaded?.label_width_mm : null
  const wantedBytes = Math.round(((loadedMm ?? stock.widthMm) * dotsPerMm) / 8)
  const widthDots = Math.min(Math.floor(profile.dot_width / 8), wantedBytes) * 8
  if (stock.form === 'label') {
    const { widthMm, heightMm, scale } = stock
    return { widthMm, heightMm, widthDots, dotsPerMm: widthDots / widthMm, marginMm: 0, scale }
  }
  // A label printer finds its gaps only if each page is as long as its labels.
  const isOnLabels = stock.form !== 'roll' && loaded && profile.gap_mm > 0
  return {
    widthMm: widthDots / dotsPerMm,
    heightMm: isOnLabels ? (profile.label_height_mm ?? SHIPPING_LABEL.heightMm) : null,
    widthDots,
    dotsPerMm,
    marginMm: ROLL_MARGIN_MM,
    flows: stock.form === 'sheet',
  }
}

/** A document's own paper, for a PDF or a printer's driver. */
export function ownPaper(template: DocumentKind, options?: DesignOptions): Paper {
  const stock = stockOf(template, options)
  if (stock.form !== 'sheet') {
    return paperFor(template, { ...standardProfile(template), dot_width: Number.POSITIVE_INFINITY }, options)
  }
  const { widthMm, heightMm } = stock
  const widthDots = Math.ceil((widthMm * OFFICE_DOTS_PER_MM) / 8) * 8
  return { widthMm, heightMm, widthDots, dotsPerMm: OFFICE_DOTS_PER_MM, marginMm: 0, flows: true }
}
