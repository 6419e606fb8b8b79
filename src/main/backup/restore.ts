import { existsSync, renameSync, rmSync, statSync } from 'node:fs'
import { dirname } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { DAY_MS } from '@shared/dates'
import { refusal } from '@shared/failure'
import { openForReading, type Sqlite } from '../db/sqlite'
import { isKnownDamaged } from '../faults/condition'
import { tryLock } from '../host/lock'
import { databaseFile } from '../paths'
import type { Watching } from './disk'
import { readManifest } from './manifest'
import { saveOutcomes } from './plan'
import { rememberPrefixes } from './renumber'
import { backupsIn } from './rotation'
import { type BackupSummary, stageBackup } from './stage'
import { finishRestores, restoresAt, setAsideFolder, stagedFile } from './swap'

const RETRY_MS = 100
const PATIENCE_MS = 30_000

export interface Restored extends BackupSummary {
  /** The folder that now holds the shop that was replaced, if there was one. */
  set_aside: string | null
}

export interface RestoreContext extends Watching {
  /** For the app, which holds the shop itself and must let go of it. */
  whileShopClosed?(work: () => Promise<void>): Promise<void>
}

function removeAbandoned(folder: string): void {
  for (const stage of ['draft', 'failed'] as const) {
    for (const file of restoresAt(folder, stage).map((name) => stagedFile(folder, name, stage)))
      if (Date.now() - statSync(file).mtimeMs > DAY_MS / 24) rmSync(file, { force: true })
  }
}

/** Later backups beside this one tell of prefixes that were taken after it, on a computer that may be gone. */
async function learnFromNeighbours(file: string, folder: string): Promise<void> {
  const shopId = (await readManifest(file))?.shop_id
  const neighbours = (await backupsIn(dirname(file))).filter(({ shop_id }) => shop_id === shopId)
  rememberPrefixes(
    folder,
    neighbours.map(({ prefix }) => prefix),
  )
}

/** Takes the lock and finishes, or waits for the open app to notice the restore and do so. */
async function goLive(folder: string, name: string): Promise<void> {
  const isAt = (stage: 'ready' | 'moving' | 'failed'): boolean => existsSync(stagedFile(folder, name, stage))
  renameSync(stagedFile(folder, name, 'draft'), stagedFile(folder, name, 'ready'))
  const deadline = Date.now() + PATIENCE_MS
  while (isAt('ready') || isAt('moving')) {
    const lock = tryLock(folder)
    try {
      if (lock) finishRestores(folder)
      else await sleep(RETRY_MS)
    } finally {
      lock?.release()
    }
    if (Date.now() > deadline && isAt('ready')) {
      rmSync(stagedFile(folder, name, 'ready'))
      throw refusal('errors.shopBusy')
    }
  }
  if (!isAt('failed')) return
  rmSync(stagedFile(folder, name, 'failed'))
  throw refusal('backups.errors.notRestored')
}

/** Nothing, if the shop's file cannot be read. */
function countIn(folder: string, rows: string): number | undefined {
  let sqlite: Sqlite | undefined
  try {
    sqlite = openForReading(databaseFile(folder))
    return sqlite.prepare<[], number>(`select count(*) from ${rows}`).pluck().get()
  } catch {
    return undefined
  } finally {
    sqlite?.close()
  }
}

/** At the first run, what is replaced is only the empty file that the app made. */
function heldShop(aside: string): boolean {
  return existsSync(databaseFile(aside)) && countIn(aside, 'shop') !== 0
}

/** What a station has yet to send exists nowhere else. */
function refuseWhileUnsent(folder: string): void {
  const pending = isKnownDamaged(folder) ? 0 : countIn(folder, 'outbox, replica where sequence > settled')
  if (pending) throw refusal('backups.errors.unsent', { pending })
}

/** Puts a backup in the place of the shop in a folder. What was there is moved aside, never deleted. */
export async function restoreBackup(
  file: string,
  folder: string,
  context: RestoreContext,
): Promise<Restored> {
  const { whileShopClosed = (work) => work() } = context
  const name = new Date().toISOString().slice(0, 23).replace(/[:.]/g, '-')
  const draft = stagedFile(folder, name, 'draft')
  refuseWhileUnsent(folder)
  removeAbandoned(folder)
  const summary = await stageBackup(file, folder, draft, context)
  try {
    await learnFromNeighbours(file, folder)
    await whileShopClosed(() => goLive(folder, name))
  } finally {
    rmSync(draft, { force: true })
  }
  const aside = setAsideFolder(folder, name)
  const set_aside = heldShop(aside) ? aside : null
  saveOutcomes(folder, { restored: { at: Date.now(), made_at: summary.made_at, set_aside } })
  return { ...summary, set_aside }
}
