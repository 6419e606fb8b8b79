import type { PrinterProfile } from '@core/printing/tables'
import type { PrinterLanguage } from '@shared/printing'
import { PrinterTypes, ThermalPrinter } from 'node-thermal-printer'
import { type Bitmap, bands } from './bitmap'
import { headDotsPerMm } from './paper'

// Only dots reach a printer, never text: no code page can spoil a letter, and no buyer can write a command.

const ESCPOS_BAND_ROWS = 128
const ESCPOS_RESET = Buffer.from([0x1b, 0x40])
/** ESC p: a pulse of 50 ms on the drawer's usual pin. It prints nothing and feeds no paper. */
export const OPEN_DRAWER = Buffer.from([0x1b, 0x70, 0, 25, 250])
const DLE = 0x10
const REAL_TIME_COMMANDS = [0x04, 0x05, 0x14]
/** The most that one `^GF` field may declare. */
const ZPL_FIELD_BYTES = 99_999

/** ESC/POS printers obey real-time commands even inside a picture, so one that occurs by chance gains a dot. */
function withoutRealTimeCommands(bits: Buffer): Buffer {
  const safe = Buffer.from(bits)
  for (let at = safe.indexOf(DLE); at >= 0; at = safe.indexOf(DLE, at + 1)) {
    if (REAL_TIME_COMMANDS.includes(safe[at + 1] ?? 0)) safe[at] = DLE | 0x08
  }
  return safe
}

function escpos(bitmap: Bitmap): Buffer {
  const builder = new ThermalPrinter({ type: PrinterTypes.EPSON, interface: '' })
  builder.append(ESCPOS_RESET)
  // The library's own picture command is one unbounded block, and builds an object for every dot.
  for (const band of bands(bitmap, ESCPOS_BAND_ROWS)) {
    const header = Buffer.from([0x1d, 0x76, 0x30, 0, 0, 0, 0, 0])
    header.writeUInt16LE(band.width / 8, 4)
    header.writeUInt16LE(band.height, 6)
    builder.append(Buffer.concat([header, withoutRealTimeCommands(band.bits)]))
  }
  builder.cut({ verticalTabAmount: 1 })
  return builder.getBuffer()
}

function tspl({ width, height, bits }: Bitmap, profile: PrinterProfile): Buffer {
  const mm = (dots: number): number => Math.round(dots / headDotsPerMm(profile))
  const setup = [
    `SIZE ${mm(width)} mm,${mm(height)} mm`,
    `GAP ${profile.gap_mm} mm,0 mm`,
    'DIRECTION 1',
    'REFERENCE 0,0',
    'CLS',
    `BITMAP 0,0,${width / 8},${height},0,`,
  ]
  // TSPL burns the dots whose bits are clear.
  return Buffer.concat([
    Buffer.from(setup.join('\r\n')),
    bits.map((byte) => ~byte),
    Buffer.from('\r\nPRINT 1,1\r\n'),
  ])
}

function zpl(bitmap: Bitmap): Buffer {
  const bytesPerRow = bitmap.width / 8
  const graphics = bands(bitmap, Math.floor(ZPL_FIELD_BYTES / bytesPerRow)).map(
    ({ top, bits }) =>
      `^FO0,${top}^GFA,${bits.length},${bits.length},${bytesPerRow},${bits.toString('hex').toUpperCase()}^FS`,
  )
  return Buffer.from(
    ['^XA', `^PW${bitmap.width}^LL${bitmap.height}^LH0,0`, ...graphics, '^PQ1^XZ\n'].join('\n'),
  )
}

const ENCODERS: Record<PrinterLanguage, (bitmap: Bitmap, profile: PrinterProfile) => Buffer> = {
  escpos,
  tspl,
  zpl,
}

/** One whole document, which depends on nothing sent before it. */
export function encode(bitmap: Bitmap, profile: PrinterProfile): Buffer {
  return ENCODERS[profile.language](bitmap, profile)
}
