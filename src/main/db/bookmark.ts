import type { Shop } from '@core/shop/tables'
import type { Sqlite } from './sqlite'

/** Which shop a file of derived figures is of, and how far it has got. */
export interface Bookmark {
  identity: string
  version: number
  /** A shop restored from a backup lacks it, even once its version has climbed back. */
  last_command_id: string | null
}

// A command that the authority refused leaves the log, and a denied station has no log, but `row_changes` remembers.
const NEWEST_COMMAND = `
  select coalesce(
    (select row_id from row_changes where table_name = 'command_log' order by version desc limit 1),
    (select id from command_log order by rowid desc limit 1))`
const KNOWN_COMMAND = `
  select 1 from row_changes where table_name = 'command_log' and row_id = :id
  union all select 1 from command_log where id = :id`

/** Where the shop is now. `form` is whatever else, if it changed, would outdate the whole file. */
export function bookmarkOf(sqlite: Sqlite, shop: Shop, form: readonly unknown[]): Bookmark {
  const station = sqlite.prepare('select id, version from station').get() as { id: string; version: number }
  const newest = sqlite.prepare<[], string>(NEWEST_COMMAND)
  const stream = sqlite.prepare('select stream_id from replica').pluck().all()
  const denial = sqlite.prepare("select 'denied' from replica where not holds_confidential").pluck().all()
  return {
    identity: [...form, shop.id, station.id, ...stream, ...denial, shop.timezone].join(' '),
    version: station.version,
    last_command_id: newest.pluck().get() ?? null,
  }
}

/** Whether the shop once stood at `saved`, so that the rows changed since then are all that differs. */
export function leadsTo(saved: Bookmark, current: Bookmark, sqlite: Sqlite): boolean {
  const command = sqlite.prepare(KNOWN_COMMAND)
  const sharesHistory =
    saved.last_command_id === null || command.get({ id: saved.last_command_id }) !== undefined
  return saved.identity === current.identity && saved.version <= current.version && sharesHistory
}
