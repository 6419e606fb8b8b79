import type { Shop } from '@core/shop/tables'
import type { Sqlite } from './sqlite'

/** Which shop a file of derived figures is of, and how far it has got. */
export interface Bookmark {
  identity: string
  version: number
  /** A shop restored from a backup lacks it, even once its version has climbed back. */
  last_command_id: string | null
}

/** Where the shop is now. `form` is whatever else, if it changed, would outdate the whole file. */
export function bookmarkOf(sqlite: Sqlite, shop: Shop, form: readonly unknown[]): Bookmark {
  const station = sqlite.prepare('select id, version from station').get() as { id: string; version: number }
  const newest = sqlite.prepare<[], string>('select id from command_log order by rowid desc limit 1')
  return {
    identity: [...form, shop.id, station.id, shop.timezone].join(' '),
    version: station.version,
    last_command_id: newest.pluck().get() ?? null,
  }
}

/** Whether the shop once stood at `saved`, so that the rows changed since then are all that differs. */
export function leadsTo(saved: Bookmark, current: Bookmark, sqlite: Sqlite): boolean {
  const command = sqlite.prepare('select 1 from command_log where id = ?')
  const sharesHistory = saved.last_command_id === null || command.get(saved.last_command_id) !== undefined
  return saved.identity === current.identity && saved.version <= current.version && sharesHistory
}
