import { existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import * as XLSX from '@e965/xlsx'
import { EXPORTED_LISTS } from '@main/spreadsheets/export/lists'
import { expect, test } from 'vitest'
import { openHostedShop } from '../reports/hosted-shop'
import { scratchFolder } from '../support/scratch'

function rowsOf(file) {
  const { Sheets } = XLSX.read(readFileSync(file))
  return XLSX.utils.sheet_to_json(Object.values(Sheets)[0], { header: 1, defval: null, blankrows: true })
}

async function exportingShop() {
  const shop = await openHostedShop({ language: 'en' })
  const folder = scratchFolder()
  const save = (kind, name, input = {}, options = {}) =>
    shop.call(`exports.${kind}`, { file: join(folder, name), ...input }, options)
  return { shop, folder, save }
}

const BUYER = {
  bill_full_name: 'Lan',
  bill_phone_number: '0912345678',
  full_address: '7 Thành Thái, Quận 10',
}

test('a list is saved whole, as it is filtered and as far as its user may see', async () => {
  const { shop, save } = await exportingShop()
  const stocked = (index) => ({
    custom_id: `0${index}`,
    retail_price: 20,
    cost: 10,
    opening_stock: [{ quantity: 0.1 }],
  })
  const ids = []
  // More rows than one read of the list brings.
  for (let first = 0; first < 1050; first += 150) {
    const variations = Array.from({ length: 150 }, (_, index) => ({
      ...stocked(first + index),
      name: `${index}`,
    }))
    ids.push(...(await shop.product(`Cloth ${first}`, ...variations)))
  }

  const all = await save('list', 'all.xlsx', { list: 'inventory.history' })
  const [, , header, ...rows] = rowsOf(all.file)
  const totals = Object.fromEntries(header.map((title, place) => [title, rows.at(-1)[place]]))
  expect(all.rows).toBe(1050)
  expect(new Set(rows.slice(0, -2).map((row) => row[1])).size).toBe(1050)
  expect(totals).toMatchObject({ Time: 'Total', Change: 105, Value: 1050 })

  const { id: user_id } = await shop.call('staff.save', { name: 'Kho', permissions: ['ql_sanpham'] })
  const input = { filter: { variation_id: ids[7] } }
  const one = rowsOf((await save('list', 'one.xlsx', { list: 'inventory.history', input }, { user_id })).file)
  expect(one[2]).not.toContain('Value')
  expect(one.slice(3, -2).map((row) => row[1])).toEqual(['07'])
  await expect(save('list', 'no.xlsx', { list: 'suppliers.page' }, { user_id })).rejects.toMatchObject({
    failure: { permission: 'view_supplier' },
  })

  const some = await save('products', 'some.xlsx', { level: 'products', filter: { search: 'cloth 900' } })
  expect(some.rows).toBe(150)
})

test('every list that needs no filter can be saved from a new shop', async () => {
  const { shop, save } = await exportingShop()
  const [{ id: warehouse_id }] = await shop.call('stock.listWarehouses')
  for (const { query, kind } of EXPORTED_LISTS) {
    const input = query === 'shelves.page' ? { warehouse_id } : {}
    const saved = await save('list', `${kind}.xlsx`, { list: query, input }).catch((error) => error)
    if (saved.failure?.errors) continue
    expect(rowsOf(saved.file)[2].filter(Boolean).length, kind).toBeGreaterThan(0)
  }
})

test('orders are saved with the chosen columns, and for GHN', async () => {
  const { shop, save } = await exportingShop()
  const [shirt] = await shop.product('Shirt: linen', {
    name: 'Black / M',
    retail_price: 150_000,
    weight_grams: 200,
  })
  const [cloth] = await shop.product('Cloth', { retail_price: 80_000 })
  const paidByBuyer = { ...BUYER, inspection: 'try', carriage_payer: 'buyer', note_print: '=call first' }
  await shop.order('2026-03-01T03:00Z', [[shirt, 2]], { ...paidByBuyer, shipping_fee: 30_000 })
  await shop.order('2026-03-02T03:00Z', [[cloth, 1.5]], {
    ...BUYER,
    inspection: 'none',
    carriage_payer: 'shop',
  })
  await shop.order('2026-03-03T03:00Z', [[cloth, 1]], { ...BUYER, full_address: '' })
  await shop.move(await shop.order('2026-03-04T03:00Z', [[cloth, 1]], BUYER), 6)

  const listed = await save('orderList', 'list.xlsx', {
    columns: ['phone', 'cod', 'items', 'creator'],
    filter: { to: '2026-03-02' },
  })
  expect(
    rowsOf(listed.file)
      .slice(3)
      .map((row) => row.slice(0, 2)),
  ).toEqual([
    ['0912345678', 120_000],
    ['0912345678', 330_000],
    [null, null],
    ['Total', 450_000],
  ])

  const ghn = await save('ghn', 'ghn.xlsx', { height: 5, shift: 'afternoon', declares_value: true })
  const person = Object.values(BUYER)
  expect(rowsOf(ghn.file).slice(4)).toEqual([
    [
      ...person,
      2,
      330_000,
      2,
      400,
      10,
      10,
      5,
      'x',
      300_000,
      null,
      null,
      '10010000001',
      'Shirt - linen Black - M:2',
      '=call first',
      2,
      null,
    ],
    [
      ...person,
      2,
      120_000,
      3,
      500,
      10,
      10,
      5,
      'x',
      120_000,
      'x',
      null,
      '10010000002',
      'Cloth (1.5):1',
      null,
      2,
      null,
    ],
  ])
  expect(ghn.left_out).toEqual([
    { display_id: '10010000003', reason: 'noAddress' },
    { display_id: '10010000004', reason: 'notToSend' },
  ])
  await expect(save('ghn', 'none.xlsx', { filter: { from: '2026-03-03' } })).rejects.toMatchObject({
    failure: { params: { number: '10010000003', reason: 'the address is missing' } },
  })
})

test('pictures are saved under safe names, six at a time', async () => {
  const { shop, folder, save } = await exportingShop()
  await expect(save('pictures', 'none.zip')).rejects.toMatchObject({
    failure: { message_code: 'listExports.pictures.errors.none' },
  })
  const picture = async (content) =>
    (await shop.call('catalog.addImage', { media_type: 'image/jpeg', base64: btoa(content) })).id
  const variations = []
  for (const sku of ['../A', 'a', 'CON', 'D', 'E', 'F']) {
    variations.push({ name: sku, custom_id: sku, retail_price: 1, image_id: await picture(`of ${sku}`) })
  }
  await shop.call('catalog.createProduct', { name: 'Áo/đỏ', image_id: await picture('front'), variations })

  const steps = []
  const { file } = await save('pictures', 'all.zip', {}, { onProgress: ({ done }) => steps.push(done) })
  const { FileIndex } = XLSX.CFB.read(readFileSync(file), { type: 'buffer' })
  const contents = FileIndex.filter(({ name }) => name.endsWith('.jpg')).map(({ name, content }) => [
    Buffer.from(name, 'latin1').toString(),
    Buffer.from(content).toString(),
  ])
  expect(Object.fromEntries(contents)).toEqual({
    'Áo đỏ.jpg': 'front',
    'A.jpg': 'of ../A',
    'a (2).jpg': 'of a',
    'CON_.jpg': 'of CON',
    'D.jpg': 'of D',
    'E.jpg': 'of E',
    'F.jpg': 'of F',
  })
  expect(steps).toEqual([6, 7])
  expect(existsSync(join(folder, 'none.zip'))).toBe(false)
})
