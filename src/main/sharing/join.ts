import { existsSync } from 'node:fs'
import { mkdir, rename, rm } from 'node:fs/promises'
import { join } from 'node:path'
import type { Station as Enrolled } from '@core/stations/store'
import { parseInvitation } from '@hub/invitation'
import { refusal } from '@shared/failure'
import { openForReading } from '../db/sqlite'
import { Writer } from '../db/writer'
import { syncFolder } from '../durable-file'
import type { LongWork } from '../host/entries'
import { tryLock } from '../host/lock'
import { databaseFile } from '../paths'
import type { AuthorityLink } from '../sync/link'
import type { Enrolment } from '../sync/state'
import { Station } from '../sync/station'
import { enrolWith } from './enrol'
import { HubClient } from './hub-client'
import { httpsLink } from './link'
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

function watched(link: AuthorityLink, { progress, signal }: LongWork): AuthorityLink {
  let done = 0
  return {
    ...link,
    async exchange(request) {
      const answer = await link.exchange(request, signal)
      if (answer.type === 'pull') for (const { rows } of answer.tables) done += rows.length
      progress({ step: 'sharing.catchingUp', done })
      return answer
    },
  }
}

/** Makes the snapshot a replica, and brings it level, since one that a hub kept may be old. */
async function adopt(file: string, enrolment: Enrolment, client: HubClient, work: LongWork): Promise<void> {
  const writer = Writer.open(file)
  const station = new Station(writer)
  try {
    await writer.startFollowers()
    await station.becomeReplica(enrolment)
    await station.connect(
      watched(
        httpsLink(async () => client),
        work,
      ),
      { keepsUp: false },
    )
    // The station is whole without it, and catches up when it can.
    await station.sync().catch(() => {})
    work.signal.throwIfAborted()
  } finally {
    await station.disconnect()
    await writer.close()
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
export async function joinShop(input: { invite: string; name?: string }, work: JoinWork): Promise<Enrolled> {
  const { folder, signal } = work
  const invitation = parseInvitation(input.invite)
  if (holdsShop(folder)) throw refusal('sharing.folderHasShop')
  const scratch = join(folder, 'joining')
  try {
    await rm(scratch, { recursive: true, force: true })
    await mkdir(scratch, { recursive: true, mode: 0o700 })
  } catch {
    throw refusal('errors.folderUnusable', { folder })
  }
  let client: HubClient | undefined
  try {
    const { station, link } = await enrolWith(folder, invitation, { name: input.name, signal })
    client = new HubClient(link.address, link.credentials)
    const file = databaseFile(scratch)
    const { cursor, holds_confidential } = await downloadSnapshot(client, file, work)
    await adopt(
      file,
      { station_id: station.id, prefix: station.prefix, cursor, holds_confidential },
      client,
      work,
    )
    await storedLink.save(folder, link)
    await work.whileClosed(() => install(folder, file))
    storedApplication.delete(folder)
    return station
  } finally {
    client?.close()
    await rm(scratch, { recursive: true, force: true })
  }
}
