import type { ContractOf, Declaration, Lane, QueryContext } from '@core/engine/entries'
import type { coreEntries } from '@core/registry'
import type { Db, TableName } from '@core/tables'
import type { CallOptions, Progress, TypedCall } from '@shared/rpc'
import type { z } from 'zod'
import type { Sqlite } from '../db/sqlite'
import type { Sharing } from '../sharing/sharing'
import type { Station } from '../sync/station'

export type CoreApi = ContractOf<(typeof coreEntries)[number]>

export interface LongWork {
  /** The shop's folder. */
  folder: string
  progress(progress: Progress): void
  /** It fires only while the work lets the event loop turn. */
  signal: AbortSignal
}

export interface JobContext extends QueryContext, LongWork {
  /** One unchanging view of the shop, for the whole job. */
  db: Db
  /** The connection under `db`, for reading many rows fast. */
  sqlite: Sqlite
}

/** Reading that also needs files or an engine of its own: a report, an export, a check. It runs in a lane. */
export interface Job<Name extends string = string, Input extends z.ZodType = z.ZodType, Result = unknown>
  extends Declaration<Name, Input> {
  type: 'job'
  lane: Lane
  /** A change to one of these tables refreshes the screens that show its result. */
  reads: readonly TableName[]
  run(input: z.output<Input>, context: JobContext): Promise<Result>
}

export interface HostCallOptions extends CallOptions {
  /** The time to give a command, in place of now. */
  at?: number
}

export interface TaskContext extends LongWork {
  /** Calls as the task's user. Each call first lets waiting ones from other callers go ahead. */
  call: TypedCall<CoreApi, HostCallOptions>
  /** The app is open, so someone may be waiting on each of the task's commands to end. */
  isAttended: boolean
  station: Station
  sharing: Sharing
  /** Has the authority's connectors answer this same call. */
  askAuthority(): Promise<unknown>
}

/** Work made of many commands, such as an import. It runs beside the writer, so it must not compute for long. */
export interface Task<Name extends string = string, Input extends z.ZodType = z.ZodType, Result = unknown>
  extends Declaration<Name, Input> {
  type: 'task'
  /** It starts by creating the shop, so there is no user to check yet. */
  createsShop?: true
  run(input: z.output<Input>, context: TaskContext): Promise<Result>
}

export function job<const Name extends string, Input extends z.ZodType, Result>(
  entry: Omit<Job<Name, Input, Result>, 'type'>,
): Job<Name, Input, Result> {
  return { ...entry, type: 'job' }
}

export function task<const Name extends string, Input extends z.ZodType, Result>(
  entry: Omit<Task<Name, Input, Result>, 'type'>,
): Task<Name, Input, Result> {
  return { ...entry, type: 'task' }
}
