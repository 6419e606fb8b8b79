import { hostname } from 'node:os'
import { findShop } from '@core/shop/store'
import { currentCursor, hasPassed } from '@core/sync/history'
import { TABLE_CLASSES, type TableName } from '@core/tables'
import { admitShop, refuseShopInUse } from '@hub/postgres/admit'
import { type HubDatabase, withDatabase } from '@hub/postgres/database'
import {
  type Directory,
  directoryFrom,
  existingDirectory,
  hubCertificate,
  hubIdentity,
  refuseOtherVersion,
  schemaOf,
} from '@hub/postgres/directory'
import { publishSnapshots, type Upload, uploadSnapshot } from '@hub/postgres/snapshots'
import { newSecret, sha256 } from '@hub/secrets'
import { present } from '@shared/collections'
import { refusal } from '@shared/failure'
import type { Sqlite } from '../db/sqlite'
import type { LongWork } from '../host/entries'
import { hubSealer, SEALED_PREFIX, type Sealer, secretsOf } from '../secrets'
import { becomeReplica, readReplica } from '../sync/state'
import { HubClient } from './hub-client'
import type { Sharing } from './sharing'
import { makeSnapshot } from './snapshot/make'
import { storedLink } from './stored'

const BATCH = { rows: 5000, characters: 4_000_000 }

export interface Destination {
  database_url: string
  /** Where stations reach the hub. */
  host: string
  port: number
  /** The hub's `SAMPAN_SECRET_KEY`, if this computer's is not the same. */
  secret_key?: string
}

type Row = Record<string, string | number | null>

/** Reads the shop's tables for PostgreSQL, with its secrets sealed under the hub's key. */
class RowSource {
  private done = 0
  private readonly total: number

  constructor(
    private readonly sqlite: Sqlite,
    private readonly sealer: Sealer,
    private readonly work: LongWork,
  ) {
    // Each row is copied, and so is its entry here.
    this.total = 2 * present(sqlite.prepare<[], number>('select count(*) from row_changes').pluck().get())
  }

  async *rowsOf(table: TableName, columns: readonly string[]): AsyncGenerator<string> {
    const mayHoldSecrets = TABLE_CLASSES[table] !== 'shared'
    const names = columns.map((column) => `"${column}"`)
    let batch: string[] = []
    let size = 0
    for (const row of this.sqlite.prepare<[], Row>(`select ${names} from ${table}`).iterate()) {
      if (mayHoldSecrets && Object.values(row).some(isSealed)) await this.reseal(row)
      const json = JSON.stringify(row)
      size += json.length
      if (batch.push(json) < BATCH.rows && size < BATCH.characters) continue
      yield this.send(batch)
      batch = []
      size = 0
    }
    if (batch.length > 0) yield this.send(batch)
  }

  private send(batch: readonly string[]): string {
    this.work.signal.throwIfAborted()
    this.done = Math.min(this.done + batch.length, this.total)
    this.work.progress({ step: 'sharing.copying', done: this.done, total: this.total })
    return `[${batch}]`
  }

  private async reseal(row: Row): Promise<void> {
    for (const [column, value] of Object.entries(row)) {
      const secret = isSealed(value) ? await secretsOf(this.work.folder).unseal(value) : undefined
      if (secret !== undefined) row[column] = await this.sealer.seal(secret)
    }
  }
}

function isSealed(value: unknown): value is string {
  return typeof value === 'string' && value.startsWith(SEALED_PREFIX)
}

/** One for stations that hold confidential tables, and one for those that do not. */
async function uploadSnapshots(directory: Directory, shopId: string, work: LongWork): Promise<Upload[]> {
  const uploads: Upload[] = []
  for (const holds_confidential of [true, false]) {
    const ending = new AbortController()
    try {
      const signal = AbortSignal.any([work.signal, ending.signal])
      const snapshot = await makeSnapshot(work.folder, {
        holds_confidential,
        progress: work.progress,
        signal,
      })
      work.progress({ step: 'sharing.uploading', done: uploads.length, total: 2 })
      uploads.push(await uploadSnapshot(directory, shopId, snapshot))
    } finally {
      ending.abort()
    }
  }
  return uploads
}

async function move(
  database: HubDatabase,
  sharing: Sharing,
  destination: Destination,
  work: LongWork,
): Promise<void> {
  const { writer, folder } = sharing.host
  const { id: shop_id } = present(await findShop(writer.db))
  const directory = await existingDirectory(database)
  const address = { host: destination.host, port: destination.port, ...(await hubIdentity(directory)) }
  const sealer = hubSealer(destination.secret_key)
  // All that can be wrong is found out before the long work.
  await refuseOtherVersion(directory)
  await hubCertificate(directory, sealer)
  await refuseShopInUse(database.inSchema(schemaOf(shop_id)), shop_id)
  const client = new HubClient(address)
  await client.json('/health', undefined, work.signal).finally(() => client.close())

  const snapshots = await uploadSnapshots(directory, shop_id, work)
  // Holding the writer stops the shop, so that nothing is sold between the copy and the change of role.
  await writer.writeRole(async (tx) => {
    const { id: station_id, prefix } = await tx.selectFrom('station').selectAll().executeTakeFirstOrThrow()
    const cursor = await currentCursor(tx)
    const key = newSecret()
    await storedLink.save(folder, { address, credentials: { shop_id, station_id, key } })
    const source = new RowSource(writer.sqlite, sealer, work)
    await admitShop(database, {
      shop_id,
      desktop: { station_id, key_hash: sha256(key), at: Date.now(), name: hostname() },
      snapshots,
      rowsOf: (table, columns) => source.rowsOf(table, columns),
      onIndex(done, total) {
        work.signal.throwIfAborted()
        work.progress({ step: 'sharing.indexing', done, total })
      },
    })
    for (const table of ['station_keys', 'station_invitations'] as const) await tx.deleteFrom(table).execute()
    await becomeReplica(tx, { station_id, prefix, cursor, holds_confidential: true })
  })
}

/** Puts the whole shop on a hub, and makes this desktop its station. If it fails, the desktop goes on as before. */
export async function moveToHub(sharing: Sharing, destination: Destination, work: LongWork): Promise<void> {
  const { station } = sharing.host
  if (!station.isAuthority) throw refusal('sharing.isStation')
  await withDatabase(destination.database_url, (database) => move(database, sharing, destination, work))
  await sharing.server.switchOff()
  await station.prepare()
  await sharing.connect()
}

/** Gives the hub this station's file to start new stations from, so that they have little to pull. */
export async function renewSnapshots(sharing: Sharing, databaseUrl: string, work: LongWork): Promise<void> {
  const { writer, station } = sharing.host
  if (station.isAuthority) throw refusal('sharing.notStation')
  await station.sync()
  const { id } = present(await findShop(writer.db))
  await withDatabase(databaseUrl, async (database) => {
    const directory = await existingDirectory(database)
    const shop = database.inSchema(schemaOf(id))
    const listed = await directory.selectFrom('shops').select('id').where('id', '=', id).executeTakeFirst()
    if (!listed || !(await hasPassed(shop, (await readReplica(writer.db)).cursor)))
      throw refusal('sharing.shopNotOnHub')
    const uploads = await uploadSnapshots(directory, id, work)
    await shop.transaction().execute((tx) => publishSnapshots(directoryFrom(tx), uploads))
  })
}
