import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { automationDay } from '../support/random-automations'
import { channelDay } from '../support/random-channels'
import { attempt, floorDay, goodsDays, OPENING_STOCK, stockShop, workday } from '../support/random-commands'
import { dockDay } from '../support/random-handovers'
import { comboDay, piecesIn } from '../support/random-offers'
import { partnerDay } from '../support/random-partners'
import { promotionDay } from '../support/random-promotions'
import { DIALECTS, openTestShop } from '../support/shop'
import { commandNames, commandsThatMovedStock, STOCK_COMMANDS } from '../support/stock-commands'
import { allGoods, expectLotsConserved, expectValueConserved, goodsEffect } from './goods-accounts'

const RESERVING = [0, 1, 8, 11]
const COUNTS = ['quantity', 'returned_quantity', 'received', 'damaged']
const GONE = [9, 2, 3, 16, 4, 15]
/** These move no stock themselves, but lead to those that do. */
const ALSO_EXERCISED = commandNames({
  handovers: 'open scan takeOff handOver complete cancel',
  orders: 'addPayment',
  purchases: 'reorder',
  returns: 'cancel refund',
  stocktaking: 'count add',
  unpacking: 'finish',
})
/** No piece costs more than 90,001 before charges, which add little. */
const HIGHEST_COST = 95_000

/** What must be on the shelf and sellable, counted from the documents and not from the ledger. */
async function countedStock(shop, variationId, adjusted, goods) {
  let onShelf = OPENING_STOCK + adjusted
  let reserved = 0
  const linesOf = (document) =>
    document.items.map((item) => {
      const each = piecesIn(shop, item.variation_id, variationId)
      return Object.fromEntries(COUNTS.map((count) => [count, each * item[count]]))
    })
  const claims = await shop.db.selectFrom('carrier_claims').selectAll().where('status', '=', 'open').execute()
  for (const order of await shop.call('orders.list')) {
    for (const line of linesOf(order)) {
      if (claims.some((claim) => claim.order_id === order.id)) onShelf -= line.quantity
      if (RESERVING.includes(order.status)) reserved += line.quantity
      if (GONE.includes(order.status)) onShelf -= line.quantity - line.returned_quantity
    }
  }
  for (const document of await shop.call('returns.list')) {
    for (const line of linesOf(document)) onShelf += line.received - line.damaged
  }
  expect(onShelf, 'more came back than left').toBeLessThan(OPENING_STOCK + adjusted + 1e-6)
  const recounts = await shop.db
    .selectFrom('count_tasks')
    .selectAll()
    .where('variation_id', '=', variationId)
    .execute()
  for (const task of recounts) onShelf += (task.counted_milli - task.expected_milli) / 1000
  const effect = goodsEffect(goods, variationId)
  onShelf += effect.onShelf
  // Materials are reserved in whole thousandths.
  return [
    expect.closeTo(onShelf, 6),
    expect.closeTo(onShelf - reserved - effect.reserved, effect.reserved ? 2 : 6),
  ]
}

/** Takes a refused parcel's damaged and swapped pieces off `adjusted`. Receiving a line by hand counts it anew. */
async function followWriteOffs(shop, [name, input], writtenOff, adjusted) {
  const line = (input.lines ?? input.items)[0]
  const sold = await shop.db
    .selectFrom('order_items')
    .select('variation_id')
    .where('id', '=', line.item_id)
    .executeTakeFirst()
  if (!sold) return
  const before = writtenOff.get(line.item_id) ?? 0
  const after = name === 'returns.grade' ? before + (line.damaged ?? 0) + (line.swapped ?? 0) : 0
  writtenOff.set(line.item_id, after)
  for (const id of Object.keys(adjusted))
    adjusted[id] -= (after - before) * piecesIn(shop, sold.variation_id, id)
}

