import { BlockList, isIPv6 } from 'node:net'

function blockListOf(family: 'ipv4' | 'ipv6', networks: readonly string[]): BlockList {
  const list = new BlockList()
  for (const network of networks) {
    const [address = '', prefix] = network.split('/')
    list.addSubnet(address, Number(prefix), family)
  }
  return list
}

/** This host, private and shared networks, loopback, link-local, benchmarking, multicast and reserved. */
const NOT_PUBLIC_V4 = blockListOf('ipv4', [
  '0.0.0.0/8',
  '10.0.0.0/8',
  '100.64.0.0/10',
  '127.0.0.0/8',
  '169.254.0.0/16',
  '172.16.0.0/12',
  '192.0.0.0/24',
  '192.168.0.0/16',
  '198.18.0.0/15',
  '224.0.0.0/3',
])

const GLOBAL_V6 = blockListOf('ipv6', ['2000::/3'])
/** Teredo and 6to4 addresses wrap an IPv4 one, which may be private. */
const TUNNELS_V6 = blockListOf('ipv6', ['2001::/32', '2002::/16'])

export function isPrivateAddress(address: string): boolean {
  if (!isIPv6(address)) return NOT_PUBLIC_V4.check(address)
  return !GLOBAL_V6.check(address, 'ipv6') || TUNNELS_V6.check(address, 'ipv6')
}
