import { closeSync, openSync, readFileSync, writeSync } from 'node:fs'
import { CFB } from '@e965/xlsx'
import { restoreBackup } from '@main/backup/restore'
import { openShop } from '@main/host/open-shop'
import { databaseFile } from '@main/paths'
import Database from 'better-sqlite3'
import { onTestFinished } from 'vitest'
import { scratchFolder } from '../support/scratch'

/** Holds the shop in a folder, as the app or a command would. */
export async function hold(folder, role = 'command') {
  const host = await openShop(folder, { create: true, role })
  let closing: Promise<void> | undefined
  const close = () => {
    closing ??= host.close()
    return closing
  }
  onTestFinished(close)
  return { folder, call: (name, input = {}, options = {}) => host.call(name, input, options), close }
}

/** A held shop with 1,000 shirts at 100,000. */
export async function newShop(orders = 0) {
  const shop = await hold(scratchFolder())
  await shop.call('shop.create', { name: 'Tiệm Mây', language: 'en' })
  const variations = [
    { custom_id: 'AO', retail_price: 100_000, cost: 60_000, opening_stock: [{ quantity: 1000 }] },
  ]
  const { variation_ids } = await shop.call('catalog.createProduct', { name: 'Áo', variations })
  const items = [{ variation_id: variation_ids[0], quantity: 1 }]
  const sell = (fields = {}) => shop.call('orders.create', { items, ...fields })
  for (let count = 0; count < orders; count++) await sell()
  return { ...shop, items, sell }
}

export const restore = (file, folder) =>
  restoreBackup(file, folder, { progress() {}, signal: new AbortController().signal })

export function read(file, statement) {
  const sqlite = new Database(file, { readonly: true })
  try {
    return sqlite.prepare(statement).pluck().all()
  } finally {
    sqlite.close()
  }
}

export const countOrders = (folder) => read(databaseFile(folder), 'select count(*) from orders')[0]

export function overwrite(file, offset, bytes) {
  const handle = openSync(file, 'r+')
  writeSync(handle, bytes, 0, bytes.length, offset)
  closeSync(handle)
}

/** Fills the first page of a table or an index in a closed file with rubbish. */
export function damage(file, name = 'order_items') {
  const [page] = read(file, `select rootpage from sqlite_schema where name = '${name}'`)
  overwrite(file, (page - 1) * 4096, Buffer.alloc(4096, 0x5a))
}

/** A zip's files by path. */
export function unzip(file) {
  const { FileIndex, FullPaths } = CFB.read(readFileSync(file), { type: 'buffer' })
  const files = FileIndex.map((entry, place) => [FullPaths[place].replace('Root Entry/', ''), entry])
  const real = files.filter(([path, entry]) => entry.type === 2 && !path.includes('Sh33tJ5'))
  return Object.fromEntries(real.map(([path, entry]) => [path, Buffer.from(entry.content)]))
}
