import type { PrinterLanguage } from './printing'

/** A language of the printer's own, or pages for the driver that the system has for it. */
export const PRINTER_MODES = ['escpos', 'tspl', 'zpl', 'driver'] as const
export type PrinterMode = PrinterLanguage | 'driver'

export const DARKEST = 15

export interface PrinterOptions {
  /** One label of the stock that is loaded. Null leaves each document its own size. */
  label_width_mm: number | null
  label_height_mm: number | null
  /** How many labels sit side by side. */
  columns: number
  column_gap_mm: number
  /** Labels are told apart by a mark on their back, as high as the printer's `gap_mm`, and not by a gap. */
  has_black_mark: boolean
  is_upside_down: boolean
  /** To the right and downward, as the label is read. */
  offset_x_mm: number
  offset_y_mm: number
  /** From 1 to `DARKEST`. Null keeps the printer's own setting. */
  darkness: number | null
  cuts: boolean
  band_pause_ms: number
  /** Receipts go as unaccented text in the printer's font. */
  is_plain_text: boolean
  asks_status: boolean
  /** For a driver that misreads a page size given to it. */
  uses_own_page_size: boolean
}

export function defaultOptions(language: PrinterMode): PrinterOptions {
  return {
    label_width_mm: null,
    label_height_mm: null,
    columns: 1,
    column_gap_mm: 2,
    has_black_mark: false,
    is_upside_down: false,
    offset_x_mm: 0,
    offset_y_mm: 0,
    darkness: null,
    cuts: true,
    band_pause_ms: 0,
    is_plain_text: false,
    // Some label printers void a job that begins with a command they do not know.
    asks_status: language === 'escpos',
    uses_own_page_size: false,
  }
}

export function isLabelLanguage(language: PrinterMode): boolean {
  return language === 'tspl' || language === 'zpl'
}

/** From the left edge of a row's first label to the right edge of its last. */
export function rowWidthMm(
  labelWidthMm: number,
  stock: Pick<PrinterOptions, 'columns' | 'column_gap_mm'>,
): number {
  return stock.columns * labelWidthMm + (stock.columns - 1) * stock.column_gap_mm
}
