import type { JobState, Problem, ServiceKind } from '@shared/connectors/service'
import type { MessageKey } from '@shared/locales'

/** One account at an outside service. */
export interface ConnectionRow {
  id: string
  service: string
  kind: ServiceKind
  name: string
  /** Its fields that are no secret, as a JSON object. */
  settings: string
  is_test: number
  /** Its jobs are still queued, and wait. */
  is_paused: number
  /** What its latest work ran into, if that concerns the whole connection. */
  problem: Problem | null
  /** Nothing is sent before this time: the service throttled, was not there, or refused the key. */
  rests_until: number
  synced_at: number | null
  created_by: string
  created_at: number
}

/** Sealed under a key that only the authority has. The id is the connection's. */
export interface ConnectionSecrets {
  id: string
  /** All its fields, so that no command can point the secrets at another address. */
  sealed_fields: string
  sealed_token: string | null
  /** One process renews the token at a time, because some refresh tokens work only once. */
  renewing_until: number
}

/** Something to do at a service: the outbox while it is pending. The id is made from connection, type and key. */
export interface ConnectionJob {
  id: string
  connection_id: string
  type: string
  job_key: string
  /** The number or code of what it is about. */
  subject: string
  /** Pending jobs of one connection that share it run in order. */
  subject_id: string | null
  payload: string
  sequence: number
  /** Raised when it is queued again to say something new. */
  round: number
  state: JobState
  /** When to try next, or when a runner's claim lapses. Null unless it is pending. */
  due_at: number | null
  claim: string | null
  /** After one try, the service may already have it. */
  tries: number
  failures: number
  problem: Problem | null
  detail: string
  created_at: number
  settled_at: number | null
}

export interface ConnectionPoll {
  id: string
  connection_id: string
  name: string
  /** The poll's cursor, as JSON. */
  position: string | null
  due_at: number
  claim: string | null
  failures: number
}

export interface ConnectionActivity {
  id: string
  connection_id: string
  at: number
  label: MessageKey
  subject: string
  job_id: string | null
  /** How many records a poll brought. */
  count: number | null
  problem: Problem | null
  /** The service's own words, without secrets. */
  detail: string
  /** The shop's own refusal, as JSON. */
  failure: string | null
  /** A JSON list of `LoggedCall`. */
  calls: string
  /** How often in a row the same thing went wrong. */
  repeats: number
}

export interface ConnectionTables {
  connections: ConnectionRow
  connection_secrets: ConnectionSecrets
  connection_jobs: ConnectionJob
  connection_polls: ConnectionPoll
  connection_activity: ConnectionActivity
}

export const CONNECTION_TABLE_CLASSES = {
  connections: 'shared',
  connection_secrets: 'confidential',
  connection_jobs: 'confidential',
  connection_polls: 'confidential',
  connection_activity: 'confidential',
} as const
