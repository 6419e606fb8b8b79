import { copyFileSync } from 'node:fs'
import { join } from 'node:path'
import { MIGRATIONS } from '@core/migrations'
import { TABLE_CLASSES, tablesOfClass } from '@core/tables'
import { DESCRIPTIONS } from '@main/backup/open-export/descriptions'
import { NEVER_EXPORTED } from '@main/backup/open-export/tables'
import { databaseFile } from '@main/paths'
import Database from 'better-sqlite3'
import { parse } from 'csv-parse/sync'
import { expect, test } from 'vitest'
import { CASH } from '../money/shop'
import { asReleased } from '../support/released'
import { scratchFolder } from '../support/scratch'
import { hold, newShop, read, restore, unzip } from './shop'

const PICTURE = Buffer.from('\x89PNG\r\n\x1a\n a picture', 'latin1')
const PAPER = Buffer.from('%PDF-1.4 a receipt')
const TEMPLATE = '<p>Cảm ơn {{ shop.name }}</p>'

/** Each table's rows, over the columns that `like` has. */
function rowsOf(file, like, isWanted) {
  const [sqlite, model] = [file, like].map((path) => new Database(path, { readonly: true }))
  const names = model.prepare("select name from sqlite_schema where type = 'table'").pluck().all()
  const tables = names.filter(isWanted).map((name) => {
    const columns = model.pragma(`table_info(${name})`).map((column) => `"${column.name}"`)
    return [name, sqlite.prepare(`select ${columns} from ${name} order by id`).all()]
  })
  sqlite.close()
  model.close()
  return Object.fromEntries(tables)
}

const isOfShop = (name) =>
  ['shared', 'confidential', 'local'].includes(TABLE_CLASSES[name]) && name !== 'document_prefixes'

test('pictures, attachments and templates are in a backup and in the open export, and secrets are in no export', async () => {
  const shop = await newShop()
  const note = '=1+1 gọi trước, cổng "B"\nsau 5 giờ'
  await shop.sell({ note, bill_full_name: 'Đặng Văn Thử', bill_phone_number: '0900000001' })
  const image = await shop.call('catalog.addImage', {
    media_type: 'image/png',
    base64: PICTURE.toString('base64'),
  })
  const rent = await shop.call('transactions.save', {
    kind: 'payment',
    account_id: CASH,
    category_id: 'rent',
    amount: 5000,
  })
  const paper = { name: 'thuê nhà.pdf', media_type: 'application/pdf', base64: PAPER.toString('base64') }
  await shop.call('transactions.attach', { transaction_id: rent.id, ...paper })
  const options = { show_logo: false, footer: '', hide_prices: false, mask_phone: false, label_size: null }
  await shop.call('templates.saveDesign', { template: 'receipt', source: TEMPLATE, options })
  const [owner] = await shop.call('staff.list')
  await shop.call('accounts.setPassword', { user_id: owner.id, password: 'một mật khẩu dài' })

  const out = scratchFolder()
  const backup = await shop.call('backups.save', { file: join(out, 'copy.sampan') })
  await restore(backup.file, join(out, 'shop'))
  const original = rowsOf(databaseFile(shop.folder), backup.file, isOfShop)
  expect(
    [original.images, original.transaction_attachments, original.print_designs].map((rows) => rows.length),
  ).toEqual([1, 1, 1])
  expect(rowsOf(databaseFile(join(out, 'shop')), backup.file, isOfShop)).toEqual(original)

  await expect(shop.call('exports.shop', { file: join(out, 'shop.csv') })).rejects.toThrow('notZip')
  const files = unzip((await shop.call('exports.shop', { file: join(out, 'shop.zip') })).file)
  const table = (name) => parse(files[`tables/${name}.csv`], { bom: true, columns: true })
  expect(table('orders')).toMatchObject([
    { display_id: '10010000001', total_price: '100000', bill_phone_number: '0900000001', note: `'${note}` },
  ])
  expect(table('stock_levels')).toMatchObject([{ on_hand_milli: '1000000' }])
  expect(files[`files/images/${image.id}.png`]).toEqual(PICTURE)
  const [attachment] = table('transaction_attachments')
  expect([attachment.name, files[attachment.file]]).toEqual(['thuê nhà.pdf', PAPER])
  expect(files['templates/receipt.liquid'].toString()).toBe(TEMPLATE)

  const { resources } = JSON.parse(files['datapackage.json'])
  for (const { name, path, rows, schema } of resources) {
    const [header, ...lines] = parse(files[path], { bom: true })
    expect([header, lines.length], name).toEqual([schema.fields.map((field) => field.name), rows])
    expect(rows, name).toBe(original[name]?.length ?? rows)
    expect(files['README.md'].toString()).toContain(path)
  }
  const exported = resources.map(({ name }) => name)
  expect(exported.filter((name) => !DESCRIPTIONS[name])).toEqual([])
  expect([...exported, ...NEVER_EXPORTED].sort()).toEqual(
    [...tablesOfClass('shared', 'confidential'), 'packing_photos'].sort(),
  )

  const everything = Buffer.concat(Object.values(files)).toString()
  const verifiers = read(backup.file, 'select verifier from credentials')
  expect(verifiers.length).toBeGreaterThan(0)
  for (const secret of ['một mật khẩu dài', ...verifiers]) expect(everything).not.toContain(secret)
})

