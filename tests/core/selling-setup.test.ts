import { describe, expect, test } from 'vitest'
import { DIALECTS, openTestShop } from '../support/shop'

describe.each(DIALECTS)('on %s', (dialect) => {
  test('a variation is taxed at its category’s rate, even 0, and else at the shop’s', async () => {
    const shop = await openTestShop(dialect)
    await shop.call('shop.updateSettings', { invoice_tax: 800 })
    for (const tax_rate of [1000, 0, null]) {
      const { id: category_id } = await shop.call('catalog.saveCategory', {
        name: `Nhóm ${tax_rate}`,
        tax_rate,
      })
      await shop.call('catalog.createProduct', { name: 'Áo', category_id, variations: [{ retail_price: 1 }] })
    }
    await shop.product('NONE')
    const variations = await shop.call('catalog.listVariations')
    expect(variations.map((variation) => variation.tax_rate)).toEqual([1000, 0, 800, 800])
  })

  test('prices may be in the shop’s other currencies only, and an edit that leaves them out keeps them', async () => {
    const shop = await openTestShop(dialect)
    const details = { currency_prices: { USD: 990 }, attributes: [{ name: 'Cỡ', value: 'M' }] }
    await expect(shop.product('AO', details)).rejects.toThrow('errors.notShopCurrency')
    await shop.refused('shop.updateSettings', { multiple_currency: [{ currency: 'VND', rate_micro: 1 }] })
    await shop.call('shop.updateSettings', {
      multiple_currency: [{ currency: 'usd', rate_micro: 25_400_000_000 }],
    })
    const id = await shop.product('AO', details)
    const { product_id } = await shop.variation(id)
    await shop.call('catalog.updateProduct', {
      id: product_id,
      revision: 1,
      name: 'Áo',
      variations: [{ id, retail_price: 5 }],
    })
    expect(await shop.variation(id)).toMatchObject(details)
  })

  test('staff are on shift by the shop’s clock, past midnight too', async () => {
    const shop = await openTestShop(dialect)
    const { id } = await shop.call('staff.save', { name: 'Ca đêm', permissions: ['ql_donhang'] })
    const onShiftAt = async (time) => {
      shop.now = Date.parse(`${time}+07:00`) - 1000
      return (await shop.call('staff.members')).filter((member) => member.is_on_shift).length
    }
    expect(await onShiftAt('2026-03-02T12:00:00')).toBe(2)
    await shop.call('staff.saveShift', {
      name: 'Đêm',
      starts_at: '22:00',
      ends_at: '06:00',
      weekdays: [1],
      user_ids: [id],
    })
    const counts = []
    for (const time of ['02T05:00', '02T21:59', '02T22:00', '03T05:59', '03T06:00', '03T22:00']) {
      counts.push(await onShiftAt(`2026-03-${time}:00`))
    }
    expect(counts).toEqual([0, 0, 1, 1, 0, 0])
  })

  test('system tags are hidden from choice, and a removed tag frees its name', async () => {
    const shop = await openTestShop(dialect)
    const { id } = await shop.call('tags.save', { name: 'Khách sỉ' })
    await shop.refused('tags.save', { name: 'KHÁCH SỈ' })
    const choosable = async () =>
      (await shop.call('tags.list')).filter((tag) => tag.is_choosable).map((tag) => tag.name)
    expect(await choosable()).toEqual(['Gấp', 'Khách sỉ'])
    await shop.call('tags.save', { id, name: 'Khách sỉ', is_removed: true })
    await shop.call('tags.save', { name: 'KHÁCH SỈ' })
    expect(await choosable()).toEqual(['Gấp', 'KHÁCH SỈ'])
  })
})
