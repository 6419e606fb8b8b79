import { describe, expect, test } from 'vitest'
import { openBuyingShop } from '../support/buying'
import { DIALECTS } from '../support/shop'

const freight = (amount) => [{ kind: 'freight', amount }]

describe.each(DIALECTS)('the cost of bought goods on %s', (dialect) => {
  async function tenAndTen() {
    const shop = await openBuyingShop(dialect)
    const dress = await shop.product('DAM', { stock: 10, cost: 100_000, allow_oversell: true })
    return { shop, dress, ...(await shop.buy([[dress, 10, 200_000]])) }
  }

  test('takes the receipt’s price at or below zero, and posts the rest as a correction', async () => {
    const shop = await openBuyingShop(dialect)
    const dress = await shop.product('DAM', { allow_oversell: true })
    const order = await shop.sell(dress, 4)
    await shop.buy([[dress, 3, 80_000]])
    expect(await shop.worth(dress)).toEqual([-1, -80_000, 80_000])
    expect(await shop.corrections(dress)).toBe(-320_000)
    await shop.buy([[dress, 1, 90_000]])
    expect(await shop.worth(dress)).toEqual([0, 0, 90_000])
    expect(await shop.costOf(order)).toBe(0)
    expect(await shop.problems()).toEqual([])
  })

  test('gives the last piece out the value that remains', async () => {
    const shop = await openBuyingShop(dialect)
    const dress = await shop.product('DAM')
    const { id } = await shop.buy([[dress, 3, 33_333]])
    await shop.call('purchases.setBill', { id, charges: freight(1) })
    const costs = []
    for (const _piece of [1, 2, 3]) costs.push(await shop.costOf(await shop.sell(dress, 1)))
    expect(costs).toEqual([33_333, 33_334, 33_333])
    expect((await shop.worth(dress)).slice(0, 2)).toEqual([0, 0])
  })

  test('shares a late bill between what is left and what was sold, whose cost stays', async () => {
    const { shop, dress, id } = await tenAndTen()
    const order = await shop.sell(dress, 5)
    await shop.call('purchases.setBill', { id, charges: freight(300_000) })
    expect(await shop.worth(dress)).toEqual([15, 2_475_000, 165_000])
    expect(await shop.corrections(dress)).toBe(-75_000)
    expect(await shop.costOf(order)).toBe(750_000)
    await shop.call('purchases.setBill', { id, charges: [] })
    expect(await shop.worth(dress)).toEqual([15, 2_250_000, 150_000])
    expect(await shop.corrections(dress)).toBe(0)
  })

  test('puts none of a late bill on goods bought after its own were sold', async () => {
    const { shop, dress, id } = await tenAndTen()
    await shop.sell(dress, 20)
    await shop.buy([[dress, 1, 120_000]])
    await shop.call('purchases.setBill', { id, charges: freight(300_000) })
    expect(await shop.worth(dress)).toEqual([1, 120_000, 120_000])
    expect(await shop.corrections(dress)).toBe(-300_000)
  })

  test('follows goods that left and came back before the bill', async () => {
    const { shop, dress, id } = await tenAndTen()
    await shop.move(await shop.sell(dress, 20), 4, 5)
    const { id: to_warehouse_id } = await shop.call('stock.saveWarehouse', { name: 'Kho 2' })
    const lines = [{ variation_id: dress, quantity: 20 }]
    await shop.call('goods.save', { kind: 'transfer', to_warehouse_id, lines, move_to: 1 })
    await shop.call('purchases.setBill', { id, charges: freight(300_000) })
    expect(await shop.worth(dress)).toEqual([20, 3_300_000, 165_000])
  })

  test('returns, on cancelling, to what it would have been without the purchase', async () => {
    const { shop, dress, id } = await tenAndTen()
    await shop.sell(dress, 5)
    const later = await shop.buy([[dress, 5, 130_000]])
    await shop.call('purchases.setBill', { id, charges: freight(300_000) })
    await shop.call('goods.move', { id, to: 2 })
    expect(await shop.worth(dress)).toEqual([10, 1_150_000, 115_000])
    await shop.call('goods.move', { id: later.id, to: 2 })
    expect(await shop.worth(dress)).toEqual([5, 500_000, 100_000])
    expect(await shop.corrections(dress)).toBe(250_000)
    expect(await shop.problems()).toEqual([])
  })

  test('forgets a mistaken price on an empty shelf, and keeps a cost that was set since', async () => {
    const shop = await openBuyingShop(dialect)
    const dress = await shop.product('DAM', { cost: 70_000 })
    await shop.call('goods.move', { id: (await shop.buy([[dress, 2, 7_000_000]])).id, to: 2 })
    expect(await shop.worth(dress)).toEqual([0, 0, 70_000])
    await shop.buy([[dress, 1, 70_000]])
    const { id } = await shop.buy([[dress, 2, 100_000]])
    await shop.call('stock.setCost', { variation_id: dress, unit_cost: 80_000 })
    await shop.call('goods.move', { id, to: 2 })
    expect(await shop.worth(dress)).toEqual([1, 80_000, 80_000])
  })

  test('does not explode when a return to the supplier leaves one piece', async () => {
    const { shop, dress, id, lineIds } = await tenAndTen()
    await shop.sell(dress, 10)
    const sent = await shop.call('purchases.sendBack', { id, lines: [{ id: lineIds[0], quantity: 9 }] })
    // Ten at 100,000 and one at 200,000 were kept.
    expect(await shop.worth(dress)).toEqual([1, 109_091, 109_091])
    expect(await shop.corrections(dress)).toBe(109_091 - (1_500_000 - 1_800_000))
    await shop.call('goods.move', { id: sent.id, to: 2 })
    expect(await shop.worth(dress)).toEqual([10, 1_500_000, 150_000])
    expect(await shop.corrections(dress)).toBe(0)
  })
})
