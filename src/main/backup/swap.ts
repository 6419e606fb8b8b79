import { existsSync, mkdirSync, readdirSync, renameSync } from 'node:fs'
import { basename, join } from 'node:path'
import Database from 'better-sqlite3'
import { syncFolder } from '../durable-file'
import { conditionFile } from '../faults/condition'
import { log } from '../faults/log'
import { databaseFile } from '../paths'
import { doubtOutbox } from './doubt-outbox'
import { renumber } from './renumber'

// A restore is a file in the shop's folder whose name says how far it has come. Whoever takes the lock next carries
// on from there, so a crash at any moment leaves either the old shop or the restored one.

/** Being copied; waiting for the lock; renumbered and on its way in; given up. */
export type Stage = 'draft' | 'ready' | 'moving' | 'failed'

export function stagedFile(folder: string, name: string, stage: Stage): string {
  return join(folder, `restore.${name}.${stage}`)
}

export function setAsideFolder(folder: string, name: string): string {
  return join(folder, 'set-aside', name)
}

export function restoresAt(folder: string, stage: Stage): string[] {
  const pattern = new RegExp(`^restore\\.(.+)\\.${stage}$`)
  return existsSync(folder) ? readdirSync(folder).flatMap((file) => pattern.exec(file)?.[1] ?? []) : []
}

export function hasWaitingRestore(folder: string): boolean {
  return restoresAt(folder, 'ready').length + restoresAt(folder, 'moving').length > 0
}

/** What was waiting to print when the backup was made has most likely been printed since. */
const HOLD_PRINTS = `
  update print_jobs set state = iif(errand is null, 'unknown', 'dropped'), problem = 'app_closed', opens_drawer = 0
  where state in ('queued', 'sending')`

/** The old file goes with its write-ahead log, which would otherwise be played into the new one. */
function liveFiles(folder: string): string[] {
  const parts = ['', '-wal', '-shm', '-journal'].map((ending) => databaseFile(folder) + ending)
  return [...parts, conditionFile(folder)].filter((file) => existsSync(file))
}

function prepare(folder: string, name: string): void {
  const file = stagedFile(folder, name, 'ready')
  try {
    const sqlite = new Database(file, { fileMustExist: true })
    try {
      sqlite.transaction(() => {
        renumber(sqlite, folder)
        sqlite.exec(HOLD_PRINTS)
        doubtOutbox(sqlite)
      })()
    } finally {
      sqlite.close()
    }
    // Made now, while a full disk can still call the restore off.
    if (liveFiles(folder).length > 0)
      mkdirSync(setAsideFolder(folder, name), { recursive: true, mode: 0o700 })
    renameSync(file, stagedFile(folder, name, 'moving'))
    syncFolder(folder)
  } catch (error) {
    // The shop is as it was, and opens. Whoever asked for the restore finds that it failed.
    log.error('restore.failed', error)
    if (existsSync(file)) renameSync(file, stagedFile(folder, name, 'failed'))
  }
}

function moveIn(folder: string, name: string): void {
  const aside = setAsideFolder(folder, name)
  for (const file of liveFiles(folder)) renameSync(file, join(aside, basename(file)))
  syncFolder(aside)
  syncFolder(folder)
  renameSync(stagedFile(folder, name, 'moving'), databaseFile(folder))
  syncFolder(folder)
  log.info('restore.done')
}

/** The caller holds the shop's lock, and nothing has the shop open. */
export function finishRestores(folder: string): void {
  for (const name of restoresAt(folder, 'moving')) moveIn(folder, name)
  for (const name of restoresAt(folder, 'ready').sort()) {
    prepare(folder, name)
    if (existsSync(stagedFile(folder, name, 'moving'))) moveIn(folder, name)
  }
}
