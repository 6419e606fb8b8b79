import { fieldRefusal } from '@shared/failure'
import { DARKEST, PRINTER_MODES, rowWidthMm } from '@shared/printer-options'
import {
  CONNECTIONS,
  FLOW_CONTROLS,
  isDevicePath,
  isHost,
  isSerialPath,
  MAX_PORT,
  PRINTER_BAUD_RATES,
  RAW_PRINT_PORT,
} from '@shared/printer-target'
import { DOCUMENT_KINDS, PRINTER_RESOLUTIONS } from '@shared/printing'
import { z } from 'zod'
import { Id, text } from '../engine/fields'
import type { Printer } from './tables'

const NARROWEST_HEAD = 384
const WIDEST_HEAD = 2560
const MM_PER_INCH = 25.4
/** A row may overhang the head by its outer labels' blank margins. */
const OVERHANG_MM = 4

const Offset = z.number().min(-20).max(20)

const Options = z.strictObject({
  label_width_mm: z.number().min(20).max(216).nullable(),
  label_height_mm: z.number().min(10).max(300).nullable(),
  columns: z.int().min(1).max(6),
  column_gap_mm: z.number().min(0).max(20),
  has_black_mark: z.boolean(),
  is_upside_down: z.boolean(),
  offset_x_mm: Offset,
  offset_y_mm: Offset,
  darkness: z.int().min(1).max(DARKEST).nullable(),
  cuts: z.boolean(),
  band_pause_ms: z.int().min(0).max(2000),
  is_plain_text: z.boolean(),
  asks_status: z.boolean(),
  uses_own_page_size: z.boolean(),
})

export const PrinterInput = z.strictObject({
  id: Id.optional(),
  name: text(60).min(1),
  connection: z.enum(CONNECTIONS).default('network'),
  host: text(253).default(''),
  port: z.int().min(1).max(MAX_PORT).default(RAW_PRINT_PORT),
  /** Of a serial port or a device file. */
  path: text(250).default(''),
  baud_rate: z.literal(PRINTER_BAUD_RATES).default(9600),
  flow_control: z.enum(FLOW_CONTROLS).default('none'),
  /** The system's name for its queue, exactly as the system spells it. */
  queue: z.string().max(250).default(''),
  language: z.enum(PRINTER_MODES).default('escpos'),
  dot_width: z.int().min(NARROWEST_HEAD).max(WIDEST_HEAD).default(800),
  dpi: z.literal(PRINTER_RESOLUTIONS).default(203),
  gap_mm: z.int().min(0).max(25).default(2),
  /** Whatever is left out takes its usual value. */
  options: Options.partial().default({}),
  /** Documents that go to this printer from now on. */
  templates: z.array(z.enum(DOCUMENT_KINDS)).default([]),
})

export function checkAddress({
  connection,
  host,
  path,
  queue,
  language,
}: z.output<typeof PrinterInput>): void {
  if (connection === 'network' && !isHost(host)) throw fieldRefusal('host', 'printing.errors.host')
  if (connection === 'serial' && !isSerialPath(path)) throw fieldRefusal('path', 'printing.errors.serialPath')
  if (connection === 'device' && !isDevicePath(path)) throw fieldRefusal('path', 'printing.errors.devicePath')
  if (connection === 'system' && !/^\P{Cc}+$/u.test(queue))
    throw fieldRefusal('queue', 'printing.errors.queue')
  if (language === 'driver' && connection !== 'system')
    throw fieldRefusal('language', 'printing.errors.driver')
}

export function checkStock(printer: Printer): void {
  const { label_width_mm: width, label_height_mm: height, columns } = printer
  if (width === null && height === null && columns === 1) return
  if (width === null) throw fieldRefusal('options.label_width_mm', 'printing.errors.labelSize')
  if (height === null) throw fieldRefusal('options.label_height_mm', 'printing.errors.labelSize')
  const headMm = (printer.dot_width / printer.dpi) * MM_PER_INCH
  if (columns > 1 && rowWidthMm(width, printer) > headMm + OVERHANG_MM) {
    throw fieldRefusal('options.columns', 'printing.errors.rowTooWide')
  }
}
