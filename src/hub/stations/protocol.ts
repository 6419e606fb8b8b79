import { Id, text } from '@core/engine/fields'
import { Sha256 } from '@core/stations/entries'
import type { Failure } from '@shared/failure'
import type { Progress } from '@shared/rpc'
import { z } from 'zod'
import type { Snapshot } from '../backend'

// What stations and their authority say to each other over HTTPS, beside pushes and pulls.

export const MAX_PAYLOAD_BYTES = 5_242_880

/** The authority pings each socket this often. A station that hears nothing for much longer connects again. */
export const HEARTBEAT_MS = 15_000

export const POKE = JSON.stringify({ type: 'poke' })

export const Route = {
  Enrol: '/station/enrol',
  Contacts: '/station/contacts',
  Snapshot: '/station/snapshot',
  /** Pushes, pulls and commands that only the authority runs. */
  Sync: '/station/sync',
  /** Calls to outside services, which only the authority makes. */
  Ask: '/station/ask',
  Socket: '/socket',
} as const

/** A station makes its own key, and tells the authority only its hash. */
export const Credentials = z.object({ shop_id: Id, station_id: Id, key: z.string().min(20).max(100) })
export type Credentials = z.output<typeof Credentials>

export function bearerOf({ shop_id, station_id, key }: Credentials): string {
  return `Bearer ${shop_id}.${station_id}.${key}`
}

export function parseBearer(header: string | undefined): Credentials | undefined {
  const [shop_id, station_id, key] = /^Bearer (.*)$/.exec(header ?? '')?.[1]?.split('.') ?? []
  return Credentials.safeParse({ shop_id, station_id, key }).data
}

export const EnrolRequest = z.object({
  station_id: Id,
  key_hash: Sha256,
  former_key: z.string().max(100).optional(),
  shop_id: Id,
  secret: z.string().max(100),
  name: text(250).min(1),
  /** How many migrations the station's Sampan knows. */
  format: z.int(),
})

export const AskRequest = z.object({ name: z.string().max(100), input: z.unknown(), user_id: Id })

/** When each station was last heard from, by its id. */
export type Contacts = Record<string, number>

/** A snapshot comes as lines of JSON. The file's compressed bytes follow the line that describes it. */
export type SnapshotLine =
  { progress: Progress } | { failure: Failure } | { snapshot: Omit<Snapshot, 'data'> }
