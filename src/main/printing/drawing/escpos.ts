import { PrinterTypes, ThermalPrinter } from 'node-thermal-printer'
import { type Bitmap, bands } from './bitmap'

const BAND_ROWS = 128
export const RESET = Buffer.from([0x1b, 0x40])
/** ESC d: enough lines to bring the last row past the tear bar. */
const FEED = Buffer.from([0x1b, 0x64, 5])
const DLE = 0x10
const REAL_TIME_COMMANDS = [0x04, 0x05, 0x14]

/** ESC/POS printers obey real-time commands even inside a picture, so one that occurs by chance gains a dot. */
function withoutRealTimeCommands(bits: Buffer): Buffer {
  const safe = Buffer.from(bits)
  for (let at = safe.indexOf(DLE); at >= 0; at = safe.indexOf(DLE, at + 1)) {
    if (REAL_TIME_COMMANDS.includes(safe[at + 1] ?? 0)) safe[at] = DLE | 0x08
  }
  return safe
}

/** The library's own picture command is one unbounded block, and builds an object for every dot. */
export function rasterBands(bitmap: Bitmap): Buffer[] {
  return bands(bitmap, BAND_ROWS).map((band) => {
    const header = Buffer.from([0x1d, 0x76, 0x30, 0, 0, 0, 0, 0])
    header.writeUInt16LE(band.width / 8, 4)
    header.writeUInt16LE(band.height, 6)
    return Buffer.concat([header, withoutRealTimeCommands(band.bits)])
  })
}

export function endOfPage(cuts: boolean): Buffer {
  if (!cuts) return FEED
  const builder = new ThermalPrinter({ type: PrinterTypes.EPSON, interface: '' })
  builder.cut({ verticalTabAmount: 1 })
  return builder.getBuffer()
}
