import { unique } from '@shared/collections'
import { findArea } from '@shared/log-areas'
import { CompiledQuery } from 'kysely'
import type { Follower } from '../engine/changes'
import type { Db } from '../tables'

/** A longer input is an import's. Its records are known from its changes, and it is never read. */
export const LONGEST_INPUT_READ = 20_000

const CHANGED = `select row_id from row_changes where table_name = 'command_log' and version > ?`

function statementsOver(chosen: string): Record<'heads' | 'index' | 'subjects', string> {
  const code = (column: string): string => `(select code from log_codes where value = log.${column})`
  const entry = `from command_log as log cross join log_index as entry on entry.command_id = log.id`
  return {
    heads: `select distinct name, user_id, station_id from command_log as log where ${chosen}`,
    index: `
      insert into log_index (area, command_id, at, person, station, action)
      select ? ->> ('$."' || name || '"'), id, at, ${code('user_id')}, ${code('station_id')}, ${code('name')}
      from command_log as log where ${chosen}
      on conflict (command_id) do update set at = excluded.at`,
    subjects: `
      insert or ignore into log_subjects (subject_id, key)
      select coalesce(change.value ->> 'of', change.value ->> 'id'), entry.key ${entry}
      cross join command_changes on command_changes.id = log.id cross join json_each(changes) as change
      where ${chosen}
      union all
      select named.atom, entry.key ${entry}
      cross join json_tree(iif(octet_length(input) > ${LONGEST_INPUT_READ}, '[]', json_array(
        iif(octet_length(result) > ${LONGEST_INPUT_READ}, null, result ->> 'id'),
        input -> 'id', input -> 'order_id', input -> 'order_ids', input -> 'variation_id'
      ))) as named
      where named.type = 'text' and ${chosen}`,
  }
}

const FIRST_TIME = statementsOver('? < 0')
const LATER = statementsOver(`log.id in (${CHANGED})`)

async function run<Row>(tx: Db, text: string, ...parameters: unknown[]): Promise<Row[]> {
  return (await tx.executeQuery<Row>(CompiledQuery.raw(text, parameters))).rows
}

/** Indexes the log by time, person, station, area and record. It is all SQL, as it may start on millions of entries. */
export const logIndex: Follower = {
  name: 'log_index',
  follows: ['command_log'],
  async catchUp(tx, since) {
    const { heads, index, subjects } = since < 0 ? FIRST_TIME : LATER
    await run(tx, `delete from log_index where command_id in (${CHANGED} and deleted = 1)`, since)
    const found = await run<{ name: string; user_id: string; station_id: string }>(tx, heads, since)
    const values = JSON.stringify(unique(found.flatMap((head) => Object.values(head))))
    await run(tx, 'insert or ignore into log_codes (value) select value from json_each(?)', values)
    const areas = Object.fromEntries(found.map(({ name }) => [name, findArea(name) ?? 'system']))
    await run(tx, index, JSON.stringify(areas), since)
    await run(tx, subjects, since, since)
  },
}
