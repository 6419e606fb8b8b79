import type { Generated } from 'kysely'

/**
 * A `refused` request changed nothing. A `held` fact could not be booked as it stands, and is booked by a retry.
 * A `flagged` one was booked despite a conflict. A `station` item is about no command: a copy, a restore or a wrong clock.
 */
export type AttentionKind = 'refused' | 'held' | 'flagged' | 'station'
export type AttentionState = 'open' | 'retried' | 'dismissed'

export interface AttentionRow {
  /** The command's id. */
  id: string
  kind: AttentionKind
  state: AttentionState
  station_id: string
  user_id: string
  name: string
  at: number
  sequence: number
  /** The refused command that would have made something which this one names. */
  cause_id: string | null
  resolved_by: string | null
  resolved_at: number | null
  /** A JSON list of failures. */
  reasons: string
  envelope: string
}

export interface ReplicaRow {
  stream_id: string
  holds_confidential: number
  /** JSON. */
  cursor: string
  /** The sequence number of the last command whose outcome has been pulled. Later ones are pending. */
  settled: number
  /** The file's format when it last pulled. */
  format: number
  /** Tells the file from a copy of it. */
  place: string | null
  pulled_at: number | null
}

export interface SyncTables {
  /** The three station digits of document numbers, and who was given them. */
  document_prefixes: { id: string; station_id: string }
  /** The authority's count of one file's commands. A copied or restored station starts another stream. */
  sync_streams: {
    id: string
    station_id: string
    prefix: number
    sequence: number
    command_id: string | null
  }
  /** A random id for each version that a push made, by which a station knows the past that it followed. */
  sync_marks: { version: number; id: string }
  attention_items: AttentionRow
  /** One row, in a file that follows an authority. */
  replica: ReplicaRow
  /** A replica's commands. Settled ones stay for a while, in case the authority is restored and lacks them. */
  outbox: { sequence: number; id: string; at: number; result: string; envelope: string }
  /** Earlier cursors, to go back to if the authority is restored. */
  sync_checkpoints: { local_version: number; cursor: string; settled: number; at: number }
  /** The pages of a long pull, until its last one has come. */
  staged_rows: { id: Generated<number>; json: string }
}

export const SYNC_TABLE_CLASSES = {
  document_prefixes: 'shared',
  attention_items: 'confidential',
  sync_streams: 'internal',
  sync_marks: 'internal',
  replica: 'internal',
  outbox: 'internal',
  sync_checkpoints: 'internal',
  staged_rows: 'internal',
} as const
