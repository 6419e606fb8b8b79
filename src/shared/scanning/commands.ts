/** Digits, which no layout or input method changes. Eleven of them, which no product barcode has. */
export const SCAN_COMMANDS = {
  count: '99990000001',
  restart: '99990000002',
  park: '99990000003',
  reprint: '99990000004',
  clear: '99990000005',
  unpacked: '99990000006',
  finishHandover: '99990000007',
} as const

export type ScanCommand = keyof typeof SCAN_COMMANDS

export const SCAN_COMMAND_NAMES = Object.keys(SCAN_COMMANDS) as ScanCommand[]

export function commandOf(code: string): ScanCommand | undefined {
  return SCAN_COMMAND_NAMES.find((name) => SCAN_COMMANDS[name] === code)
}
