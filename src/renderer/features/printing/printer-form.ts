import type { PrinterOptions } from '@shared/printer-options'
import { type Connection, parseTarget, RAW_PRINT_PORT, type SerialAddress } from '@shared/printer-target'
import { PRINTER_RESOLUTIONS } from '@shared/printing'
import type { InputOf, ResultOf } from '../../app/api'
import type { Preset } from './presets'

export type ListedPrinter = ResultOf<'printing.printers'>[number]

type Numeric = {
  [Name in keyof PrinterOptions]: PrinterOptions[Name] extends boolean ? never : Name
}[keyof PrinterOptions]

/** Numbers are kept as they were typed. */
export interface PrinterValues extends SerialAddress, Pick<Preset, 'language' | 'dpi' | 'templates'> {
  name: string
  connection: Connection
  host: string
  port: string
  queue: string
  dot_width: string
  gap_mm: string
  options: Omit<PrinterOptions, Numeric> & Record<Numeric, string>
}

const NUMERIC_OPTIONS = [
  'label_width_mm',
  'label_height_mm',
  'columns',
  'column_gap_mm',
  'offset_x_mm',
  'offset_y_mm',
  'darkness',
  'band_pause_ms',
] as const satisfies Numeric[]

export const NO_ADDRESS = {
  host: '',
  port: String(RAW_PRINT_PORT),
  queue: '',
  path: '',
  baud_rate: 9600,
  flow_control: 'none',
} as const

export function profileValues({
  options,
  ...preset
}: Preset): Omit<PrinterValues, 'name' | 'connection' | keyof typeof NO_ADDRESS> {
  const typed = Object.fromEntries(NUMERIC_OPTIONS.map((name) => [name, String(options[name] ?? '')]))
  return {
    ...preset,
    dot_width: String(preset.dot_width),
    gap_mm: String(preset.gap_mm),
    options: { ...options, ...(typed as Record<Numeric, string>) },
  }
}

export function printerValues(printer: ListedPrinter): PrinterValues {
  const { id: _id, name, target, language, dot_width, dpi, gap_mm, templates, ...options } = printer
  const address = parseTarget(target)
  const known = PRINTER_RESOLUTIONS.find((resolution) => resolution === dpi) ?? 203
  return {
    name,
    connection: 'network',
    ...NO_ADDRESS,
    ...address,
    port: String(address?.connection === 'network' ? address.port : RAW_PRINT_PORT),
    ...profileValues({ language, dot_width, dpi: known, gap_mm, templates, options }),
  }
}

/** With a comma or a point before its fraction. Null for an empty field. */
export function typedNumber(text: string): number | null {
  return text.trim() === '' ? null : Number(text.replace(',', '.'))
}

export function inputOf({
  port,
  dot_width,
  gap_mm,
  options,
  ...values
}: PrinterValues): InputOf<'printing.savePrinter'> {
  const numbers = Object.fromEntries(NUMERIC_OPTIONS.map((name) => [name, typedNumber(options[name])]))
  return {
    ...values,
    port: Number(port),
    dot_width: Number(dot_width),
    gap_mm: Number(gap_mm),
    options: { ...options, ...(numbers as Pick<PrinterOptions, Numeric>) },
  }
}
