import { describe, expect, test } from 'vitest'
import { DIALECTS, openTestShop } from '../support/shop'

async function open(dialect) {
  const shop = await openTestShop(dialect)
  const cloth = await shop.product('VAI', { cost: 33_333, stock: 30 })
  const button = await shop.product('CUC', { cost: 501, stock: 100 })
  const shirt = await shop.product('AO', { cost: 100_000, stock: 2 })
  const items = [
    { variation_id: cloth, quantity: 1.5 },
    { variation_id: button, quantity: 4 },
  ]
  await shop.call('production.saveBill', { variation_id: shirt, items, labour: 20_000 })
  const order = async (quantity, move_to = undefined) =>
    (
      await shop.call('goods.save', {
        kind: 'production',
        lines: [{ variation_id: shirt, quantity }],
        move_to,
      })
    ).id
  async function output(id, quantity, clothUsed = undefined, is_final = false) {
    const [part] = (await shop.call('production.detail', { id })).plan
    const used = clothUsed === undefined ? {} : { [part.id]: clothUsed }
    return shop.call('production.output', { id, lines: [{ id: part.line_id, quantity, used }], is_final })
  }
  const value = async (id) =>
    (await shop.db.selectFrom('variation_costs').selectAll().where('id', '=', id).executeTakeFirst()).value
  const why = async (name, input) => (await shop.refused(name, input)).message_code
  const sell = (quantity) => shop.order([[shirt, quantity]], { status: 3, received_at_shop: true })
  return { shop, cloth, button, shirt, items, order, output, value, why, sell }
}

describe.each(DIALECTS)('production on %s', (dialect) => {
  test('reserves, yields in parts at the cost of what was used, and is reversed whole', async () => {
    const { shop, cloth, button, shirt, order, output, value } = await open(dialect)
    const id = await order(10, 1)
    expect([await shop.stock(cloth), await shop.stock(button)]).toEqual([
      [30, 15],
      [100, 60],
    ])
    await shop.call('production.saveBill', {
      variation_id: shirt,
      revision: 1,
      items: [{ variation_id: cloth, quantity: 9 }],
    })
    await shop.call('production.addCost', { id, name: 'Điện', amount: 50_001 })

    expect((await output(id, 4, 7)).status).toBe(2)
    expect([await shop.stock(cloth), await shop.stock(shirt)]).toEqual([
      [23, 14],
      [6, 6],
    ])
    // 7 × 33,333 + 16 × 501 + 4 × 20,000 + four tenths of 50,001
    expect(await value(shirt)).toBe(200_000 + 233_331 + 8016 + 80_000 + 20_000)
    expect((await shop.call('production.detail', { id })).materials[0]).toMatchObject({
      planned: 15,
      expected: 6,
      used: 7,
      reserved: 9,
    })

    expect((await output(id, 4, undefined, true)).status).toBe(3)
    const { cost_id } = await shop.call('production.addCost', { id, name: 'Nhầm', amount: 7 })
    const total = 13 * 33_333 + 32 * 501 + 160_000 + 50_001
    expect(await value(shirt)).toBe(200_000 + total + 7)
    await shop.call('production.removeCost', { id, cost_id })
    expect((await shop.call('production.detail', { id })).costs).toMatchObject({ total, labour: 160_000 })
    expect(await shop.stock(cloth)).toEqual([17, 17])

    await shop.call('goods.move', { id, to: 7 })
    expect([await value(cloth), await value(button), await value(shirt)]).toEqual([999_990, 50_100, 200_000])
    expect([await shop.stock(cloth), await shop.stock(shirt)]).toEqual([
      [30, 30],
      [2, 2],
    ])
    expect(await shop.problems()).toEqual([])
  })

  test('shows a shortage, and refuses what the warehouse cannot give or take back', async () => {
    const { shop, cloth, order, output, why, sell } = await open(dialect)
    const big = await order(22)
    expect((await shop.call('production.detail', { id: big })).materials).toMatchObject([
      { short: 3 },
      { short: 0 },
    ])
    expect(await why('goods.move', { id: big, to: 1 })).toBe('goods.errors.notEnough')
    expect(await why('production.output', { id: big, lines: [] })).toBe('production.errors.notRunning')
    const id = await order(4, 1)
    expect(await why('production.output', { id, lines: [], is_final: true })).toBe(
      'production.errors.nothingMade',
    )
    await expect(output(id, 1, 26)).rejects.toThrow('goods.errors.notEnough')
    await output(id, 2)
    await shop.call('stock.adjust', { lines: [{ variation_id: cloth, quantity: -26 }] })
    await expect(output(id, 2)).rejects.toThrow('errors.moreThanOnShelf')
    await sell(3)
    expect(await why('goods.move', { id, to: 7 })).toBe('goods.errors.movedOn')
  })

  test('a bill has no cycles, and its costs stay with those who may see them', async () => {
    const { shop, cloth, shirt, items, order, why } = await open(dialect)
    const set = await shop.product('BO')
    const bill = (variation_id, material) => ({
      variation_id,
      items: [{ variation_id: material, quantity: 1 }],
    })
    expect(
      await why('goods.save', {
        kind: 'production',
        lines: [{ variation_id: set, quantity: 1 }],
        move_to: 1,
      }),
    ).toBe('production.errors.noBill')
    await shop.call('production.saveBill', bill(set, shirt))
    for (const material of [cloth, shirt, set])
      expect(await why('production.saveBill', bill(cloth, material))).toBe('production.errors.cycle')
    expect(await why('production.saveBill', { variation_id: shirt, items })).toBe(
      'production.errors.billChanged',
    )
    await shop.call('production.removeBill', { variation_id: set })
    expect((await shop.call('production.bills', { search: 'cuc' })).rows).toMatchObject([
      { can_make: 20, estimate: 72_004 },
    ])
    const { id: user_id } = await shop.call('staff.save', {
      name: 'Lan',
      permissions: ['ql_nhaphang', 'ql_production_orders', 'ql_npl'],
    })
    expect((await shop.call('production.bills', {}, { user_id })).rows).toMatchObject([
      { labour: null, estimate: null },
    ])
    expect((await shop.call('production.detail', { id: await order(1) }, { user_id })).costs).toBeNull()
  })
})
