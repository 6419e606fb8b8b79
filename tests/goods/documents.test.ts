import { describe, expect, test } from 'vitest'
import { DIALECTS, openTestShop } from '../support/shop'

describe.each(DIALECTS)('a goods document on %s', (dialect) => {
  async function shopWithExport(quantity) {
    const shop = await openTestShop(dialect)
    const dress = await shop.product('DAM', { stock: 10, cost: 100_000 })
    const { id } = await shop.call('goods.save', {
      kind: 'export',
      lines: [{ variation_id: dress, quantity }],
    })
    return { shop, dress, id }
  }

  test('moves stock once, and gives it back at the cost that it left with', async () => {
    const { shop, dress, id } = await shopWithExport(4)
    expect(await shop.stock(dress)).toEqual([10, 10])
    for (const to of [4, 4, 1]) await shop.call('goods.move', { id, to })
    expect(await shop.stock(dress)).toEqual([6, 6])
    await shop.call('stock.adjust', { lines: [{ variation_id: dress, quantity: 10, unit_cost: 200_000 }] })
    await shop.call('goods.move', { id, to: 2 })
    expect(await shop.variation(dress)).toMatchObject({ actual_remain_quantity: 20, average_cost: 150_000 })
    expect(await shop.refused('goods.move', { id, to: 1 })).toMatchObject({
      message_code: 'goods.errors.cannotMove',
    })
    expect(await shop.problems()).toEqual([])
  })

  test('cannot take what orders have reserved', async () => {
    const { shop, dress, id } = await shopWithExport(4)
    await shop.order([[dress, 7]])
    expect(await shop.refused('goods.move', { id, to: 1 })).toMatchObject({
      message_code: 'goods.errors.notEnough',
      params: { wanted: 4, available: 3 },
    })
    expect(await shop.call('goods.get', { id })).toMatchObject({ status: 0, revision: 1 })
  })

  test('is edited only from its newest revision, and only until its goods leave', async () => {
    const { shop, dress, id } = await shopWithExport(4)
    const [line] = (await shop.call('goods.get', { id })).lines
    const edit = (revision) => ({
      kind: 'export',
      of: { id, revision },
      lines: [{ id: line.id, variation_id: dress, quantity: 2.5 }],
      move_to: 1,
    })
    expect(await shop.refused('goods.save', edit(0))).toMatchObject({ message_code: 'goods.errors.changed' })
    await shop.call('goods.save', edit(1))
    expect(await shop.stock(dress)).toEqual([7.5, 7.5])
    expect(await shop.refused('goods.save', edit(3))).toMatchObject({
      message_code: 'goods.errors.notEditable',
    })
    await shop.call('goods.addNote', { id, text: 'Tặng khách' })
    expect(await shop.call('goods.notes', { id })).toMatchObject([
      { note_group: 'export', note: 'Tặng khách' },
      { note_group: 'export', status: 1 },
      { note_group: 'edit', changes: [{ name: 'DAM', from: 4, to: 2.5 }] },
      { note_group: 'export', status: 0 },
    ])
  })

  test('is closed to a user without the permission of its kind', async () => {
    const { shop, id } = await shopWithExport(1)
    const { id: user_id } = await shop.call('staff.save', { name: 'Lan', permissions: ['ql_donhang'] })
    for (const [name, input] of [
      ['goods.get', { id }],
      ['goods.move', { id, to: 1 }],
      ['goods.page', { kind: 'export' }],
    ]) {
      expect(await shop.refused(name, input, { user_id })).toMatchObject({ permission: 'ql_nhaphang' })
    }
  })
})
