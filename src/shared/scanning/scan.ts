import type { Layout } from './layouts'
import { splitPrefix } from './symbology'

/** No barcode on a tag or waybill is longer. */
export const MAX_SCAN_LENGTH = 300

/** Parts the fields of a GS1 code. */
export const GROUP_SEPARATOR = '\u001d'

export interface Scan {
  /** What the barcode may say, most likely first. A keyboard layout can make it uncertain. */
  readings: [string, ...string[]]
  /** An input method rewrote the keys, so a reading counts only if no other one names something else. */
  is_repaired: boolean
}

/** A scan, and how it arrived. */
export interface HeardScan {
  scan: Scan
  /** The name of what ended it, unless silence did. */
  suffix?: string
  /** The kind of barcode, if the scanner named it. */
  symbology?: string
  /** Of a serial scanner. */
  port?: string
  /** Of a keyboard scanner. `gap_ms` is the mean time between keys. */
  keys?: { layout: Layout; typed: string; gap_ms: number }
}

export function serialScan(text: string, port: string, suffix?: string): HeardScan {
  const { code, symbology } = splitPrefix(text)
  return { scan: { readings: [code], is_repaired: false }, port, suffix, symbology }
}

const CONTROL_NAMES: Record<number, string> = { 3: 'ETX', 4: 'EOT', 9: 'Tab', 10: 'LF', 13: 'CR' }

export function controlName(byte: number): string {
  return CONTROL_NAMES[byte] ?? `ASCII ${byte}`
}

/** A code with its invisible separators shown. */
export function readable(code: string): string {
  return code.replaceAll(GROUP_SEPARATOR, '‹GS›')
}

export const DEVICE_KINDS = ['scanner', 'scale'] as const
export type DeviceKind = (typeof DEVICE_KINDS)[number]

export type ScannerState = 'connecting' | 'connected' | 'missing' | 'busy' | 'denied'
