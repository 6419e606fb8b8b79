import * as fc from 'fast-check'

const pick = fc.nat(1000)
const KINDS = [
  'buy',
  'buy',
  'receive',
  'receive',
  'bill',
  'sendBack',
  'cancel',
  'unsend',
  'reorder',
  'sell',
  'sell',
  'refuse',
]

const step = fc.record({
  kind: fc.constantFrom(...KINDS),
  document: pick,
  line: pick,
  quantity: fc.constantFrom(1, 1, 2, 3, 0.5, 1.333),
  price: fc.integer({ min: 50_000, max: 90_000 }),
})

/** Buying in parts, late bills, returns and cancellations, between sales that may oversell. */
export const buyingDays = fc.array(step, { minLength: 30, maxLength: 45 })

/** Steps that other purchases would nearly always refuse choose among those in these statuses. */
const SUITS = { receive: [-1, 0, 8], sendBack: [8, 1] }

/** Reaches each step that few random days do: the goods must be there, and not yet sold. */
export const returnDay = ['buy', 'receive', 'sendBack', 'bill', 'unsend', 'cancel'].map((kind) => ({
  kind,
  document: 2,
  line: 1,
  quantity: 0.5,
  price: 80_000,
}))

const at = (list, index) => list[index % list.length]

export async function toPurchaseCommand(shop, variations, { kind, document, line, quantity, price }) {
  const variation_id = at(variations, line)
  if (kind === 'sell') return ['orders.create', { items: [{ variation_id, quantity }], status: 2 }]
  if (kind === 'reorder')
    return ['purchases.reorder', { lines: [{ variation_id, quantity, supplier_id: null }] }]
  if (kind === 'buy') {
    const lines = [
      { variation_id, quantity: 3, price },
      { variation_id: at(variations, document), quantity, price: 140_000 - price },
    ]
    return ['goods.save', { kind: 'purchase', lines, move_to: document % 2 }]
  }
  if (kind === 'refuse') {
    const order = at(await shop.call('orders.list'), document)
    return order && ['orders.changeStatus', { order_ids: [order.id], to: order.status === 2 ? 4 : 5 }]
  }
  const { rows } = await shop.call('goods.page', { kind: kind === 'unsend' ? 'supplier_return' : 'purchase' })
  const id = at(
    rows.filter(({ status }) => (SUITS[kind] ?? [-1, 0, 8, 1]).includes(status)),
    document,
  )?.id
  if (!id) return undefined
  if (kind === 'cancel' || kind === 'unsend') return ['goods.move', { id, to: 2 }]
  const lineId = at((await shop.call('goods.get', { id })).lines, line).id
  const lines = [{ id: lineId, quantity }]
  if (kind === 'receive') return ['purchases.receive', { id, lines, is_final: line % 4 === 0 }]
  if (kind === 'sendBack') return ['purchases.sendBack', { id, lines }]
  const charges = [
    { kind: 'freight', amount: line, spread: line % 2 ? 'value' : 'quantity' },
    { kind: 'discount', amount: document },
  ]
  return ['purchases.setBill', { id, charges, prices: [{ id: lineId, price }] }]
}
