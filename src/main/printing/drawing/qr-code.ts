import bwip from 'bwip-js/node'

const QUIET_MODULES = 4

/** A QR code as an SVG path in units of one module. `size` includes the quiet zone. */
export function qrModules(text: string): { size: number; path: string } {
  const [symbol] = bwip.raw('qrcode', text, 'eclevel=M')
  if (!symbol || !('pixs' in symbol)) throw new Error('The text cannot be drawn as a QR code')
  const squares = symbol.pixs.map((isDark, index) => {
    const x = (index % symbol.pixx) + QUIET_MODULES
    const y = Math.floor(index / symbol.pixx) + QUIET_MODULES
    return isDark ? `M${x} ${y}h1v1h-1z` : ''
  })
  return { size: symbol.pixx + 2 * QUIET_MODULES, path: squares.join('') }
}

/** The largest code within a width whose modules are whole dots. */
export function qrSvg(text: string, widthDots: number): string {
  const { size, path } = qrModules(text)
  const side = size * Math.floor(widthDots / size)
  return `<svg class="barcode" width="${side}" height="${side}" viewBox="0 0 ${size} ${size}"><path d="${path}"/></svg>`
}
