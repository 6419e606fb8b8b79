import { byId } from '@shared/collections'
import { commandName, findArea, type LogArea } from '@shared/log-areas'
import { Can } from '@shared/permissions'
import { sql } from 'kysely'
import { z } from 'zod'
import { query } from '../engine/entries'
import { Id, NoInput, page } from '../engine/fields'
import { forKeys } from '../engine/rows'
import type { Db } from '../tables'
import { tellInput } from './entered'
import { LONGEST_INPUT_READ } from './follow'
import { LogFilter, passing, relatedIds } from './search'
import type { Change } from './tables'
import { isVisible, type Told, tell } from './telling'
import { Wording } from './wording'

/** The screen counts no further, and older entries are reached by a filter. An export has them all. */
const MOST_LISTED = 100_000
/** How many of an entry's changes are put into words. */
const TOLD = { inBrief: 2, inExport: 100, inDetail: 300 }
const READS = ['command_log', 'users', 'stations', 'shop'] as const

export interface LogEntry {
  id: string
  at: number
  user_name: string
  station_name: string
  area: LogArea
  action: string
  changes: Told[]
  /** Changes beyond those told. */
  more_count: number
  /** Changes that the reader may not see. */
  hidden_count: number
}

async function stationNames(db: Db, { translator: { t } }: Wording): Promise<(id: string) => string> {
  const own = await db.selectFrom('station').select('id').executeTakeFirst()
  const enrolled = byId(await db.selectFrom('stations').select(['id', 'name']).execute())
  return (id) =>
    enrolled.get(id)?.name ?? t(id === own?.id ? 'systemLog.thisStation' : 'systemLog.mainStation')
}

async function userName(id: string, wording: Wording): Promise<string> {
  return (await wording.name('users', id)) || wording.translator.t('common.userNotExisting')
}

async function tellChanges(
  all: Change[],
  wording: Wording,
  { most, subjects }: { most: number; subjects?: string[] },
): Promise<Pick<LogEntry, 'changes' | 'more_count' | 'hidden_count'>> {
  const chosen = all.filter((change) => subjects?.includes(change.of ?? change.id))
  const ordered = chosen.length > 0 ? new Set([...chosen, ...all]) : all
  const told = { changes: [] as Told[], more_count: 0, hidden_count: 0 }
  for (const change of ordered) {
    if (told.changes.length === most) told.more_count += 1
    else if (!(await isVisible(change, wording))) told.hidden_count += 1
    else told.changes.push(...[await tell(change, wording)].filter((one) => one !== undefined))
  }
  return told
}

async function readEntries(
  db: Db,
  ids: string[],
  wording: Wording,
  telling: { most: number; subjects?: string[] },
): Promise<LogEntry[]> {
  const ifShort = (column: string): ReturnType<typeof sql<string>> =>
    sql<string>`iif(changes is null and octet_length(${sql.ref(column)}) <= ${LONGEST_INPUT_READ}, ${sql.ref(column)}, '{}')`
  const rows = await forKeys(ids, (some) =>
    db
      .selectFrom('command_log as log')
      .leftJoin('command_changes', 'command_changes.id', 'log.id')
      .select(['log.id', 'at', 'user_id', 'station_id', 'name', 'changes'])
      .select([ifShort('input').as('input'), ifShort('result').as('result')])
      .where('log.id', 'in', some),
  )
  const stationName = await stationNames(db, wording)
  const stored = byId(rows)
  const entries: LogEntry[] = []
  for (const { id, at, user_id, station_id, name, changes, input, result } of ids.flatMap(
    (id) => stored.get(id) ?? [],
  )) {
    const told = await tellChanges(JSON.parse(changes ?? '[]'), wording, telling)
    const entered = { display_id: JSON.parse(result)?.display_id, ...JSON.parse(input) }
    entries.push({
      id,
      at,
      user_name: await userName(user_id, wording),
      station_name: stationName(station_id),
      area: findArea(name) ?? 'system',
      action: wording.translator.t(commandName(name)),
      ...told,
      changes: changes ? told.changes : await tellInput(name, entered, wording),
    })
  }
  return entries
}

export const logPage = query({
  name: 'systemLog.page',
  needs: Can.ManageSettings,
  reads: READS,
  input: LogFilter.extend({ ...page, is_brief: z.boolean().default(false) }),
  async run(db, { offset, limit, is_brief, ...filter }, context) {
    // A station that may hold no costs is not sent the log.
    if (context.actor.withheld)
      return { rows: [] as LogEntry[], total: 0, is_partial: false, is_withheld: true }
    const subjects = filter.record_id ? await relatedIds(db, filter.record_id) : undefined
    const area = filter.action ? findArea(filter.action) : filter.area
    const chosen = passing({ ...filter, area }, subjects, context.shop.timezone)
    const counted = await sql<{ total: number }>`
      select count(*) as total from (select 1 ${chosen} limit ${is_brief ? MOST_LISTED : -1})`.execute(db)
    const window = await sql<{ command_id: string }>`
      select command_id from log_index
      where key in (select key ${chosen} order by at desc, key desc limit ${limit} offset ${offset})
      order by at desc, key desc`.execute(db)
    const ids = window.rows.map((row) => row.command_id)
    const most = is_brief ? TOLD.inBrief : TOLD.inExport
    const rows = await readEntries(db, ids, new Wording(db, context), { most, subjects })
    const total = counted.rows[0]?.total ?? 0
    return { rows, total, is_partial: is_brief && total === MOST_LISTED, is_withheld: false }
  },
})

export const logEntry = query({
  name: 'systemLog.entry',
  needs: Can.ManageSettings,
  reads: ['shop'],
  input: z.strictObject({ id: Id, record_id: LogFilter.shape.record_id }),
  async run(db, { id, record_id }, context) {
    const subjects = record_id ? await relatedIds(db, record_id) : undefined
    const [entry] = await readEntries(db, [id], new Wording(db, context), { most: TOLD.inDetail, subjects })
    return entry ?? null
  },
})

/** The people, stations and commands that the log has entries of. */
export const logChoices = query({
  name: 'systemLog.choices',
  needs: Can.ManageSettings,
  reads: READS,
  input: NoInput,
  async run(db, _input, context) {
    const wording = new Wording(db, context)
    const stationName = await stationNames(db, wording)
    const usedAs = (column: 'person' | 'station'): Promise<{ value: string }[]> =>
      db
        .selectFrom('log_codes')
        .select('value')
        .where(sql<boolean>`exists (select 1 from log_index where ${sql.ref(column)} = code)`)
        .execute()
    const users = []
    for (const { value } of await usedAs('person'))
      users.push({ value, label: await userName(value, wording) })
    const names = await db.selectFrom('log_codes').select('value').where('value', 'like', '%.%').execute()
    return {
      users,
      stations: (await usedAs('station')).map(({ value }) => ({ value, label: stationName(value) })),
      actions: names.map(({ value }) => ({ value, label: wording.translator.t(commandName(value)) })),
    }
  },
})
