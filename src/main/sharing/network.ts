import { networkInterfaces } from 'node:os'

const EVERY_NETWORK = '0.0.0.0'
const VIRTUAL_ADAPTER = /^(docker|br-|veth|virbr|vmnet|vbox|utun|tun|tap)|vEthernet|VirtualBox|VMware/i

/** Where to listen when nobody says. `SAMPAN_SHARE_HOST` keeps sharing to one of the computer's networks. */
export function defaultListenHost(): string {
  return process.env.SAMPAN_SHARE_HOST || EVERY_NETWORK
}

/** The addresses by which other computers may reach a server that listens on this host, likeliest first. */
export function addressesOf(listenHost: string): string[] {
  if (listenHost !== EVERY_NETWORK && listenHost !== '::') return [listenHost]
  return Object.entries(networkInterfaces())
    .toSorted(([a], [b]) => Number(VIRTUAL_ADAPTER.test(a)) - Number(VIRTUAL_ADAPTER.test(b)))
    .flatMap(([, addresses]) => addresses ?? [])
    .filter(
      ({ family, internal, address }) => family === 'IPv4' && !internal && !address.startsWith('169.254.'),
    )
    .map(({ address }) => address)
}
