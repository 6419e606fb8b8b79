import { existsSync } from 'node:fs'
import { mkdir, rename, rm } from 'node:fs/promises'
import { join } from 'node:path'
import type { Station } from '@core/stations/store'
import { parseInvitation } from '@hub/invitation'
import { refusal } from '@shared/failure'
import { openForReading } from '../db/sqlite'
import { syncFolder } from '../durable-file'
import type { LongWork } from '../host/entries'
import { tryLock } from '../host/lock'
import { databaseFile } from '../paths'
import { enrolWith } from './enrol'
import { HubClient } from './hub-client'
import { downloadSnapshot } from './snapshot/download'
import { storedApplication, storedLink } from './stored'

export interface JoinWork extends LongWork {
  /** Runs work on the shop's files while nothing has them open. */
  whileClosed(work: () => Promise<void>): Promise<void>
}

/** The app makes an empty file before it has a shop. A file that cannot be read may be a shop, and counts as one. */
export function holdsShop(folder: string): boolean {
  if (!existsSync(databaseFile(folder))) return false
  try {
    const sqlite = openForReading(databaseFile(folder))
    try {
      return sqlite.prepare('select 1 from shop').get() !== undefined
    } finally {
      sqlite.close()
    }
  } catch {
    return true
  }
}

async function install(folder: string, file: string): Promise<void> {
  const lock = tryLock(folder)
  if (!lock) throw refusal('errors.shopBusy')
  try {
    if (holdsShop(folder)) throw refusal('sharing.folderHasShop')
    for (const suffix of ['-wal', '-shm']) await rm(databaseFile(folder) + suffix, { force: true })
    await rename(file, databaseFile(folder))
    syncFolder(folder)
  } finally {
    lock.release()
  }
}

/** Makes an empty folder a station. If it fails, the folder has no shop and the same invitation works again. */
export async function joinShop(input: { invite: string; name?: string }, work: JoinWork): Promise<Station> {
  const { folder, signal } = work
  const invitation = parseInvitation(input.invite)
  if (holdsShop(folder)) throw refusal('sharing.folderHasShop')
  await mkdir(folder, { recursive: true, mode: 0o700 }).catch(() => {
    throw refusal('errors.folderUnusable', { folder })
  })
  const { station, link } = await enrolWith(folder, invitation, { name: input.name, signal })
  const client = new HubClient(link.address, link.credentials)
  const file = join(folder, 'joining.sqlite')
  try {
    await downloadSnapshot(client, file, work)
    await storedLink.save(folder, link)
    await work.whileClosed(() => install(folder, file))
    storedApplication.delete(folder)
    return station
  } finally {
    client.close()
    await rm(file, { force: true })
  }
}
