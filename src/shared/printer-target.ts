export interface NetworkAddress {
  host: string
  port: number
}

export const CONNECTIONS = ['system', 'network', 'serial', 'device'] as const
export type Connection = (typeof CONNECTIONS)[number]

export const PRINTER_BAUD_RATES = [9600, 19_200, 38_400, 57_600, 115_200] as const
export const FLOW_CONTROLS = ['none', 'rts_cts', 'xon_xoff'] as const

export interface SerialAddress {
  path: string
  baud_rate: (typeof PRINTER_BAUD_RATES)[number]
  flow_control: (typeof FLOW_CONTROLS)[number]
}

export type PrinterAddress =
  | ({ connection: 'network' } & NetworkAddress)
  | ({ connection: 'serial' } & SerialAddress)
  | { connection: 'device'; path: string }
  | { connection: 'system'; queue: string }

export const RAW_PRINT_PORT = 9100
export const MAX_PORT = 65_535

const HOST_NAME = /^[a-z\d]([\w-]*[a-z\d])?(\.[a-z\d]([\w-]*[a-z\d])?)*$/i
const IPV4 = /^((25[0-5]|2[0-4]\d|1\d\d|[1-9]?\d)(\.(?!$)|$)){4}$/

export function isHost(host: string): boolean {
  if (host.includes(':')) return /^[\da-f:]+$/i.test(host) && URL.canParse(`tcp://[${host}]`)
  return /^[\d.]+$/.test(host) ? IPV4.test(host) : HOST_NAME.test(host)
}

function networkTarget({ host, port }: NetworkAddress): string {
  return `tcp://${host.includes(':') ? `[${host}]` : host}:${port}`
}

function parseNetworkTarget(target: string): NetworkAddress | undefined {
  const [, ipv6, name, digits] = /^tcp:\/\/(?:\[(.+)\]|([^:/]+))(?::(\d+))?\/?$/i.exec(target) ?? []
  const host = ipv6 ?? name ?? ''
  const port = Number(digits ?? RAW_PRINT_PORT)
  return isHost(host) && port >= 1 && port <= MAX_PORT ? { host, port } : undefined
}

/** A name such as USB002 is a port of Windows' own queues, which no program can open. */
export function isSerialPath(path: string): boolean {
  return /^(COM[1-9]\d{0,2}|\/[^?]+)$/i.test(path)
}

export function isDevicePath(path: string): boolean {
  return /^\/./.test(path)
}

/** The address as one text, for storing and for the command line. */
export function targetOf(address: PrinterAddress): string {
  switch (address.connection) {
    case 'network':
      return networkTarget(address)
    case 'serial':
      return `serial:${address.path}?baud=${address.baud_rate}&flow=${address.flow_control}`
    case 'device':
      return `device:${address.path}`
    case 'system':
      return `system:${address.queue}`
  }
}

function parseSerialAddress(text: string): PrinterAddress | undefined {
  const [, path = '', baud = '9600', flow = 'none'] =
    /^([^?]+)(?:\?baud=(\d+)(?:&flow=(\w+))?)?$/.exec(text) ?? []
  const baud_rate = PRINTER_BAUD_RATES.find((known) => known === Number(baud))
  const flow_control = FLOW_CONTROLS.find((known) => known === flow)
  if (!isSerialPath(path) || !baud_rate || !flow_control) return undefined
  return { connection: 'serial', path, baud_rate, flow_control }
}

export function parseTarget(target: string): PrinterAddress | undefined {
  const [, scheme, rest = ''] = /^(serial|device|system):(.+)$/.exec(target) ?? []
  if (scheme === 'serial') return parseSerialAddress(rest)
  if (scheme === 'device') return isDevicePath(rest) ? { connection: 'device', path: rest } : undefined
  if (scheme === 'system') return { connection: 'system', queue: rest }
  const address = parseNetworkTarget(target)
  return address && { connection: 'network', ...address }
}
