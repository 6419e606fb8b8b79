import { openGate } from '@main/accounts/gate'
import { mergeShop } from '@main/shops/merge'
import { describe, expect, test } from 'vitest'
import { DIALECTS, openTestShop } from '../support/shop'
import { openHost, outcome } from './host'

const PICTURE = { media_type: 'image/png', base64: 'iVBORw0KGgo=' }

const gateOf = (shop) => openGate({ call: shop.call, subscribe: () => () => {} })
const merge = (from, into, more = {}) =>
  mergeShop({ gate: gateOf(from), login: {}, into: into.call, isPreview: false, ...more })
const rows = (shop, table) => shop.db.selectFrom(table).selectAll().orderBy('id').execute()
const counts = ({ products, variations, customers }) =>
  [products, variations, customers].map(({ created, matched }) => [created, matched])

async function fillBranch(branch) {
  const make = async (name, variations, more = {}) =>
    (await branch.call('catalog.createProduct', { name, variations, ...more })).variation_ids
  const clothes = (await branch.call('catalog.saveCategory', { name: 'Quần áo' })).id
  const [shirt] = await make('Áo thun', [
    { name: 'M', custom_id: 'ao-m', retail_price: 120_000 },
    { name: 'L', custom_id: 'AO-L', retail_price: 125_000, cost: 60_000, opening_stock: [{ quantity: 7 }] },
  ])
  const units = [{ name: 'Thùng', quantity: 24, barcode: 'BOX-NON' }]
  const [hat] = await make(
    'Nón lá',
    [{ custom_id: 'NON', barcode: '8930001112223', retail_price: 50_000, units }],
    {
      category_id: (await branch.call('catalog.saveCategory', { name: 'Nón', parent_id: clothes })).id,
      brand_id: (await branch.call('catalog.saveTerm', { list: 'brands', name: 'Huế' })).id,
      image_id: (await branch.call('catalog.addImage', PICTURE)).id,
    },
  )
  await make('Gói quà', [{ retail_price: 5000 }], { kind: 'service' })
  const parts = [
    { variation_id: shirt, quantity: 2 },
    { variation_id: hat, quantity: 1 },
  ]
  await branch.call('combos.save', { name: 'Bộ đi biển', custom_id: 'BO', retail_price: 250_000, parts })
  await branch.call('customers.create', {
    name: 'Hoa (chi nhánh)',
    phones: ['0987000111', '+84 912 345 678'],
  })
  await branch.call('customers.create', { name: 'Khách không số', custom_ids: ['KH1'] })
  const addresses = [{ full_address: '12 Lê Lợi, Huế' }]
  const { id } = await branch.call('customers.create', { name: 'Tâm', phones: ['0905111222'], addresses })
  await branch.call('customers.block', { id, reason: 'Bom hàng' })
}

