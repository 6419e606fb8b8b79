import { lookup } from 'node:dns/promises'
import type { Reach } from '@hub/api/outbound'
import { isPrivateAddress } from '@hub/api/private-addresses'
import { fault } from './faults'

/** The loopback origin that plays each service. Where there are stand-ins at all, nothing else is called. */
export type StandIns = Record<string, string>

export function standInsOfEnvironment(): StandIns | undefined {
  const given = process.env.SAMPAN_STAND_INS
  return given === undefined ? undefined : JSON.parse(given || '{}')
}

/** Where one connection's calls may go. */
export interface Routes {
  service: string
  standIns: StandIns | undefined
  /** The addresses that the shop typed in. Only they may be private or plain HTTP. */
  ownOrigins: readonly string[]
  /** False on a hub whose own network is not the shop's to reach. */
  allowsPrivate: boolean
}

function standInFor({ service, standIns }: Routes): URL | undefined {
  if (!standIns) return undefined
  const origin = URL.parse(standIns[service] ?? '')
  if (origin?.hostname !== '127.0.0.1') throw fault('unreachable', 'SAMPAN_STAND_INS')
  return origin
}

export function routeTo(
  url: URL,
  routes: Routes,
): { url: URL; reach: Reach; headers: Record<string, string> } {
  const isOwn = routes.ownOrigins.includes(url.origin)
  if (url.protocol !== 'https:' && !isOwn) throw fault('refused', url.origin)
  const standIn = standInFor(routes)
  const target = standIn ? new URL(standIn.origin + url.pathname + url.search) : url
  const allowsPrivate = standIn !== undefined || (isOwn && routes.allowsPrivate)
  return {
    url: target,
    reach: { origins: new Set([target.origin]), allowsPrivate },
    headers: { host: url.host },
  }
}

/** The address that is judged is the one returned, so a name cannot change its answer in between. */
export async function socketTo(
  host: string,
  port: number,
  routes: Routes,
): Promise<{ host: string; port: number }> {
  const standIn = standInFor(routes)
  if (standIn) return { host: standIn.hostname, port: Number(standIn.port) }
  const found = await lookup(host).catch(() => Promise.reject(fault('unreachable', host)))
  if (!routes.allowsPrivate && isPrivateAddress(found.address)) throw fault('refused', host)
  return { host: found.address, port }
}
