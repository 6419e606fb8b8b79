import type { Follower } from '@core/engine/changes'
import type { Command } from '@core/engine/entries'
import { saveRows } from '@core/engine/rows'
import { type CommandRequest, runCommand } from '@core/engine/run-command'
import { MIGRATIONS } from '@core/migrations'
import { followers } from '@core/registry'
import type { Db, TableName } from '@core/tables'
import Database from 'better-sqlite3'
import { migrate, refuseUnusableFile } from './migrate'
import { type Sqlite, withKysely } from './sqlite'
import { keepBeforeImages, TRACKED_TABLES, trackChanges } from './triggers'

const CHANGED_TABLES = `
  with tracked (name) as (values ${TRACKED_TABLES.map((table) => `('${table}')`).join(', ')})
  select name from tracked where exists (select 1 from row_changes where table_name = name and version = ?)`

export interface WriterOptions {
  /** For a station whose commands another computer has yet to acknowledge. */
  keepsBeforeImages?: boolean
  /** Told of each commit that changed something. */
  onCommit?(tables: TableName[]): void
}

/** The one connection that writes to a shop's file. Its transactions run one after another. */
export class Writer {
  readonly db: Db
  private readonly changedAt: Database.Statement<[number], TableName>

  private constructor(
    private readonly sqlite: Sqlite,
    private readonly options: WriterOptions,
  ) {
    this.db = withKysely(sqlite)
    this.changedAt = sqlite.prepare<[number], TableName>(CHANGED_TABLES).pluck()
  }

  static open(file: string, options: WriterOptions = {}): Writer {
    refuseUnusableFile(file, MIGRATIONS)
    const sqlite = new Database(file)
    try {
      sqlite.pragma('journal_mode = wal')
      // WAL's default may lose the last commits in a power cut, after their labels have printed.
      sqlite.pragma('synchronous = full')
      sqlite.pragma('cache_size = -64000')
      // Pages that many commits in a row rewrite are then copied to the file once, not after every few.
      sqlite.pragma('wal_autocheckpoint = 4000')
      sqlite.pragma('temp_store = memory')
      migrate(sqlite, MIGRATIONS)
      trackChanges(sqlite)
      if (options.keepsBeforeImages) keepBeforeImages(sqlite)
      return new Writer(sqlite, options)
    } catch (error) {
      sqlite.close()
      throw error
    }
  }

  run(entry: Command, request: CommandRequest): Promise<unknown> {
    return this.write((tx) => runCommand(tx, entry, request), request.id)
  }

  /** One durable transaction at the next version, which ends with the derived tables up to date. */
  async write<Result>(work: (tx: Db) => Promise<Result>, commandId?: string): Promise<Result> {
    let changed: TableName[] = []
    const result = await this.db.transaction().execute(async (tx) => {
      const undoable_command_id = (this.options.keepsBeforeImages && commandId) || null
      const { version } = await tx
        .updateTable('station')
        .set((row) => ({ version: row('version', '+', 1), undoable_command_id }))
        .returning('version')
        .executeTakeFirstOrThrow()
      const outcome = await work(tx)
      changed = this.changedAt.all(version)
      const behind = followers.filter(({ follows }) => follows.some((table) => changed.includes(table)))
      await this.catchUp(tx, behind, version)
      return outcome
    })
    if (changed.length > 0) this.options.onCommit?.(changed)
    return result
  }

  /** Fills the derived tables that a migration added, which would otherwise wait for their next change. */
  async startFollowers(): Promise<void> {
    const started = await this.db.selectFrom('cursors').select('id').execute()
    const unstarted = followers.filter(({ name }) => !started.some(({ id }) => id === name))
    if (unstarted.length === 0) return
    await this.write(async (tx) => {
      const { version } = await tx.selectFrom('station').select('version').executeTakeFirstOrThrow()
      await this.catchUp(tx, unstarted, version)
    })
  }

  /** Waits for the transactions that were asked for before it. */
  async close(): Promise<void> {
    await this.db.connection().execute(async () => this.sqlite.close())
  }

  private async catchUp(tx: Db, behind: readonly Follower[], version: number): Promise<void> {
    for (const follower of behind) {
      const cursor = await tx
        .selectFrom('cursors')
        .select('version')
        .where('id', '=', follower.name)
        .executeTakeFirst()
      await follower.catchUp(tx, cursor?.version ?? -1)
      await saveRows(tx, 'cursors', [{ id: follower.name, version }])
    }
  }
}
