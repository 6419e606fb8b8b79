import type { TableRows } from '@core/sync/protocol'
import type { Writer } from '../db/writer'

/** What a pull has brought so far. Only its newest page stays in memory. */
export class Staging {
  private newest: TableRows[] = []
  private hasSpilled = false

  constructor(private readonly writer: Writer) {}

  get isEmpty(): boolean {
    return !this.hasSpilled && this.newest.length === 0
  }

  async add(page: readonly TableRows[]): Promise<void> {
    const parts = page.filter((part) => part.rows.length + part.deleted.length > 0)
    if (parts.length === 0) return
    if (this.newest.length > 0) {
      // What a broken pull left behind goes before the first page.
      if (!this.hasSpilled) await this.writer.db.deleteFrom('staged_rows').execute()
      await this.writer.db
        .insertInto('staged_rows')
        .values({ json: JSON.stringify(this.newest) })
        .execute()
      this.hasSpilled = true
    }
    this.newest = parts
  }

  /** For the transaction that applies them. */
  *drain(): Generator<TableRows> {
    if (this.hasSpilled) {
      const takeFirst = this.writer.sqlite
        .prepare<[], string>(
          'delete from staged_rows where id = (select min(id) from staged_rows) returning json',
        )
        .pluck()
      for (let json = takeFirst.get(); json !== undefined; json = takeFirst.get()) yield* JSON.parse(json)
    }
    yield* this.newest
  }
}
