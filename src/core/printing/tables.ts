import type { PrinterMode, PrinterOptions } from '@shared/printer-options'
import type { DocumentKind } from '@shared/printing'
import type { WithDefaults } from '../engine/tables'

export type Template = DocumentKind | 'test_page'

/** What decides a document's bytes. */
export interface PrinterProfile extends Partial<PrinterOptions> {
  language: PrinterMode
  /** The dots across its head, which the paper's width does not tell. */
  dot_width: number
  dpi: number
  /** Between two labels; 0 on a continuous roll. */
  gap_mm: number
}

export interface PrinterRow extends Omit<PrinterProfile, keyof PrinterOptions> {
  id: string
  name: string
  /** How to reach it, as `targetOf` writes it. */
  target: string
  /** Those of its `PrinterOptions` that were chosen, as JSON. */
  options: string
}

export type Printer = Omit<PrinterRow, 'options'> & PrinterOptions

/**
 * `sending` is stored before the first byte leaves, so that a crash leaves a trace. A `failed` job sent
 * nothing; an `unknown` one may have printed. `saved` and `dropped` are how a person ends either.
 */
export type JobState = 'queued' | 'sending' | 'sent' | 'failed' | 'unknown' | 'saved' | 'dropped'

export const PRINT_PROBLEMS = [
  'unreachable',
  'no_paper',
  'cover_open',
  'printer_error',
  'paused',
  'unplugged',
  'denied',
  'busy',
  'no_queue',
  'queue_stopped',
  'queue_stuck',
  'queue_cancelled',
  'driver_failed',
  'cut_off',
  'silent',
  'app_closed',
  'held',
  'stopped',
  'not_drawn',
  'order_void',
] as const
export type PrintProblem = (typeof PRINT_PROBLEMS)[number]

export interface PrintJob {
  id: string
  position: number
  /** The position of the first job that was queued with it. */
  batch: number
  template: Template
  order_id: string | null
  /** For a document that is not about one order: its `PrintRequest` as JSON. `requestOf` reads either. */
  subject: string | null
  /** Null while it waits for someone to give it a printer. */
  printer_id: string | null
  state: JobState
  problem: PrintProblem | null
  /** How often its bytes began to leave. */
  sends: number
  /** How many of a job's product labels came out before someone resumed it. */
  skipped_labels: number
  /** A test page that first has the printer measure its labels. */
  calibrates: number
  user_id: string
  queued_at: number
  changed_at: number
}

/** What the counter adds to a job for the receipt printer. */
export interface CounterJobFields {
  /** Cleared when sending begins and on a retry, so the drawer opens at most once, and only while a cashier is there. */
  opens_drawer: number
  /** Work without an order, which is of use only at once: it is never retried. */
  errand: 'bill' | 'drawer' | null
  /** A `Bill` as JSON. */
  bill: string | null
}

export interface PrintingTables {
  printers: PrinterRow
  print_routes: { id: DocumentKind; printer_id: string }
  print_jobs: WithDefaults<PrintJob & CounterJobFields, keyof CounterJobFields>
}

export const PRINTING_TABLE_CLASSES = {
  printers: 'local',
  print_routes: 'local',
  print_jobs: 'local',
} as const
