export interface NetworkAddress {
  host: string
  port: number
}

export const RAW_PRINT_PORT = 9100
export const MAX_PORT = 65_535

const HOST_NAME = /^[a-z\d]([\w-]*[a-z\d])?(\.[a-z\d]([\w-]*[a-z\d])?)*$/i
const IPV4 = /^((25[0-5]|2[0-4]\d|1\d\d|[1-9]?\d)(\.(?!$)|$)){4}$/

export function isHost(host: string): boolean {
  if (host.includes(':')) return /^[\da-f:]+$/i.test(host) && URL.canParse(`tcp://[${host}]`)
  return /^[\d.]+$/.test(host) ? IPV4.test(host) : HOST_NAME.test(host)
}

export function networkTarget({ host, port }: NetworkAddress): string {
  return `tcp://${host.includes(':') ? `[${host}]` : host}:${port}`
}

export function parseNetworkTarget(target: string): NetworkAddress | undefined {
  const [, ipv6, name, digits] = /^tcp:\/\/(?:\[(.+)\]|([^:/]+))(?::(\d+))?\/?$/i.exec(target) ?? []
  const host = ipv6 ?? name ?? ''
  const port = Number(digits ?? RAW_PRINT_PORT)
  return isHost(host) && port >= 1 && port <= MAX_PORT ? { host, port } : undefined
}
