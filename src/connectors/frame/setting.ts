import { setTimeout as sleep } from 'node:timers/promises'
import type { ShopBackend } from '@hub/backend'
import type { Sealer } from '@main/secrets'
import { FAMILIES } from '../registry'
import { type StandIns, standInsOfEnvironment } from './routes'
import type { Connector, Family, JobType, Poll } from './types'

export type ConnectedShop = Pick<ShopBackend, 'id' | 'kind' | 'call' | 'read' | 'write'>

export interface RunnerOptions {
  now?(): number
  wait?(ms: number): Promise<unknown>
  standIns?: StandIns
  timeout?(ms: number): AbortSignal
  families?: readonly Family[]
}

/** What all work for one shop in one process has in common. */
export interface Setting extends Required<Pick<RunnerOptions, 'now' | 'wait' | 'timeout'>> {
  shop: ConnectedShop
  sealer: Sealer
  standIns: StandIns | undefined
  connectors: Map<string, Connector>
  jobs: Map<string, JobType>
  polls: readonly Poll[]
  /** For each connection, when its rate limit next has room. */
  slots: Map<string, number>
}

export function settingOf(shop: ConnectedShop, sealer: Sealer, options: RunnerOptions): Setting {
  const { families = FAMILIES } = options
  return {
    shop,
    sealer,
    now: options.now ?? Date.now,
    wait: options.wait ?? sleep,
    standIns: options.standIns ?? standInsOfEnvironment(),
    timeout: options.timeout ?? ((ms) => AbortSignal.timeout(ms)),
    connectors: new Map(families.flatMap((family) => family.connectors).map((one) => [one.service, one])),
    jobs: new Map(families.flatMap((family) => family.jobs).map((type) => [type.name, type])),
    polls: families.flatMap((family) => family.polls),
    slots: new Map(),
  }
}
