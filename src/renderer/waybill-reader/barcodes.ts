import { unique } from '@shared/collections'
import { fitDots } from '@shared/waybills/fit-dots'
import { measureBars } from '@shared/waybills/measure-bars'
import { type Dots, PICTURE } from '@shared/waybills/picture'
import type { ReadLabel } from '@shared/waybills/reading'
import { prepareZXingModule, type ReadResult, readBarcodes } from 'zxing-wasm/reader'
import wasmUrl from 'zxing-wasm/reader/zxing_reader.wasm?url'
import { toPixels } from './canvas'

prepareZXingModule({ overrides: { locateFile: () => wasmUrl } })

const MAX_BARCODES = 20
const MAX_BARCODE_LENGTH = 500
const PRINTER_DOTS_PER_MM = 8

function scan(pixels: ImageData): Promise<ReadResult[]> {
  return readBarcodes(pixels, {
    formats: ['Code128', 'Code39', 'QRCode', 'DataMatrix'],
    tryHarder: true,
    tryInvert: false,
    tryDownscale: false,
    maxNumberOfSymbols: MAX_BARCODES,
  })
}

/** Reads a label's barcodes, measures its Code 128s, and tries them all on a 203 dpi printer's dots. */
export async function readCodes(
  pixels: ImageData,
  dots: Dots,
): Promise<Pick<ReadLabel, 'barcodes' | 'bars' | 'is_faint'>> {
  const found = await scan(pixels)
  const measured = found.flatMap(({ format, orientation, position, text }) => {
    if (format !== 'Code128') return []
    const corners = Object.values(position)
    const [xs, ys] = [corners.map(({ x }) => x), corners.map(({ y }) => y)]
    const box = {
      left: Math.min(...xs),
      top: Math.min(...ys),
      right: Math.max(...xs) + 1,
      bottom: Math.max(...ys) + 1,
    }
    const bars = measureBars(dots, box, Math.round(orientation / 90) % 2 !== 0)
    return bars ? { text, bars } : []
  })

  async function lostInPrint(redrawn: typeof measured): Promise<string[]> {
    const [width, height] = [PICTURE.widthMm * PRINTER_DOTS_PER_MM, PICTURE.heightMm * PRINTER_DOTS_PER_MM]
    const printed = await scan(
      toPixels(
        fitDots(
          dots,
          redrawn.map((one) => one.bars),
          width,
          height,
        ),
      ),
    )
    const isRead = (code: ReadResult): boolean =>
      printed.some(({ text, format }) => text === code.text && format === code.format)
    return found.filter((code) => !isRead(code)).map((code) => code.text)
  }

  const lost = found.length > 0 ? await lostInPrint(measured) : []
  // One that was measured wrongly is better printed as it came.
  const kept = measured.filter(({ text }) => !lost.includes(text))
  return {
    barcodes: unique(found.map(({ text }) => text.slice(0, MAX_BARCODE_LENGTH))),
    bars: kept.map((one) => one.bars),
    is_faint: (kept.length < measured.length ? await lostInPrint(kept) : lost).length > 0,
  }
}
