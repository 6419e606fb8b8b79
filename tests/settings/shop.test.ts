import { coreEntries } from '@core/registry'
import { MODULE_IDS, MODULE_NAMES, MODULES, moduleOfPath } from '@shared/modules'
import { createTranslator } from '@shared/translator'
import { describe, expect, test } from 'vitest'
import { DIALECTS, openTestShop } from '../support/shop'
import { addStation, openAuthority, sale, settle } from '../sync/network'

const AFTERNOON = Date.parse('2026-03-04T08:05:00Z')

test.each([
  ['DD/MM/YYYY', 'HH:mm', '04/03/2026 15:05', '31/12/2026'],
  ['MM/DD/YYYY', 'h:mm A', '03/04/2026 3:05 PM', '12/31/2026'],
  ['YYYY-MM-DD', 'HH:mm', '2026-03-04 15:05', '2026-12-31'],
])('days are written, asked for and read as %s', async (format_date, format_time, written, sample) => {
  const shop = await openTestShop()
  await shop.call('shop.update', { format_date, format_time })
  const { t, dateTime, parseDay } = createTranslator('en', (await shop.call('shop.current')).shop)
  expect(dateTime(AFTERNOON)).toBe(written)
  expect(parseDay(written.slice(0, 10))).toBe('2026-03-04')
  expect(t('cashbook.dayInvalid')).toContain(sample)
  expect(t('cashbook.errors.periodClosed', { day: '31/12/2026' })).toContain(sample)
})

describe.each(DIALECTS)('on %s', (dialect) => {
  test('a further country’s phones are recognised, and the home country stays', async () => {
    const shop = await openTestShop(dialect)
    const shirt = await shop.product('AO', { stock: 5 })
    await shop.call('shop.update', { country_code: ['84', '66'] })
    const id = await shop.order([[shirt, 1]], { bill_phone_number: '+66812345678' })
    expect((await shop.getOrder(id)).bill_phone_number).toBe('0812345678')
    expect((await shop.refused('shop.update', { country_code: ['66'] })).errors).toHaveProperty(
      'country_code',
    )
  })

  test('a page’s new orders get its tags, and settings of other programs come back as they were', async () => {
    const shop = await openTestShop(dialect)
    const shirt = await shop.product('AO', { stock: 5 })
    const { id: tag } = await shop.call('tags.save', { name: 'Live' })
    const foreign = {
      type: 3,
      promote_partners: [5, 15],
      sync_storecake: true,
      type_change_retail_price: 'up',
    }
    await shop.call('shop.updateSettings', {
      ...foreign,
      page_tags: [{ source: -9, page_id: 'may', tag_ids: [tag] }],
    })
    const tagsOf = async (account) =>
      (await shop.getOrder(await shop.order([[shirt, 1]], { source: -9, account }))).tag_ids
    expect([await tagsOf('may'), await tagsOf('other')]).toEqual([[tag], []])
    expect(await shop.call('shop.settings')).toMatchObject(foreign)
  })

  test('a module that is off refuses its commands, and keeps its records', async () => {
    const shop = await openTestShop(dialect)
    const variation_id = await shop.product('AO')
    const purchase = { kind: 'purchase', lines: [{ variation_id, quantity: 4 }] }
    const { id } = await shop.call('goods.save', purchase)
    await shop.call('shop.setModule', { id: MODULES.purchasing.id, is_active: false })
    expect((await shop.call('shop.current')).shop.active_module).toEqual(
      MODULE_IDS.filter((one) => one !== 2),
    )

    const sources = [{ path: 'purchases.xlsx', digest: '' }]
    for (const [name, input] of [
      ['goods.save', purchase],
      ['goods.move', { id, to: 1 }],
      ['suppliers.save', { name: 'Xưởng' }],
      ['importLog.begin', { kind: 'purchases', origin: 'screen', sources }],
    ]) {
      expect(await shop.refused(name, input)).toMatchObject({
        message_code: 'settings.modules.isOff',
        params: { name: 'Nhập hàng' },
      })
    }
    await shop.call('shop.setModule', { id: MODULES.purchasing.id, is_active: true })
    await shop.call('goods.move', { id, to: 1 })
    expect(await shop.stock(variation_id)).toEqual([4, 4])
  })
})

test('every command that a module names exists, and its pages are found below their paths', () => {
  const names = coreEntries.map(({ name }) => `${name}.`)
  const listed = MODULE_NAMES.flatMap((module) => MODULES[module].commands ?? [])
  expect(listed.filter((start) => !names.some((name) => name.startsWith(`${start}.`)))).toEqual([])
  const paths = ['/shop/sale-channel/shifts', '/shop/product/purchase/:id', '/shop/product/management']
  expect(paths.map(moduleOfPath)).toEqual(['counter', 'purchasing', undefined])
})

test('a sale made offline before the counter was turned off is still booked', async () => {
  const main = await openAuthority('sqlite')
  const shirt = await main.product('AO', { stock: 5 })
  const counter = await addStation(main)
  await counter.call('counter.sell', sale(shirt))
  await main.call('shop.setModule', { id: MODULES.counter.id, is_active: false })
  await settle(main, [counter])
  expect(await main.stock(shirt)).toEqual([4, 4])
  expect((await counter.refused('counter.sell', sale(shirt))).message_code).toBe('settings.modules.isOff')
})
