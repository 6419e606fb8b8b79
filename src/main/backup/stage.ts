import { existsSync, mkdirSync, realpathSync, statSync } from 'node:fs'
import { rm } from 'node:fs/promises'
import { MIGRATIONS } from '@core/migrations'
import { Refusal, refusal } from '@shared/failure'
import Database from 'better-sqlite3'
import { applyMigrations, refuseUnusableFile } from '../db/migrate'
import { openForReading, type Sqlite } from '../db/sqlite'
import { findDamageInSteps, isDamage, sizeOf } from '../db/structure'
import { refuseNewShopOnNetwork } from '../faults/location'
import { databaseFile } from '../paths'
import { digestOf } from './digest'
import { explainWriting, requireRoom, type Watching, watch, withFile } from './disk'
import { type Manifest, readManifest } from './manifest'
import { type Contents, contentsOf, copyDatabase, depthFor } from './write'

export interface BackupSummary extends Pick<Contents, 'shop_name' | 'orders'> {
  file: string
  made_at: number
}

async function manifestOf(file: string, folder: string): Promise<Manifest | undefined> {
  if (!statSync(file, { throwIfNoEntry: false })?.isFile()) throw refusal('backups.errors.noFile', { file })
  const live = databaseFile(folder)
  if (existsSync(live) && realpathSync(live) === realpathSync(file))
    throw refusal('backups.errors.isTheShop', { file })
  const manifest = await readManifest(file).catch(() => {
    throw refusal('backups.errors.noFile', { file })
  })
  if (manifest && manifest.format > MIGRATIONS.length)
    throw refusal('errors.newerDatabase', { file, found: manifest.format, known: MIGRATIONS.length })
  return manifest
}

/** A shop's own file, or its copy from before a migration. Neither has a manifest. */
function openPlainFile(file: string): { sqlite: Sqlite; contents: Contents } {
  let sqlite: Sqlite | undefined
  try {
    refuseUnusableFile(file, MIGRATIONS)
    sqlite = openForReading(file)
    const contents = contentsOf(sqlite)
    if (contents) return { sqlite, contents }
  } catch (error) {
    const code = error instanceof Refusal ? error.failure.message_code : undefined
    const isDamaged = code === 'errors.damagedDatabase' || isDamage(error)
    sqlite?.close()
    if (code === 'errors.newerDatabase') throw error
    if (isDamaged) throw refusal('backups.errors.damagedBackup', { file })
  }
  sqlite?.close()
  throw refusal('backups.errors.notBackup', { file })
}

/** What a file would restore, to show before it does. */
export async function describeBackup(file: string, folder: string): Promise<BackupSummary> {
  const manifest = await manifestOf(file, folder)
  if (manifest)
    return { file, shop_name: manifest.shop_name, orders: manifest.orders, made_at: manifest.made_at }
  const { sqlite, contents } = openPlainFile(file)
  sqlite.close()
  return {
    file,
    shop_name: contents.shop_name,
    orders: contents.orders,
    made_at: Math.round(statSync(file).mtimeMs),
  }
}

/** Its checksum proves that these are the bytes that were verified when it was made. */
async function copyBackup(file: string, manifest: Manifest, draft: string, work: Watching): Promise<boolean> {
  const onStep = watch(work, 'backups.steps.restoring', manifest.bytes)
  return withFile(draft, 'w', async (output) => {
    const digest = await digestOf(file, manifest.bytes, (chunk, share) => {
      onStep(share)
      return output.appendFile(chunk)
    })
    await output.sync()
    return digest === manifest.sha256
  })
}

/** Through SQLite, which also takes the commits in a write-ahead log beside the file. */
async function copyPlainFile(file: string, draft: string, work: Watching): Promise<boolean> {
  const { sqlite } = openPlainFile(file)
  try {
    sqlite.exec('begin')
    const bytes = sizeOf(sqlite)
    if (await findDamageInSteps(sqlite, depthFor(bytes), watch(work, 'backups.steps.verifying', bytes)))
      return false
    await copyDatabase(sqlite, draft, watch(work, 'backups.steps.restoring', bytes))
    return true
  } finally {
    sqlite.close()
  }
}

function bringUpToDate(draft: string): void {
  const sqlite = new Database(draft)
  try {
    sqlite.pragma('journal_mode = delete')
    applyMigrations(sqlite, MIGRATIONS)
  } finally {
    sqlite.close()
  }
}

/** Makes a proven, migrated copy of a backup in the shop's folder. The shop is not touched, and work may go on. */
export async function stageBackup(
  file: string,
  folder: string,
  draft: string,
  work: Watching,
): Promise<BackupSummary> {
  const summary = await describeBackup(file, folder)
  const manifest = await manifestOf(file, folder)
  refuseNewShopOnNetwork(folder)
  try {
    mkdirSync(folder, { recursive: true, mode: 0o700 })
    await requireRoom(folder, statSync(file).size, folder)
    const isWhole = await (manifest
      ? copyBackup(file, manifest, draft, work)
      : copyPlainFile(file, draft, work))
    if (!isWhole) throw refusal('backups.errors.damagedBackup', { file })
    bringUpToDate(draft)
    work.signal.throwIfAborted()
    return summary
  } catch (error) {
    await rm(draft, { force: true }).catch(() => {})
    throw explainWriting(error, folder)
  }
}
