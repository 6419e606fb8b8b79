import { setImmediate as nextTurn } from 'node:timers/promises'
import type { Command } from '@core/engine/entries'
import { prepared } from '@core/engine/prepared'
import { AUTHORITY, type CommandRequest, runCommand, type Standing } from '@core/engine/run-command'
import { MIGRATIONS } from '@core/migrations'
import type { Db, TableName } from '@core/tables'
import Database from 'better-sqlite3'
import { catchUp, followersBehind, followersOf } from './following'
import { migrate, refuseUnusableFile } from './migrate'
import { type Sqlite, withKysely } from './sqlite'
import { keepBeforeImages, noteRedating, trackChanges } from './triggers'

const nextVersion = prepared((db, undoable_command_id: string | null) =>
  db.updateTable('station').set((row) => ({ version: row('version', '+', 1), undoable_command_id })),
)

type Work<Result> = (tx: Db) => Promise<Result>

export interface WriterOptions {
  /** A replica keeps them without being asked. */
  keepsBeforeImages?: boolean
  /** Told of each commit that changed something, once the derived tables have followed it. */
  onCommit?(tables: TableName[]): void
  /** The replica has been denied confidential tables, or given them. */
  onTrustChange?(): void
}

/** The one connection that writes to a shop's file. Its transactions run one after another. */
export class Writer {
  readonly db: Db
  standing: Standing = AUTHORITY
  private keepsBeforeImages = false
  /** The tables that were changed since the derived tables last followed. */
  private readonly unfollowed = new Set<TableName>()
  /** The tables that the running transaction has changed. */
  private readonly changed = new Set<TableName>()
  private following: Promise<void> = Promise.resolve()

  private constructor(
    /** Only for work that holds the connection: inside `write` or `read`. */
    readonly sqlite: Sqlite,
    private readonly options: WriterOptions,
  ) {
    this.db = withKysely(sqlite)
    trackChanges(sqlite, (table) => this.changed.add(table))
    this.adoptRole()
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
      return new Writer(sqlite, options)
    } catch (error) {
      sqlite.close()
      throw error
    }
  }

  run(entry: Command, request: CommandRequest): Promise<unknown> {
    const work = (tx: Db): Promise<unknown> => runCommand(tx, entry, request, this.standing)
    return entry.answersEarly ? this.writeThenFollow(work, request.id) : this.write(work, request.id)
  }

  /** One durable transaction at the next version, which ends with the derived tables up to date. */
  write<Result>(work: Work<Result>, commandId?: string): Promise<Result> {
    return this.writeAndFollow(work, commandId)
  }

  /** A write that may make the file a replica, or change what the replica holds. */
  writeRole<Result>(work: Work<Result>): Promise<Result> {
    return this.writeAndFollow(work, undefined, () => {
      const held = this.standing.holdsConfidential
      this.adoptRole()
      if (held !== this.standing.holdsConfidential) this.options.onTrustChange?.()
    })
  }

  /** Nothing is written while it runs. */
  read<Result>(work: Work<Result>): Promise<Result> {
    return this.db.connection().execute(work)
  }

  /** Resolves once the derived tables show every command that was answered. Other connections read after it. */
  followed(): Promise<void> {
    return this.following
  }

  /** Fills the derived tables that a migration added, and those that a crash left behind. */
  async startFollowers(): Promise<void> {
    const behind = await followersBehind(this.db)
    if (behind.length > 0) await this.write((tx) => catchUp(tx, behind))
  }

  /** Waits for the transactions that were asked for before it. */
  async close(): Promise<void> {
    await this.db.connection().execute(async () => this.sqlite.close())
  }

  private adoptRole(): void {
    const trusted = this.sqlite.prepare('select holds_confidential from replica').pluck().get()
    const isReplica = trusted !== undefined
    // Pulled rows come in any order. The authority has checked their keys, and will check those of our commands.
    if (isReplica && this.standing.isAuthority) this.sqlite.pragma('foreign_keys = off')
    this.standing = { isAuthority: !isReplica, holdsConfidential: trusted !== 0 }
    if (this.keepsBeforeImages || !(isReplica || this.options.keepsBeforeImages)) return
    keepBeforeImages(this.sqlite)
    noteRedating(this.sqlite)
    this.keepsBeforeImages = true
  }

  private async writeAndFollow<Result>(
    work: Work<Result>,
    commandId: string | undefined,
    afterCommit?: () => void,
  ): Promise<Result> {
    const { result, tables } = await this.db.connection().execute(async (db) => {
      const written = await this.commit(db, commandId, async (tx) => {
        const outcome = await work(tx)
        await catchUp(tx, followersOf(new Set([...this.changed, ...this.unfollowed])))
        return outcome
      })
      this.unfollowed.clear()
      afterCommit?.()
      return written
    })
    this.announce(tables)
    return result
  }

  /** Answers as soon as the work is on disk. It keeps the connection until the derived tables have followed. */
  private writeThenFollow<Result>(work: Work<Result>, commandId: string): Promise<Result> {
    return new Promise((answer, refuse) => {
      const written = this.db.connection().execute(async (db) => {
        const { result, tables } = await this.commit(db, commandId, work)
        this.following = this.follow(db, tables)
        answer(result)
        await this.following
        this.announce(tables)
      })
      written.catch(refuse)
    })
  }

  private async follow(db: Db, tables: readonly TableName[]): Promise<void> {
    for (const table of tables) this.unfollowed.add(table)
    // The answer leaves in this turn.
    await nextTurn()
    try {
      await db.transaction().execute((tx) => catchUp(tx, followersOf(this.unfollowed)))
      this.unfollowed.clear()
    } catch (error) {
      // The command is saved and answered. The next write, or the next opening, tries again.
      console.error(error)
    }
  }

  private commit<Result>(
    db: Db,
    commandId: string | undefined,
    work: Work<Result>,
  ): Promise<{ result: Result; tables: TableName[] }> {
    return db.transaction().execute(async (tx) => {
      this.changed.clear()
      // Whatever a replica writes to the shop's tables stands only until the authority has spoken.
      const undoable = commandId ?? (this.standing.isAuthority ? null : '')
      await nextVersion(tx, this.keepsBeforeImages ? undoable : null).execute()
      const result = await work(tx)
      return { result, tables: [...this.changed] }
    })
  }

  private announce(tables: TableName[]): void {
    if (tables.length > 0) this.options.onCommit?.(tables)
  }
}
