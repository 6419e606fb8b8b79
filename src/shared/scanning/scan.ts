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

export function exactScan(code: string): Scan {
  return { readings: [code], is_repaired: false }
}

export const DEVICE_KINDS = ['scanner', 'scale'] as const
export type DeviceKind = (typeof DEVICE_KINDS)[number]

export type ScannerState = 'connecting' | 'connected' | 'missing' | 'busy' | 'denied'
