import { isGtin } from '@shared/barcode'
import bwip from 'bwip-js/node'

const QUIET_MODULES = 10
/** EAN-13 asks for eleven on its left. */
const RETAIL_QUIET_MODULES = 11
const THINNEST_MODULE_DOTS = 2
const WIDEST_MODULE_MM = 0.5
const RETAIL_SYMBOLOGIES: Record<number, string> = { 8: 'ean8', 12: 'upca', 13: 'ean13' }

export interface BarcodeBox {
  widthMm: number
  heightMm: number
  dotsPerMm: number
}

function barsSvg(
  symbology: string,
  text: string,
  { widthMm, heightMm, dotsPerMm }: BarcodeBox,
): string | undefined {
  const [symbol] = bwip.raw(symbology, text, {})
  if (!symbol || !('sbs' in symbol)) return undefined
  const quiet = symbology === 'code128' ? QUIET_MODULES : RETAIL_QUIET_MODULES
  const modules = symbol.sbs.reduce((total, run) => total + run, 2 * quiet)
  const widest = Math.max(THINNEST_MODULE_DOTS, Math.round(WIDEST_MODULE_MM * dotsPerMm))
  const moduleDots = Math.min(widest, Math.floor((widthMm * dotsPerMm) / modules))
  const height = Math.round(heightMm * dotsPerMm)
  if (!(moduleDots >= THINNEST_MODULE_DOTS && height > 0)) return undefined

  let x = quiet * moduleDots
  let bars = ''
  for (const [index, run] of symbol.sbs.entries()) {
    const width = run * moduleDots
    if (index % 2 === 0) bars += `M${x} 0h${width}v${height}h-${width}z`
    x += width
  }
  return `<svg class="barcode" width="${modules * moduleDots}" height="${height}"><path d="${bars}"/></svg>`
}

/**
 * Code 128 as an SVG whose units are the printer's dots, quiet zones included. Undefined if the text
 * cannot be encoded or needs bars too thin to scan.
 */
export function barcodeSvg(text: string, box: BarcodeBox): string | undefined {
  return /^[ -~]{1,100}$/.test(text) ? barsSvg('code128', text, box) : undefined
}

/** The same, but as EAN-13, UPC-A or EAN-8 where the code is one, so that any till reads it. */
export function retailBarcodeSvg(text: string, box: BarcodeBox): string | undefined {
  const symbology = isGtin(text) && RETAIL_SYMBOLOGIES[text.length]
  return symbology ? barsSvg(symbology, text, box) : barcodeSvg(text, box)
}
