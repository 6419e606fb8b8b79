import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { z } from 'zod'
import { openForReading, type Sqlite } from '../db/sqlite'
import { replaceFile } from '../durable-file'
import { log } from '../faults/log'
import { databaseFile } from '../paths'
import { markRestored } from '../sync/state'
import { readJson } from './plan'

interface Numbers {
  prefixes: number[]
  counters: { id: string; last: number }[]
}

const Remembered = z.object({ prefixes: z.array(z.int()).catch([]) })

/** Outside the database, because the file that used a prefix may be too damaged to say so. */
function memoryFile(folder: string): string {
  return join(folder, 'used-prefixes.json')
}

export function usedPrefixes(folder: string): number[] {
  return Remembered.parse({ ...readJson(memoryFile(folder)) }).prefixes
}

export function rememberPrefixes(folder: string, prefixes: readonly number[]): void {
  replaceFile(
    memoryFile(folder),
    JSON.stringify({ prefixes: [...new Set([...usedPrefixes(folder), ...prefixes])] }),
  )
}

function numbersOf(sqlite: Sqlite): Numbers {
  return {
    prefixes: sqlite.prepare<[], number>('select prefix from station').pluck().all(),
    counters: sqlite.prepare<[], Numbers['counters'][number]>('select id, last from document_counters').all(),
  }
}

function numbersOfReplaced(folder: string): Numbers {
  let sqlite: Sqlite | undefined
  try {
    if (existsSync(databaseFile(folder))) sqlite = openForReading(databaseFile(folder))
    if (sqlite?.prepare('select 1 from shop').get()) return numbersOf(sqlite)
  } catch (error) {
    log.error('restore.replacedUnreadable', error)
  } finally {
    sqlite?.close()
  }
  return { prefixes: [], counters: [] }
}

/**
 * Labels and receipts went out after the backup was made, and their numbers must never be given again. So the restored
 * shop counts on from the replaced file where that can be read, and in any case under a prefix of its own.
 */
export function renumber(restored: Sqlite, folder: string): void {
  const replaced = numbersOfReplaced(folder)
  const raise = restored.prepare(
    'insert into document_counters values (:id, :last) on conflict do update set last = max(last, excluded.last)',
  )
  for (const counter of replaced.counters) raise.run(counter)
  const used = [...usedPrefixes(folder), ...replaced.prefixes, ...numbersOf(restored).prefixes]
  rememberPrefixes(folder, [...used, markRestored(restored, used)])
}
