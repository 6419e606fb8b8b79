import type { Failure } from './failure'

/** `failing` is a link that answers, but whose exchange went wrong. The last three wait for a person. */
export type LinkState =
  'connecting' | 'online' | 'offline' | 'failing' | 'revoked' | 'station_outdated' | 'authority_outdated'

export interface SyncStatus {
  /** An `authority` decides for itself, alone or sharing its shop, and is always `online`. */
  role: 'authority' | 'replica'
  station_id: string
  /** The station digits of its document numbers. */
  prefix: number
  holds_confidential: boolean
  link: LinkState
  /** Why the link is not online. */
  problem: Failure | null
  /** Commands whose outcome has not come back. */
  pending: number
  oldest_pending_at: number | null
  /** The station has all that the shop had at this time. Null for an authority. */
  synced_at: number | null
}