describe.each(DIALECTS)('into a shop on %s', (dialect) => {
  test('a merge adds what its preview said, changes nothing that is there, and makes no doubles', async () => {
    const branch = await openTestShop('sqlite', { settings: { name: 'Chi nhánh' } })
    await fillBranch(branch)
    const shop = await openTestShop(dialect)
    const shirt = await shop.product('AO-M', { name: 'Áo phông', price: 110_000, stock: 3 })
    await shop.product('SUA', { barcode: '8930001112223' })
    await shop.call('catalog.saveCategory', { name: 'quần áo' })
    await shop.call('customers.create', { name: 'Hoa', phones: ['0912345678'], custom_ids: ['KH1'] })

    const logged = (await rows(shop, 'command_log')).length
    const preview = await merge(branch, shop, { isPreview: true })
    expect(await rows(shop, 'command_log')).toHaveLength(logged)
    expect(counts(preview)).toEqual([
      [3, 1],
      [4, 1],
      [2, 1],
    ])
    expect(preview.findings).toEqual([
      { kind: 'otherPrice', name: 'Áo thun · M', sku: 'ao-m', here: 110_000, there: 120_000 },
      { kind: 'barcodeTaken', name: 'Nón lá', sku: 'NON', barcode: '8930001112223' },
    ])
    expect(await merge(branch, shop)).toEqual(preview)

    const variations = await shop.call('catalog.listVariations', { limit: 100 })
    const listed = variations.map((one) => [one.product_name, one.custom_id, one.retail_price, one.barcode])
    expect(listed.sort()).toEqual(
      [
        ['Áo phông', 'AO-M', 110_000, null],
        ['Áo phông', 'AO-L', 125_000, null],
        ['SUA', 'SUA', 100_000, '8930001112223'],
        ['Nón lá', 'NON', 50_000, null],
        ['Gói quà', null, 5000, null],
        ['Bộ đi biển', 'BO', 250_000, null],
      ].sort(),
    )
    const idOf = (sku) => variations.find(({ custom_id }) => custom_id === sku).id
    expect([await shop.stock(shirt), await shop.stock(idOf('AO-L'))]).toEqual([
      [3, 3],
      [0, 0],
    ])
    const parts = (await rows(shop, 'combo_parts')).map((part) => [part.variation_id, part.quantity_milli])
    expect(Object.fromEntries(parts)).toEqual({ [shirt]: 2000, [idOf('NON')]: 1000 })
    expect(await rows(shop, 'unit_barcodes')).toMatchObject([
      { variation_id: idOf('NON'), quantity_milli: 24_000 },
    ])
    const [own, below, ...others] = await rows(shop, 'categories')
    expect([own.name, below.name, below.parent_id, others]).toEqual(['quần áo', 'Nón', own.id, []])
    const hat = (await rows(shop, 'products')).find(({ name }) => name === 'Nón lá')
    expect([hat.category_id, hat.brand_id]).toEqual([below.id, (await rows(shop, 'brands'))[0].id])
    expect(await shop.call('catalog.image', { id: hat.image_id })).toMatchObject(PICTURE)
    const customers = (await rows(shop, 'customers')).map((one) => [
      one.name,
      one.phone,
      one.custom_id,
      one.full_address,
      one.block_reason,
    ])
    expect(customers.sort()).toEqual([
      ['Hoa', '0912345678', 'KH1', '', ''],
      ['Khách không số', null, null, '', ''],
      ['Tâm', '0905111222', null, '12 Lê Lợi, Huế', 'Bom hàng'],
    ])
    expect(await shop.problems()).toEqual([])

    expect(counts(await merge(branch, shop))).toEqual([
      [0, 4],
      [0, 5],
      [0, 3],
    ])
    expect(counts(await merge(shop, branch)), 'only the milk is new the other way').toEqual([
      [1, 4],
      [1, 5],
      [0, 3],
    ])
  })
})

test('a merge that was stopped is completed by running it again', async () => {
  const [branch, shop] = [await openTestShop(), await openTestShop()]
  for (let number = 0; number < 60; number++) await branch.product(`SKU-${number}`)
  const stop = new AbortController()
  await expect(
    merge(branch, shop, { signal: stop.signal, progress: ({ done }) => done > 0 && stop.abort() }),
  ).rejects.toThrow()
  expect((await merge(branch, shop)).products).toEqual({ created: 10, matched: 50 })
  expect(new Set((await rows(shop, 'products')).map(({ display_id }) => display_id)).size).toBe(60)
})

test('other money, the same shop and a missing permission or password are refused', async () => {
  const shop = await openTestShop()
  const thai = await openTestShop('sqlite', { settings: { country: '66' } })
  const finer = await openTestShop('sqlite', { settings: { two_decimals: true } })
  expect(await outcome(merge(thai, shop))).toBe('shops.merge.otherCurrency')
  expect(await outcome(merge(finer, shop))).toBe('shops.merge.otherDecimals')
  expect(await outcome(merge(shop, shop))).toBe('shops.merge.sameShop')

  const branch = openHost()
  await branch.call('shop.create', { language: 'en' })
  const clerk = { name: 'Lan', permissions: ['ql_sanpham', 'ql_khachhang'] }
  const user_id = (await shop.call('staff.save', clerk)).id
  const asClerk = { into: (name, input) => shop.call(name, input, { user_id }) }
  expect(await outcome(merge(branch, shop, asClerk))).toBe('ql_gopshop')
  await branch.call('staff.save', clerk)
  expect(await outcome(merge(branch, shop, { login: { user: 'Lan' } }))).toBe('shops.merge.notAllowedThere')

  const password = 'the branch’s own'
  await branch.call('accounts.setPassword', {
    user_id: (await branch.call('shop.current')).user.id,
    password,
  })
  const withLogin = (login) => outcome(merge(branch, shop, { login }))
  expect(await withLogin({})).toBe('shops.merge.passwordNeeded')
  expect(await withLogin({ user: 'Owner', password: 'wrong' })).toBe('accounts.wrong.password')
  expect(await withLogin({ user: 'Owner', password })).toBe('done')
})
