import { existsSync } from 'node:fs'
import { readdir, rm } from 'node:fs/promises'
import { join } from 'node:path'
import { KEPT_NEWEST } from '@shared/backups'
import { businessDate, wallClock } from '@shared/dates'
import { slug } from '@shared/text'
import { BACKUP_EXTENSION, type Manifest, readManifest } from './manifest'
import { DRAFT_ENDING } from './write'

export interface StoredBackup extends Manifest {
  file: string
}

interface Owner {
  shop: { name: string; timezone: string }
  stationId: string
}

/** Sets apart the backups of shops and stations that share a folder. The end of a UUID is its random part. */
function nameEnding(stationId: string): string {
  return `-${stationId.slice(-6)}.${BACKUP_EXTENSION}`
}

function backupName({ shop, stationId }: Owner, at: number): string {
  const time = wallClock(at, shop.timezone).toISOString().slice(0, 19).replace('T', '-').replaceAll(':', '')
  return `${slug(shop.name).slice(0, 40) || 'shop'}-${time}${nameEnding(stationId)}`
}

/** Of two backups in one second, the later takes the next second's name. */
export function unusedFile(folder: string, owner: Owner, at: number): string {
  const file = join(folder, backupName(owner, at))
  return existsSync(file) ? unusedFile(folder, owner, at + 1000) : file
}

/** Newest first. A folder that cannot be read has none. */
export async function backupsIn(folder: string): Promise<StoredBackup[]> {
  const found: StoredBackup[] = []
  for (const name of await readdir(folder).catch(() => [])) {
    const file = join(folder, name)
    const manifest =
      name.endsWith(`.${BACKUP_EXTENSION}`) && (await readManifest(file).catch(() => undefined))
    if (manifest) found.push({ ...manifest, file })
  }
  return found.sort((a, b) => b.made_at - a.made_at)
}

/** Days are counted where there is a backup, so a holiday or a wrong clock cannot age them all out. */
export function outlived<Backup extends { made_at: number }>(
  newestFirst: readonly Backup[],
  keptDays: number,
  timezone: string,
): Backup[] {
  const byDay = Map.groupBy(newestFirst, ({ made_at }) => businessDate(made_at, timezone))
  const lastOfEachDay = [...byDay.values()].slice(0, keptDays).map(([last]) => last)
  return newestFirst.slice(KEPT_NEWEST).filter((backup) => !lastOfEachDay.includes(backup))
}

/** Deletes this station's outlived automatic backups, and the drafts that a crash left. Nothing else is touched. */
export async function rotate(
  folder: string,
  { shop, stationId }: Owner,
  keptDays: number,
  spared?: string,
): Promise<void> {
  const own = (await backupsIn(folder)).filter(
    (backup) => backup.is_automatic && backup.station_id === stationId,
  )
  const old = outlived(own, keptDays, shop.timezone).map(({ file }) => file)
  const drafts = (await readdir(folder)).filter((name) => name.includes(nameEnding(stationId) + DRAFT_ENDING))
  for (const file of [...old, ...drafts.map((name) => join(folder, name))])
    if (file !== spared) await rm(file, { force: true })
}
