import { REPLICATED_TABLES } from '@core/sync/authority'
import type { Value } from '@core/sync/protocol'
import Database from 'better-sqlite3'
import type { Sqlite } from '../db/sqlite'

const REPLICATED = new Set<string>(REPLICATED_TABLES)

function quoted(name: string): string {
  return `"${name.replaceAll('"', '""')}"`
}

/** Writes rows as they stand elsewhere, in any order. The connection checks no foreign keys. */
export class RowWriter {
  private readonly statements = new Map<string, Database.Statement>()

  constructor(private readonly sqlite: Sqlite) {}

  remove(table: string, id: string): void {
    this.statement(table, 'remove', () => `delete from ${table} where id = ?`).run(id)
  }

  /** A row that is already so is left alone, and nothing that follows it has work to do. */
  saver(table: string, columns: readonly string[]): (values: readonly Value[]) => void {
    const names = columns.map(quoted)
    const into = `into ${table} (${names}) values (${names.map(() => '?')})`
    const save = this.statement(table, `save ${columns}`, () => {
      const changing = names.filter((name) => name !== '"id"')
      if (changing.length === 0) return `insert ${into} on conflict do nothing`
      const incoming = changing.map((name) => `excluded.${name}`)
      return `insert ${into} on conflict (id) do update set (${changing}) = (${incoming})
        where (${changing}) is not (${incoming})`
    })
    return (values) => {
      try {
        save.run(values)
      } catch (error) {
        if (!(error instanceof Database.SqliteError) || error.code !== 'SQLITE_CONSTRAINT_UNIQUE') throw error
        // The row that holds this SKU or number has lost it or is gone, so its own turn is still to come.
        this.displacing(() =>
          this.statement(table, `replace ${columns}`, () => `replace ${into}`).run(values),
        )
      }
    }
  }

  /** Only with this does a displaced row count as a change. */
  private displacing(write: () => void): void {
    this.sqlite.pragma('recursive_triggers = on')
    try {
      write()
    } finally {
      this.sqlite.pragma('recursive_triggers = off')
    }
  }

  private statement(table: string, purpose: string, text: () => string): Database.Statement {
    if (!REPLICATED.has(table)) throw new Error('The authority sent a table that is not replicated')
    const key = `${table} ${purpose}`
    const statement = this.statements.get(key) ?? this.sqlite.prepare(text())
    this.statements.set(key, statement)
    return statement
  }
}
