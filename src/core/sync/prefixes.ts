import { unique } from '@shared/collections'
import { DocumentKind, documentNumber } from '@shared/document-number'
import { refusal } from '@shared/failure'
import type { Db } from '../tables'

export const LAST_PREFIX = 999

/** The authority gives prefixes from the bottom, and a station that cannot ask takes one from here up. */
export const FIRST_SELF_TAKEN_PREFIX = 500

/** Each prefix in use, with its station. */
export async function prefixOwners(db: Db): Promise<Map<number, string>> {
  const given = await db.selectFrom('document_prefixes').selectAll().execute()
  const own = await db.selectFrom('station').select(['id', 'prefix']).executeTakeFirstOrThrow()
  return new Map(given.map(({ id, station_id }) => [Number(id), station_id])).set(own.prefix, own.id)
}

export async function recordPrefix(tx: Db, prefix: number, station_id: string): Promise<void> {
  await tx
    .insertInto('document_prefixes')
    .values({ id: String(prefix), station_id })
    .onConflict((conflict) => conflict.column('id').doNothing())
    .execute()
}

/** Gives a station the lowest prefix that nobody has had. */
export async function claimPrefix(tx: Db, stationId: string): Promise<number> {
  const owners = await prefixOwners(tx)
  const own = await tx.selectFrom('station').select(['id', 'prefix']).executeTakeFirstOrThrow()
  await recordPrefix(tx, own.prefix, own.id)
  // The first is that of the computer where the shop began, wherever the shop has moved since.
  for (let prefix = 2; prefix <= LAST_PREFIX; prefix++) {
    if (owners.has(prefix)) continue
    await recordPrefix(tx, prefix, stationId)
    return prefix
  }
  throw refusal('sync.errors.prefixesUsedUp')
}

/** Whether the prefix is the station's. One that nobody had becomes so. */
export async function takePrefix(tx: Db, prefix: number, stationId: string): Promise<boolean> {
  const owner = (await prefixOwners(tx)).get(prefix)
  if (owner === undefined) await recordPrefix(tx, prefix, stationId)
  return owner === undefined || owner === stationId
}

/** People say and type only the counter of an order's number, which each station may have reached. */
export async function orderNumbersWithCounter(db: Db, typed: string): Promise<string[]> {
  if (!/^\d{1,7}$/.test(typed)) return []
  const prefixes = unique([1, ...(await prefixOwners(db)).keys()])
  return prefixes.map((prefix) => documentNumber(DocumentKind.Order, prefix, Number(typed)))
}
