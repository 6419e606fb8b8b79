import { existsSync, readFileSync, rmSync, statSync } from 'node:fs'
import { MEGABYTE } from '../backup/disk'
import { openForReading, type Sqlite } from '../db/sqlite'
import { findDamage, isDamage } from '../db/structure'
import { replaceFile } from '../durable-file'
import { databaseFile } from '../paths'
import { log } from './log'

/** `unchecked` still owes the check after an unclean exit; `tolerated` is damaged, and someone chose to open it anyway. */
export type Condition = 'sound' | 'unchecked' | 'damaged' | 'tolerated'

// A check that people wait for takes about a second.
const LARGEST_CHECKED_BY_ROW = 16 * MEGABYTE
const LARGEST_WAITED_FOR = 256 * MEGABYTE

/** Named after the database, so that it is set aside with it. */
export function conditionFile(folder: string): string {
  return `${databaseFile(folder)}.condition`
}

export function conditionOf(folder: string): Condition {
  if (!existsSync(conditionFile(folder))) return 'sound'
  const noted = readFileSync(conditionFile(folder), 'utf8')
  return noted === 'damaged' || noted === 'tolerated' ? noted : 'unchecked'
}

export function isKnownDamaged(folder: string): boolean {
  return ['damaged', 'tolerated'].includes(conditionOf(folder))
}

export function noteCondition(folder: string, condition: Exclude<Condition, 'sound'>): void {
  try {
    replaceFile(conditionFile(folder), condition)
  } catch (error) {
    log.error('condition.unsaved', error)
  }
}

export function clearCondition(folder: string): void {
  rmSync(conditionFile(folder), { force: true })
}

export function markDamaged(folder: string): void {
  if (!isKnownDamaged(folder)) noteCondition(folder, 'damaged')
}

function sizeOfFile(file: string): number {
  return statSync(file, { throwIfNoEntry: false })?.size ?? 0
}

function damageIn(file: string): string | undefined {
  let sqlite: Sqlite | undefined
  try {
    sqlite = openForReading(file)
    return findDamage(sqlite, sizeOfFile(file) <= LARGEST_CHECKED_BY_ROW ? 'rows' : 'pages')
  } catch (error) {
    if (isDamage(error)) return 'malformed'
    throw error
  } finally {
    sqlite?.close()
  }
}

/**
 * Checks the file if its last holder did not close it: a clean exit folds the write-ahead log into the file and removes
 * it. With `mayDefer`, a large file is left `unchecked`, to be checked while work goes on. The caller holds the lock.
 */
export function checkAfterUncleanExit(folder: string, mayDefer: boolean): Condition {
  const file = databaseFile(folder)
  const noted = conditionOf(folder)
  const isOwed = noted === 'unchecked' || (noted === 'sound' && sizeOfFile(`${file}-wal`) > 0)
  if (!isOwed || sizeOfFile(file) === 0) return noted
  if (mayDefer && sizeOfFile(file) > LARGEST_WAITED_FOR) {
    noteCondition(folder, 'unchecked')
    return 'unchecked'
  }
  const damage = damageIn(file)
  log.info('check.afterUncleanExit', { damage })
  if (damage) markDamaged(folder)
  else clearCondition(folder)
  return damage ? 'damaged' : 'sound'
}