/** The shop never gives back more than buyers paid: what is in its accounts, or what a carrier may hold. */
async function expectNoMoneyMadeUp(shop) {
  const total = (rows, field) => rows.reduce((sum, row) => sum + row[field], 0)
  const orders = await shop.call('orders.list')
  const sent = orders.filter(({ status }) => [2, 3, 4, 5, 15].includes(status))
  expect(total(await shop.call('money.balances'), 'balance') + total(sent, 'cod')).toBeGreaterThanOrEqual(0)
}

/** The page's index holds what the documents say now. */
async function expectFreshIndex(shop) {
  const { rows } = await shop.call('returns.page')
  const indexed = await shop.db.selectFrom('return_index').select(['id', 'refund_due']).execute()
  const parcels = (await shop.call('orders.list')).filter(({ status }) => [4, 5, 15].includes(status))
  expect(rows).toHaveLength(parcels.length + (await shop.call('returns.list')).length)
  for (const { id, refund_due } of rows) expect(indexed).toContainEqual({ id, refund_due })
}

/** A combo's line costs what its parts do. */
async function expectCombosCosted(shop) {
  const costs = await shop.db.selectFrom('line_costs').selectAll().execute()
  const parts = costs.filter(({ id }) => id.includes('/'))
  for (const [id, ofLine] of Map.groupBy(parts, (part) => part.id.split('/')[0])) {
    expect(costs.find((line) => line.id === id).cost).toBe(ofLine.reduce((sum, part) => sum + part.cost, 0))
  }
}

async function expectSoundAverages(shop) {
  for (const stock of await shop.db.selectFrom('variation_costs').selectAll().execute()) {
    expect(stock.unit_cost).toBeGreaterThanOrEqual(0)
    expect(stock.unit_cost).toBeLessThan(HIGHEST_COST)
    if (stock.quantity_milli === 0) expect(stock.value).toBe(0)
  }
}

test.each(DIALECTS)(
  'on %s, quantity and value are conserved and the ledgers balance after any sequence of commands',
  async (dialect) => {
    const accepted = new Set()
    const movers = new Set()
    const property = fc.asyncProperty(workday, async (steps) => {
      const shop = await openTestShop(dialect)
      const variations = await stockShop(shop)
      const adjusted = Object.fromEntries(variations.map((id) => [id, 0]))
      const writtenOff = new Map()
      for (const step of steps) {
        const [name, input] = (await attempt(shop, variations, step)) ?? []
        if (name) accepted.add(name)
        if (name === 'returns.grade' || name === 'returns.receiveParcel')
          await followWriteOffs(shop, [name, input], writtenOff, adjusted)
        if (name === 'stock.adjust') adjusted[input.lines[0].variation_id] += input.lines[0].quantity
        if (name) await expectSoundAverages(shop)
      }
      expect(await shop.problems()).toEqual([])
      await expectNoMoneyMadeUp(shop)
      if (dialect === 'sqlite') await expectFreshIndex(shop)
      const goods = await allGoods(shop)
      for (const id of variations)
        expect(await shop.stock(id)).toEqual(await countedStock(shop, id, adjusted[id], goods))
      await expectValueConserved(shop, goods)
      await expectLotsConserved(shop)
      await expectCombosCosted(shop)
      for (const name of await commandsThatMovedStock(shop.db)) movers.add(name)
      await shop.close()
    })
    const examples = [
      dockDay,
      comboDay,
      ...goodsDays,
      floorDay,
      partnerDay,
      automationDay,
      promotionDay,
      channelDay,
    ].map((day) => [day])
    await fc.assert(property, {
      seed: 2026,
      examples,
      numRuns: dialect === 'sqlite' ? 31 : 12,
      endOnFailure: true,
    })
    // PostgreSQL runs only the first of the same days.
    if (dialect !== 'sqlite') return
    expect([...movers].sort(), 'commands that were seen to move stock').toEqual(STOCK_COMMANDS.toSorted())
    expect(
      ALSO_EXERCISED.filter((name) => !accepted.has(name)),
      'commands that were never accepted',
    ).toEqual([])
  },
)
