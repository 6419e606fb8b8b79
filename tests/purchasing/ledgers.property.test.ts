import { Refusal } from '@shared/failure'
import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { buyingDays, returnDay, toPurchaseCommand } from '../support/random-purchases'
import { DIALECTS, openTestShop } from '../support/shop'

const total = (rows, figure) => rows.reduce((sum, row) => sum + figure(row), 0)

async function documents(shop, kind, statuses) {
  const { rows } = await shop.call('goods.page', { kind })
  return Promise.all(
    rows.filter(({ status }) => statuses.includes(status)).map(({ id }) => shop.call('goods.get', { id })),
  )
}

test.each(DIALECTS)('on %s, buying conserves quantity and value, and no average strays', async (dialect) => {
  const accepted = new Set()
  const property = fc.asyncProperty(buyingDays, async (steps) => {
    const shop = await openTestShop(dialect)
    const variations = [
      await shop.product('A', { cost: 60_001, stock: 2 }),
      await shop.product('B', { cost: 70_001, stock: 2, allow_oversell: true }),
    ]
    for (const step of steps) {
      const command = await toPurchaseCommand(shop, variations, step)
      if (!command) continue
      await shop.call(...command).then(
        () => accepted.add(command[0]),
        (error) => expect(error).toBeInstanceOf(Refusal),
      )
      for (const stock of await shop.db.selectFrom('variation_costs').selectAll().execute()) {
        // Prices run from 50,000 to 90,000; charges move a piece by at most 2,000, and rounding a crumb by a little more.
        expect(stock.unit_cost).toBeGreaterThan(46_000)
        expect(stock.unit_cost).toBeLessThan(94_000)
        if (stock.quantity_milli === 0) expect(stock.value).toBe(0)
      }
    }
    expect(await shop.problems()).toEqual([])

    const bought = await documents(shop, 'purchase', [8, 1])
    const sentBack = await documents(shop, 'supplier_return', [1])
    const sold = (await shop.call('orders.list')).filter(({ status }) => status !== 5)
    for (const id of variations) {
      const of = (lines, figure) => total(lines, (line) => (line.variation_id === id ? line[figure] : 0))
      const expected =
        2 +
        total(bought, ({ lines }) => of(lines, 'done')) -
        total(sentBack, ({ lines }) => of(lines, 'quantity')) -
        total(sold, ({ items }) => of(items, 'quantity'))
      expect((await shop.stock(id))[0]).toBeCloseTo(expected, 6)
    }

    const entries = await shop.db.selectFrom('cost_entries').selectAll().execute()
    const costed = ({ lines }) =>
      total(entries, (entry) => (lines.some(({ id }) => id === entry.line_id) ? entry.value : 0))
    for (const purchase of bought.filter(({ status }) => status === 1)) {
      expect(costed(purchase)).toBe((await shop.call('purchases.details', { id: purchase.id })).bill.total)
    }
    for (const kind of ['purchase', 'supplier_return']) {
      for (const cancelled of await documents(shop, kind, [2])) expect(costed(cancelled)).toBe(0)
    }
    await shop.close()
  })
  await fc.assert(property, { seed: 2026, examples: [[returnDay]], numRuns: dialect === 'sqlite' ? 14 : 4 })
  expect([...accepted].filter((name) => name.startsWith('purchases.')).sort()).toEqual(
    ['receive', 'reorder', 'sendBack', 'setBill'].map((name) => `purchases.${name}`),
  )
})
