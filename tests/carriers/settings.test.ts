import { carrierColumns } from '@core/carriers/choose'
import { CARRIER_CATALOGUE, FIRST_CUSTOM_CARRIER_ID, isVisibleTo } from '@shared/carriers/catalogue'
import { describe, expect, test } from 'vitest'
import { DIALECTS, openTestShop } from '../support/shop'

const GHN = 5
const HOME = { id: 'a shop', country_code: ['84'] }
const carrierOf = async (shop, id) => (await shop.call('carriers.list')).find((one) => one.partner_id === id)
const faultyField = (promise) => promise.catch((error) => Object.keys(error.failure.errors)[0])

test('the catalogue keeps the ids that other systems exchange', () => {
  const ids = CARRIER_CATALOGUE.map((carrier) => carrier.partner_id)
  const fixed = (keep) =>
    CARRIER_CATALOGUE.filter((one) => one.partner_id < 1000 && keep(one))
      .map((one) => one.partner_id)
      .sort((a, b) => a - b)
  expect(new Set(ids).size).toBe(ids.length)
  expect(Math.max(...ids)).toBeLessThan(FIRST_CUSTOM_CARRIER_ID)
  expect(fixed((one) => one.country_code === '84')).toEqual([
    0, 1, 2, 3, 5, 11, 15, 16, 17, 19, 32, 37, 39, 42, 56, 57, 61, 102,
  ])
  expect(fixed((one) => one.partner_name === 'J&T')).toEqual([10, 15, 23, 53, 60])
  expect(fixed((one) => one.kind === 'marketplace')).toEqual([86, 150])
  expect(fixed((one) => one.kind === 'fulfilment')).toEqual([
    96, 98, 99, 100, 101, 102, 103, 106, 131, 133, 137, 143, 144, 145, 146,
  ])
})

test('a carrier that lists shops is visible only to them', () => {
  const limited = { ...CARRIER_CATALOGUE[0], visible_to_shops: ['a', 'b'] }
  expect([isVisibleTo(limited, 'b'), isVisibleTo(limited, 'c')]).toEqual([true, false])
})

describe.each(DIALECTS)('carriers on %s', (dialect) => {
  test('those of other countries start hidden, and suggesting one shows it', async () => {
    const shop = await openTestShop(dialect)
    expect(await carrierOf(shop, 1018)).toBeUndefined()
    expect(await carrierOf(shop, GHN)).toMatchObject({ hide: false, suggest: false })
    expect(await carrierOf(shop, 139)).toMatchObject({ partner_name: 'HAL', hide: true })
    await shop.call('carriers.configure', { partner_id: 139, suggest: true, services: ['Xe tải', 'Xe tải'] })
    expect(await carrierOf(shop, 139)).toMatchObject({ hide: false, suggest: true, services: ['Xe tải'] })
    await shop.call('carriers.configure', { partner_id: 139, hide: true })
    expect(await carrierOf(shop, 139)).toMatchObject({ hide: true, suggest: false, services: ['Xe tải'] })
  })

  test('a removed custom carrier stays on its orders, and its id is never used again', async () => {
    const shop = await openTestShop(dialect)
    const own = { name: 'Nhà xe', color: '#112233' }
    const { partner_id } = await shop.call('carriers.saveCustom', own)
    for (const name of ['nhà xe', 'ghn'])
      expect((await shop.refused('carriers.saveCustom', { ...own, name })).errors).toHaveProperty('name')
    expect((await shop.refused('carriers.saveCustom', { ...own, color: 'red' })).errors).toHaveProperty(
      'color',
    )
    await shop.refused('carriers.saveCustom', { ...own, name: 'Khác', partner_id: GHN })
    const onOrder = await carrierColumns(shop.db, HOME, { partner_id })
    await shop.call('carriers.saveCustom', { ...own, partner_id, is_removed: true })
    expect(await faultyField(carrierColumns(shop.db, HOME, { partner_id }))).toBe('partner_id')
    expect(await carrierColumns(shop.db, HOME, { partner_id }, onOrder)).toMatchObject({
      carrier_name: 'Nhà xe',
    })
    expect(await shop.call('carriers.saveCustom', own)).toEqual({ partner_id: partner_id + 1 })
  })

  test('exactly one account is the default, and orders take it', async () => {
    const shop = await openTestShop(dialect)
    const save = async (fields) =>
      (await shop.call('carriers.saveAccount', { partner_id: GHN, ...fields })).id
    const choose = (choice) => carrierColumns(shop.db, HOME, { partner_id: GHN, ...choice })
    const defaults = async () =>
      (await carrierOf(shop, GHN)).accounts.filter((one) => one.is_default).map((one) => one.name)
    const north = await save({ name: 'Hà Nội' })
    await save({ name: 'Đà Nẵng' })
    expect(await defaults()).toEqual(['Hà Nội'])
    const south = await save({ name: 'Sài Gòn', is_default: true })
    expect(await choose({ service_partner: 'bulky' })).toEqual({
      partner_id: GHN,
      partner_account_id: south,
      service_partner: 'bulky',
      carrier_name: 'GHN',
    })
    await save({ id: south, name: 'Sài Gòn', is_default: true, is_removed: true })
    expect(await defaults()).toEqual(['Hà Nội'])
    expect(await faultyField(choose({ partner_account_id: south }))).toBe('partner_account_id')
    expect(await faultyField(choose({ partner_id: 0, partner_account_id: north }))).toBe('partner_account_id')
    expect(await faultyField(choose({ service_partner: 'instant' }))).toBe('service_partner')
    expect(await choose({ partner_id: 0 })).toMatchObject({ partner_id: 0, carrier_name: 'Snappy' })
  })
})
