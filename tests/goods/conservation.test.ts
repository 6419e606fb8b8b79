import { Refusal } from '@shared/failure'
import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { DIALECTS, openTestShop } from '../support/shop'

const STATUSES = {
  transfer: [4, 4, 1, 2],
  export: [4, 1, 2],
  factory_export: [0, 0, 1, 2],
  defect: [0, 0, 1, 2],
  consignment: [1, 1, 3, 2],
}
const GONE = { transfer: [4, 1], export: [4, 1], factory_export: [0, 1], defect: [0, 1], consignment: [1, 3] }

const steps = fc.array(
  fc.record({
    action: fc.constantFrom('save', 'save', 'move', 'count', 'count', 'find', 'buy'),
    kind: fc.constantFrom('transfer', ...Object.keys(STATUSES)),
    pick: fc.nat(11),
    quantity: fc.constantFrom(0.333, 1, 2, 5),
    cost: fc.integer({ min: 1, max: 99_999 }),
  }),
  { minLength: 25, maxLength: 40 },
)

const at = (list, index) => list[index % list.length]

async function toCommand(shop, { variation_id, places, ids }, { action, kind, pick, quantity, cost }) {
  const warehouse_id = at(places, pick)
  if (action === 'buy')
    return ['stock.adjust', { warehouse_id, lines: [{ variation_id, quantity: 3, unit_cost: cost }] }]
  if (action === 'save' || ids.length === 0) {
    const lines = [quantity, 2].map((pieces) => ({ variation_id, quantity: pieces }))
    const to_warehouse_id = kind === 'transfer' ? at(places, pick + 1) : null
    return [
      'goods.save',
      { kind, warehouse_id, to_warehouse_id, party: 'Hoa', lines, move_to: STATUSES[kind][0] },
    ]
  }
  const { id, revision, ...goods } = await shop.call('goods.get', { id: at(ids, pick) })
  if (action === 'move') return ['goods.move', { id, to: at(STATUSES[goods.kind], cost) }]
  const counted = { id, revision, lines: [{ id: at(goods.lines, cost).id, quantity }] }
  if (goods.kind !== 'transfer') return ['outgoing.takeBack', { ...counted, is_final: cost % 5 === 0 }]
  if (action === 'find') return ['transfers.findAtSource', counted]
  return ['transfers.receive', { ...counted, rest: ['lost', 'stayed'][cost % 5] }]
}

test.each(DIALECTS)(
  'on %s, every piece and đồng is in a warehouse or away on a document',
  async (dialect) => {
    const accepted = new Set()
    const property = fc.asyncProperty(steps, async (day) => {
      const shop = await openTestShop(dialect)
      const variation_id = await shop.product('DAM', { stock: 30, cost: 33_333 })
      await shop.call('stock.saveWarehouse', { name: 'Cửa hàng' })
      const places = (await shop.call('stock.listWarehouses')).map(({ id }) => id)
      const ids = []
      const expected = { quantity: 30, value: 999_990 }
      for (const step of day) {
        const [name, input] = await toCommand(shop, { variation_id, places, ids }, step)
        const result = await shop
          .call(name, input)
          .catch((error) => (error instanceof Refusal ? null : Promise.reject(error)))
        if (result === null) continue
        accepted.add(name)
        if (name === 'goods.save') ids.push(result.id)
        if (name !== 'stock.adjust') continue
        expected.quantity += 3
        expected.value += 3 * step.cost
      }
      const stock = await shop.db.selectFrom('variation_costs').selectAll().executeTakeFirst()
      const found = { quantity: stock.quantity_milli / 1000, value: stock.value }
      for (const id of ids) {
        const { kind, status, quantity, done } = await shop.call('goods.get', { id })
        if (!GONE[kind].includes(status)) continue
        found.quantity += quantity - done
        found.value += (await shop.call('outgoing.balance', { id })).value
      }
      expect(found).toEqual({ quantity: expect.closeTo(expected.quantity, 6), value: expected.value })
      expect(await shop.problems()).toEqual([])
      await shop.close()
    })
    await fc.assert(property, { seed: 2026, numRuns: dialect === 'sqlite' ? 10 : 4 })
    expect(accepted.size, 'kinds of command that were accepted').toBe(6)
  },
)