test('a populated shop of format 40 opens whole, and its copy from before the migration restores', async () => {
  const demo = await hold(scratchFolder())
  await demo.call('demo.create', { orders: 80, seed: 9 })
  const views = [
    ['orders.list', {}],
    ['catalog.listVariations', { limit: 1000 }],
    ['money.balances', {}],
    ['cashbook.page', { offset: 0, limit: 100 }],
  ]
  const look = (shop) => Promise.all(views.map(([name, input]) => shop.call(name, input)))
  const before = await look(demo)
  await demo.close()
  const released = asReleased(databaseFile(demo.folder), 40)
  const stored = rowsOf(released, released, isOfShop)
  expect(Object.values(stored).filter((rows) => rows.length > 0).length).toBeGreaterThan(50)

  const folder = scratchFolder()
  copyFileSync(released, databaseFile(folder))
  const shop = await hold(folder)
  expect(read(databaseFile(folder), 'pragma user_version')).toEqual([MIGRATIONS.length])
  const opened = rowsOf(databaseFile(folder), released, isOfShop)
  // Staff are given whichever new keys guard what they could do already.
  for (const user of stored.users) {
    const now = opened.users.find(({ id }) => id === user.id)
    expect(JSON.parse(now.permissions)).toEqual(expect.arrayContaining(JSON.parse(user.permissions)))
    now.permissions = user.permissions
  }
  // A migration may add rows, such as a setting. It may not change or drop one.
  for (const [name, rows] of Object.entries(stored)) {
    const ids = new Set(rows.map(({ id }) => id))
    expect(
      opened[name].filter(({ id }) => ids.has(id)),
      name,
    ).toEqual(rows)
  }
  expect(await look(shop)).toEqual(before)
  const last = Math.max(...stored.orders.map(({ display_id }) => Number(display_id)))
  const items = [{ variation_id: before[1].find((one) => one.remain_quantity > 0).id, quantity: 1 }]
  expect((await shop.call('orders.create', { items })).display_id).toBe(String(last + 1))
  expect(await shop.call('shop.check')).toEqual({ ok: true, problems: [] })

  const copy = `${databaseFile(folder)}.format-40.bak`
  expect(read(copy, 'pragma user_version')).toEqual([40])
  const elsewhere = scratchFolder()
  await restore(copy, elsewhere)
  expect(await look(await hold(elsewhere))).toEqual(before)
})
