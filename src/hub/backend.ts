import type { Cursor } from '@core/sync/protocol'
import type { Db } from '@core/tables'
import type { CallOptions, Progress } from '@shared/rpc'
import type { Contents } from './contents'

export type Work<Result> = (db: Db) => Promise<Result>

/** A SQLite file for a new station, compressed with Zstandard. */
export interface Snapshot {
  /** Where a station that starts from it goes on pulling. */
  cursor: Cursor
  holds_confidential: boolean
  /** The size of the file once it is expanded. */
  bytes: number
  data: AsyncIterable<Uint8Array>
}

export interface SnapshotRequest {
  holds_confidential: boolean
  progress(progress: Progress): void
  /** Fires when the request ends, however it does. Whatever was made for it can then go. */
  signal: AbortSignal
}

/** One shop as its authority holds it: in a sharing desktop's file, or in PostgreSQL. */
export interface ShopBackend {
  id: string
  kind: 'desktop' | 'postgres'
  /** Runs a command or a query of the registry as a user, by default the owner. A desktop also has jobs. */
  call(name: string, input?: unknown, options?: Pick<CallOptions, 'id' | 'user_id'>): Promise<unknown>
  /** Reads from one unchanging view. */
  read<Result>(work: Work<Result>): Promise<Result>
  /** One transaction under the shop's lock, at its next version. */
  write<Result>(work: Work<Result>): Promise<Result>
  /** One statement, with no transaction around it. It takes no version, so it may write only to internal tables. */
  runAlone<Result>(statement: Work<Result>): Promise<Result>
  contents: Contents
  /** Told after each change, whichever process made it. */
  onChange(listener: () => void): () => void
  snapshot(request: SnapshotRequest): Promise<Snapshot>
}

export interface Shops {
  find(id: string): Promise<ShopBackend | undefined>
  /** Rejects while the shops cannot be reached. */
  checkHealth(): Promise<void>
}
