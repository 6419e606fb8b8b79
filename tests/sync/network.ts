import { runQuery } from '@core/engine/run-query'
import { answerStation } from '@core/sync/answer'
import { OWN_ROW_TABLES, REPLICATED_TABLES } from '@core/sync/authority'
import { currentCursor } from '@core/sync/history'
import { postgresStore } from '@core/sync/postgres'
import { claimPrefix } from '@core/sync/prefixes'
import { TABLE_CLASSES, tablesOfClass } from '@core/tables'
import { RowWriter } from '@main/sync/rows'
import { becomeReplica } from '@main/sync/state'
import { Station, writerStore } from '@main/sync/station'
import { v7 } from 'uuid'
import { expect } from 'vitest'
import { entryNamed, openTestShop } from '../support/shop'

const overTheWire = (value) => JSON.parse(JSON.stringify(value))

/** A test shop that decides for its stations. They all go by its clock. */
export async function openAuthority(dialect = 'sqlite', options = {}) {
  const shop = await openTestShop(dialect, options)
  const now = () => shop.now
  const store = dialect === 'postgres' ? postgresStore(shop.db, { now }) : writerStore(shop.store, now)
  return Object.assign(shop, {
    authorityStore: store,
    answer: async (enrolment, request) =>
      overTheWire(await answerStation(store, enrolment, overTheWire(request))),
  })
}

export const rowsOf = (db, table) => db.selectFrom(table).selectAll().orderBy('id').execute()

/** Makes a test shop on a replica's file take its calls as a host would, over a link that `isOffline` cuts. */
export async function asStation(shop, authority, enrolment, exchange = undefined) {
  const station = new Station(shop.store)
  Object.defineProperty(shop, 'now', {
    get: () => shop.authority.now,
    set: (now) => {
      shop.authority.now = now
    },
  })
  Object.assign(shop, {
    station,
    enrolment,
    authority,
    isOffline: false,
    exchange: exchange ?? ((request) => shop.authority.answer(shop.enrolment, request)),
    sync: () => station.sync(),
    async call(name, input = {}, { id = v7(), user_id = undefined } = {}) {
      const entry = entryNamed(name)
      shop.now += 1000
      const request = { id, user_id, at: shop.now, input }
      return entry.type === 'command' ? station.run(entry, request) : runQuery(shop.db, entry, request)
    },
  })
  await station.prepare()
  const link = {
    async exchange(request) {
      if (shop.isOffline) throw new Error('The cable is out')
      return shop.exchange(request)
    },
    onPoke: () => () => {},
  }
  await station.connect(link, { keepsUp: false })
  return shop
}

/** A new station, which starts from a copy of the shop. */
export async function addStation(
  authority,
  { holds_confidential = true, user_ids = null, file = ':memory:' } = {},
) {
  const id = v7()
  const prefix = await authority.authorityStore.write((tx) => claimPrefix(tx, id))
  const shop = await openTestShop('sqlite', { isStored: true, file })
  const rows = new RowWriter(shop.store.sqlite)
  shop.store.sqlite.pragma('foreign_keys = off')
  await authority.authorityStore.read((source) =>
    shop.store.writeRole(async (tx) => {
      for (const table of holds_confidential ? REPLICATED_TABLES : tablesOfClass('shared'))
        for (const row of await rowsOf(source, table)) rows.saver(table, Object.keys(row))(Object.values(row))
      const cursor = await currentCursor(source)
      await becomeReplica(tx, { station_id: id, prefix, cursor, holds_confidential })
    }),
  )
  return asStation(shop, authority, { id, holds_confidential, user_ids })
}

/** Every row that the station may hold is the authority's, and it holds no other. */
export async function expectEqualCopies(authorityDb, stations) {
  const importers = new Map((await rowsOf(authorityDb, 'import_log')).map((row) => [row.id, row.station_id]))
  for (const table of REPLICATED_TABLES) {
    const all = await rowsOf(authorityDb, table)
    for (const { db, enrolment } of stations) {
      const isOwn = (row) =>
        OWN_ROW_TABLES.includes(table) && (row.station_id ?? importers.get(row.import_id)) === enrolment.id
      const held = enrolment.holds_confidential || TABLE_CLASSES[table] === 'shared' ? all : all.filter(isOwn)
      const found = await rowsOf(db, table)
      // Comparing the texts first is many times faster.
      if (JSON.stringify(found) !== JSON.stringify(held)) expect(found, table).toEqual(held)
    }
  }
}

/** Twice round, so that each has what the others pushed. */
export async function settle(authority, stations) {
  for (const station of stations) station.isOffline = false
  for (const station of [...stations, ...stations]) await station.sync()
  await expectEqualCopies(authority.db, stations)
}

export const openItems = async (shop, options = {}) =>
  (await shop.call('attention.list', {}, options)).rows.toReversed()

export const sale = (variation_id, price = 100_000, more = {}) => ({
  id: v7(),
  items: [{ variation_id, quantity: 1, price }],
  tenders: [{ method: 'cash', amount: price }],
  ...more,
})
