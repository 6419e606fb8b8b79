import { MIGRATIONS } from '@core/migrations'
import type { Sealer } from '@main/secrets'
import { refusal } from '@shared/failure'
import { type Generated, type Kysely, sql } from 'kysely'
import { type Certificate, fingerprintOf, selfSignedCertificate } from '../certificate'
import type { HubAddress } from '../invitation'
import type { HubDatabase } from './database'

export const DIRECTORY_SCHEMA = 'sampan_hub'

export interface DirectoryTables {
  /** `format` counts the migrations applied, and `arrived_version` is the shop's version when it had moved in. */
  shops: { id: string; format: number; arrived_version: number }
  settings: { id: string; value: string }
  snapshots: {
    id: string
    shop_id: string
    holds_confidential: boolean
    /** JSON. */
    cursor: string
    bytes: number
    /** Null until the last part is stored. */
    parts: number | null
    made_at: Generated<Date>
  }
  snapshot_parts: { snapshot_id: string; position: number; data: Buffer }
}

/** What a hub knows apart from its shops' own tables. */
export type Directory = Kysely<DirectoryTables>

const STATEMENTS = `
  create schema ${DIRECTORY_SCHEMA};
  create table shops (id text primary key, format integer not null, arrived_version bigint not null);
  create table settings (id text primary key, value text not null);
  create table snapshots (
    id text primary key,
    shop_id text not null,
    holds_confidential boolean not null,
    cursor text not null,
    bytes bigint not null,
    parts integer,
    made_at timestamptz not null default now());
  create table snapshot_parts (
    snapshot_id text not null references snapshots on delete cascade,
    position integer not null,
    data bytea not null,
    primary key (snapshot_id, position));
  alter table snapshot_parts alter data set storage external`

export function schemaOf(shopId: string): string {
  return `shop_${shopId.replaceAll('-', '')}`
}

/** Held while a schema is made or changed, so that processes which start together take turns. */
export async function lockSchema<Schema>(tx: Kysely<Schema>, schema: string): Promise<void> {
  await sql`select pg_advisory_xact_lock(hashtext(${schema}))`.execute(tx)
}

/** The directory, from within a transaction on a shop. */
export function directoryFrom<Schema>(tx: Kysely<Schema>): Directory {
  return (tx as unknown as Directory).withSchema(DIRECTORY_SCHEMA)
}

async function exists(directory: Directory): Promise<boolean> {
  const found = await sql`select 1 from pg_namespace where nspname = ${DIRECTORY_SCHEMA}`.execute(directory)
  return found.rows.length > 0
}

/** For a command that must not set up a hub in a database that was named by mistake. */
export async function existingDirectory(database: HubDatabase): Promise<Directory> {
  const directory = database.inSchema<DirectoryTables>(DIRECTORY_SCHEMA)
  if (!(await exists(directory))) throw refusal('sharing.hubNeverStarted')
  return directory
}

export async function openDirectory(database: HubDatabase): Promise<Directory> {
  const directory = database.inSchema<DirectoryTables>(DIRECTORY_SCHEMA)
  await directory.transaction().execute(async (tx) => {
    await lockSchema(tx, DIRECTORY_SCHEMA)
    if (!(await exists(tx))) await sql.raw(STATEMENTS).execute(tx)
  })
  return directory
}

async function readSetting(directory: Directory, id: string): Promise<string | undefined> {
  return (await directory.selectFrom('settings').select('value').where('id', '=', id).executeTakeFirst())
    ?.value
}

/** The self-signed certificate that all of the hub's processes share. Reading it proves that the sealer has the hub's key. */
export async function hubCertificate(directory: Directory, sealer: Sealer): Promise<Certificate> {
  const sealed = await readSetting(directory, 'certificate')
  if (sealed === undefined) {
    const value = await sealer.seal(JSON.stringify(await selfSignedCertificate()))
    await directory
      .insertInto('settings')
      .values({ id: 'certificate', value })
      .onConflict((conflict) => conflict.doNothing())
      .execute()
    return hubCertificate(directory, sealer)
  }
  const text = await sealer.unseal(sealed)
  if (text === undefined) throw refusal('sharing.wrongSecretKey')
  return JSON.parse(text)
}

type Identity = Pick<HubAddress, 'fingerprint' | 'is_issued'>

async function saveSetting(directory: Directory, id: string, value: string): Promise<void> {
  await directory
    .insertInto('settings')
    .values({ id, value })
    .onConflict((conflict) => conflict.column('id').doUpdateSet({ value }))
    .execute()
}

/** Records the certificate that is being served, for invitations to name, and the format that shops must have. */
export async function announceIdentity(
  directory: Directory,
  { cert }: Certificate,
  isIssued: boolean,
): Promise<void> {
  const identity: Identity = { fingerprint: fingerprintOf(cert), ...(isIssued && { is_issued: true }) }
  await saveSetting(directory, 'format', String(MIGRATIONS.length))
  await saveSetting(directory, 'identity', JSON.stringify(identity))
}

/** A shop of another format would make the hub's processes take themselves for outdated. */
export async function refuseOtherVersion(directory: Directory): Promise<void> {
  const format = Number(await readSetting(directory, 'format'))
  if (format !== MIGRATIONS.length)
    throw refusal(format > MIGRATIONS.length ? 'sharing.stationOlder' : 'sharing.stationNewer')
}

export async function hubIdentity(directory: Directory): Promise<Identity> {
  const identity = await readSetting(directory, 'identity')
  if (identity === undefined) throw refusal('sharing.hubNeverStarted')
  return JSON.parse(identity)
}
