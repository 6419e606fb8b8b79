import type { Sqlite } from '../db/sqlite'

/**
 * What waited for an outside service when a backup was made has probably been sent since. It is marked as cut off in
 * mid-try, so that it is looked up, or left to a person, before it is sent again.
 */
export function doubtOutbox(restored: Sqlite): void {
  if (!restored.prepare("select 1 from sqlite_schema where name = 'connection_jobs'").get()) return
  restored.exec(
    "update connection_jobs set claim = 'restored', tries = tries + 1, due_at = 0 where state = 'pending'",
  )
}
