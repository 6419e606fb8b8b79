import bwip from 'bwip-js/node'

const QUIET_MODULES = 10
const THINNEST_MODULE_DOTS = 2
const WIDEST_MODULE_MM = 0.5

export interface BarcodeBox {
  widthMm: number
  heightMm: number
  dotsPerMm: number
}

/**
 * Code 128 as an SVG whose units are the printer's dots, quiet zones included. Undefined if the text
 * cannot be encoded or needs bars too thin to scan.
 */
export function barcodeSvg(text: string, { widthMm, heightMm, dotsPerMm }: BarcodeBox): string | undefined {
  if (!/^[ -~]{1,100}$/.test(text)) return undefined
  const [symbol] = bwip.raw('code128', text, {})
  if (!symbol || !('sbs' in symbol)) return undefined
  const modules = symbol.sbs.reduce((total, run) => total + run, 2 * QUIET_MODULES)
  const widest = Math.max(THINNEST_MODULE_DOTS, Math.round(WIDEST_MODULE_MM * dotsPerMm))
  const moduleDots = Math.min(widest, Math.floor((widthMm * dotsPerMm) / modules))
  if (moduleDots < THINNEST_MODULE_DOTS) return undefined

  const height = Math.round(heightMm * dotsPerMm)
  let x = QUIET_MODULES * moduleDots
  let bars = ''
  for (const [index, run] of symbol.sbs.entries()) {
    const width = run * moduleDots
    if (index % 2 === 0) bars += `M${x} 0h${width}v${height}h-${width}z`
    x += width
  }
  return `<svg class="barcode" width="${modules * moduleDots}" height="${height}"><path d="${bars}"/></svg>`
}
