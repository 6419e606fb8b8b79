import { MIGRATIONS } from '@core/migrations'
import { printers } from '@core/migrations/0013-printers'
import Database from 'better-sqlite3'
import { expect, test } from 'vitest'

test('jobs that were stored before batches existed are grouped by the command that queued them', () => {
  const sqlite = new Database(':memory:')
  const earlier = MIGRATIONS.slice(0, MIGRATIONS.indexOf(printers))
  for (const statement of earlier.flatMap((migration) => migration('sqlite'))) sqlite.exec(statement)
  const insert = sqlite.prepare(
    `insert into print_jobs (id, position, template, state, sends, user_id, queued_at, changed_at)
    values (?, ?, 'label', 'sent', 1, 'someone', ?, 0)`,
  )
  for (const [index, time] of [5, 5, 7, 9, 9].entries()) insert.run(`job ${index}`, index + 1, time)
  for (const statement of printers('sqlite')) sqlite.exec(statement)
  expect(sqlite.prepare('select batch from print_jobs order by position').pluck().all()).toEqual([
    1, 1, 3, 4, 4,
  ])
  sqlite.close()
})
