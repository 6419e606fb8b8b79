import type { Command } from '../engine/entries'
import { type Db, type TableName, tablesOfClass } from '../tables'

/** The database that decides: a sharing desktop's SQLite file, or a hub's PostgreSQL schema. */
export interface AuthorityStore {
  /** One durable transaction, which holds the shop's row and has taken its next version. */
  write<Result>(work: (tx: Db) => Promise<Result>): Promise<Result>
  /** One snapshot. */
  read<Result>(work: (db: Db) => Promise<Result>): Promise<Result>
  now(): number
}

/** A station that has proved who it is, with what it was enrolled for. */
export interface EnrolledStation {
  id: string
  holds_confidential: boolean
  /** Those who may work at it. Null stands for everyone. */
  user_ids: readonly string[] | null
}

export type FindCommand = (name: string) => Command | undefined

/** Whether a station may send the command at all. */
export function isSendable(entry: Command | undefined): entry is Command {
  return entry !== undefined && entry.kind !== 'local' && !entry.founds
}

export function isEnrolledFor(station: EnrolledStation, userId: string): boolean {
  return station.user_ids?.includes(userId) ?? true
}

export const REPLICATED_TABLES = tablesOfClass('shared', 'confidential')
export const CONFIDENTIAL_TABLES = tablesOfClass('confidential')

/** Confidential tables of which any station holds the rows that came from there. */
export const OWN_ROW_TABLES: readonly TableName[] = ['attention_items', 'import_log', 'import_files']

const UNTRUSTED_TABLES = [...tablesOfClass('shared'), ...OWN_ROW_TABLES]

export function tablesFor(station: EnrolledStation): readonly TableName[] {
  return station.holds_confidential ? REPLICATED_TABLES : UNTRUSTED_TABLES
}
