import type { PrinterProfile } from '@core/printing/tables'
import { defaultOptions, rowWidthMm } from '@shared/printer-options'
import { arrange, type FullProfile, type Row } from './arrange'
import { type Bitmap, bands } from './bitmap'
import { endOfPage, RESET, rasterBands } from './escpos'

// Only dots reach a printer here, never text: no code page can spoil a letter, and no buyer can write a command.

/** ESC p: a pulse of 50 ms on the drawer's usual pin. It prints nothing and feeds no paper. */
export const OPEN_DRAWER = Buffer.from([0x1b, 0x70, 0, 25, 250])
/** The most that one `^GF` field may declare. */
const ZPL_FIELD_BYTES = 99_999

function isMarked({ has_black_mark, gap_mm }: FullProfile): boolean {
  return has_black_mark && gap_mm > 0
}

function tsplStock(widthMm: number, heightMm: number, profile: FullProfile): string[] {
  const mm = (length: number): string => `${Number(length.toFixed(1))} mm`
  return [
    `SIZE ${mm(widthMm)},${mm(heightMm)}`,
    `${isMarked(profile) ? 'BLINE' : 'GAP'} ${mm(profile.gap_mm)},0 mm`,
  ]
}

function tspl({ width, height, bits, widthMm, heightMm }: Row, profile: FullProfile): Buffer {
  const setup = [
    ...tsplStock(widthMm, heightMm, profile),
    ...(profile.darkness === null ? [] : [`DENSITY ${profile.darkness}`]),
    `DIRECTION ${profile.is_upside_down ? 0 : 1}`,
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

function zplSensing(profile: FullProfile): string {
  if (profile.gap_mm === 0) return '^MNN'
  return isMarked(profile) ? '^MNM' : '^MNY'
}

function zpl(row: Row, profile: FullProfile): Buffer {
  const bytesPerRow = row.width / 8
  const graphics = bands(row, Math.floor(ZPL_FIELD_BYTES / bytesPerRow)).map(
    ({ top, bits }) =>
      `^FO0,${top}^GFA,${bits.length},${bits.length},${bytesPerRow},${bits.toString('hex').toUpperCase()}^FS`,
  )
  // ZPL's darkness runs to 30, twice as far as TSPL's.
  const darkness = profile.darkness === null ? '' : `~SD${String(profile.darkness * 2).padStart(2, '0')}`
  const setup = `^PW${row.width}^LL${row.height}^LH0,0${zplSensing(profile)}^PO${profile.is_upside_down ? 'I' : 'N'}`
  return Buffer.from([`${darkness}^XA`, setup, ...graphics, '^PQ1^XZ\n'].join('\n'))
}

/** Whole pages that depend on nothing sent before them, in the parts between which a slow printer may rest. */
export function encodePages(pages: readonly Bitmap[], chosen: PrinterProfile): Buffer[] {
  const profile = { ...defaultOptions(chosen.language), ...chosen }
  if (profile.language === 'escpos') {
    return pages.flatMap((page) => [RESET, ...rasterBands(page), endOfPage(profile.cuts)])
  }
  const encodeRow = profile.language === 'zpl' ? zpl : tspl
  return arrange(pages, profile).map((row) => encodeRow(row, profile))
}

export function encode(page: Bitmap, profile: PrinterProfile): Buffer {
  return Buffer.concat(encodePages([page], profile))
}

/** Has a label printer feed a few labels to learn where they begin. Nothing for other printers and plain rolls. */
export function calibration(profile: FullProfile): Buffer[] {
  const { language, gap_mm, label_width_mm, label_height_mm } = profile
  if (gap_mm === 0) return []
  if (language === 'zpl') return [Buffer.from(`^XA${zplSensing(profile)}^XZ\n~JC\n`)]
  if (language !== 'tspl') return []
  const stock =
    label_width_mm && label_height_mm
      ? tsplStock(rowWidthMm(label_width_mm, profile), label_height_mm, profile)
      : []
  return [Buffer.from([...stock, isMarked(profile) ? 'BLINEDETECT' : 'GAPDETECT', ''].join('\r\n'))]
}
