import { Refusal } from '@shared/failure'
import * as fc from 'fast-check'
import { AUTOMATION_WORK } from './random-automations'
import { CHANNEL_WORK } from './random-channels'
import { FLOOR_WORK, UNDOING } from './random-floor'
import { COUNTING, LABOUR, MAKING, SENDING } from './random-goods'
import { DOCK_STEPS, toDockCommand } from './random-handovers'
import { EXPIRY, LOT_WORK } from './random-lots'
import { addOffers, soldAt } from './random-offers'
import { PARTNER_WORK } from './random-partners'
import { PROMOTION_WORK } from './random-promotions'
import { BUYING } from './random-purchases'
import { STATEMENT_WORK } from './random-statements'

const pick = fc.nat(1000)
const quantity = fc.constantFrom(1, 1, 2, 3, 0.5, 1.333)
const amount = fc.integer({ min: 1, max: 90_001 })
const lifeStatus = fc.constantFrom(0, 1, 2, 2, 3, 3, 4, 5, 6, 7, 8, 9, 11, 15, 16)

/** Each takes the shop, a variation and its step, and gives a command, or nothing if it has nothing to work on. */
const WORK = { ...BUYING, ...SENDING, ...MAKING, ...COUNTING, ...LOT_WORK, ...FLOOR_WORK }
const OFTEN = ['buy', 'buy', 'receive', 'output', 'count', 'count', 'count', 'count', 'lotArrives']

const workStep = fc.record({
  work: fc.constantFrom(...Object.keys(WORK), ...OFTEN),
  variation: pick,
  pick,
  quantity,
  amount,
  lot: fc.constantFrom(...Object.keys(EXPIRY)),
})

const orderStep = fc.oneof(
  {
    weight: 7,
    arbitrary: fc.record({ kind: fc.constantFrom(...DOCK_STEPS), dock: pick, line: pick, quantity }),
  },
  {
    weight: 4,
    arbitrary: fc.record({
      kind: fc.constant('order'),
      lines: fc.array(fc.tuple(pick, quantity), { minLength: 1, maxLength: 3 }),
      status: fc.constantFrom(0, 0, 1, 2, 3, 3, 11, 16, 16),
      discount: fc.nat(9999),
      paid: fc.nat(50_000),
    }),
  },
  {
    weight: 6,
    arbitrary: fc.record({ kind: fc.constantFrom('move', 'correct'), order: pick, to: lifeStatus }),
  },
  {
    weight: 8,
    arbitrary: fc.record({
      kind: fc.constantFrom('pieces', 'parcel', 'return', 'return', 'exchange', 'exchange', 'swap'),
      order: pick,
      line: pick,
      variation: pick,
      quantity,
    }),
  },
  {
    weight: 2,
    arbitrary: fc.record({ kind: fc.constantFrom('returns.receive', 'returns.cancel'), document: pick }),
  },
  {
    weight: 3,
    arbitrary: fc.record({
      kind: fc.constantFrom('short', 'part', 'settle', 'settle'),
      document: pick,
      amount,
    }),
  },
  {
    weight: 3,
    arbitrary: fc.record({
      kind: fc.constantFrom('update', 'merge', 'split'),
      order: pick,
      line: pick,
      quantity,
    }),
  },
  {
    weight: 3,
    arbitrary: fc.record({ kind: fc.constantFrom('pay', 'refund', 'drain'), order: pick, amount }),
  },
  {
    weight: 2,
    arbitrary: fc.record({
      kind: fc.constantFrom('add', 'take', 'revalue', 'rename'),
      variation: pick,
      quantity,
      amount,
    }),
  },
)

/** A day's work in a shop, some of which will be refused. */
export const workday = fc.array(fc.oneof(orderStep, workStep), { minLength: 80, maxLength: 100 })

const dayOf = (works) =>
  works.split(' ').map((work) => ({ work, variation: 1, pick: 1, quantity: 1, amount: 2, lot: 'LATE' }))

const twinOrder = { kind: 'order', lines: [[1, 1]], status: 0, discount: 0, paid: 0 }

/** Days that few random ones match, because each step needs those before it. */
export const goodsDays = [
  dayOf(
    'reorder receive sendBack bill unsend unbuy buy assign release transfer arrive find count count count uncount stray carrierNews matchStray',
  ),
  dayOf(
    'start output addCost removeCost stopMaking lotArrives consignment sellConsigned takeBack newGoods newGoods stray carrierNews checkAgain carrierNews statement withdraw',
  ),
  dayOf(
    'carrierNews carrierNews carrierNews park recount importOrder lose turnUp loggedImport loggedImport loggedImport loggedImport',
  ),
  [twinOrder, twinOrder, { kind: 'merge', order: 0, line: 0, quantity: 1 }],
]

/** A damaged piece is mended, a recount finds more than the books have, and a carrier reports a booked parcel. */
export const floorDay = [
  { ...twinOrder, status: 3 },
  { kind: 'return', order: 0, line: 1, quantity: 1 },
  { kind: 'short', document: 0, amount: 1 },
  ...dayOf('repair bookedNews park recount bookedNews').map((step) => ({ ...step, quantity: 5 })),
]

export const OPENING_STOCK = 6

export async function stockShop(shop) {
  await shop.call('stock.saveWarehouse', { name: 'Cửa hàng' })
  const variations = [
    await shop.product('A', { price: 99_999, cost: 33_333, stock: OPENING_STOCK }),
    await shop.product('B', { price: 150_001, cost: 70_001, stock: OPENING_STOCK, allow_oversell: true }),
    await shop.product('C', { price: 20_000, stock: OPENING_STOCK }),
  ]
  const items = [
    { variation_id: variations[0], quantity: 0.5 },
    { variation_id: variations[1], quantity: 0.25 },
  ]
  await shop.call('production.saveBill', { variation_id: variations[2], items, labour: LABOUR })
  await addOffers(shop, variations)
  return variations
}

const at = (list, index) => list[index % list.length]

/** Steps that would nearly always be refused for any other order choose among those in these statuses. */
const SUITS = {
  exchange: [3, 16],
  swap: [3, 16],
  parcel: [2, 4, 5, 15],
  merge: [0, 1, 11],
  split: [0, 1, 11],
}

async function toCommand(shop, variations, step) {
  if ('work' in step)
    return {
      ...WORK,
      ...UNDOING,
      ...AUTOMATION_WORK,
      ...PARTNER_WORK,
      ...CHANNEL_WORK,
      ...STATEMENT_WORK,
      ...PROMOTION_WORK,
    }[step.work](shop, at(variations, step.variation), step)
  if ('dock' in step) return toDockCommand(shop, variations, step)
  const orders = (await shop.call('orders.list')).filter(
    ({ status }) => SUITS[step.kind]?.includes(status) ?? true,
  )
  const order = at(orders, step.order ?? 0)
  const document = at(await shop.call('returns.list'), step.document ?? 0)
  const variation_id = at(variations, step.variation ?? 0)
  if (('order' in step && !order) || ('document' in step && !document)) return undefined
  const pieces = order && [{ item_id: at(order.items, step.line ?? 0).id, quantity: step.quantity }]
  switch (step.kind) {
    case 'order': {
      const items = step.lines.map(([index, count]) => ({
        variation_id: soldAt(shop, variations, index),
        quantity: count,
      }))
      const payments = [{ method: 'cash', amount: step.paid }]
      const buyer = { received_at_shop: true, bill_phone_number: `090000000${step.paid % 3}` }
      return [
        'orders.create',
        { ...buyer, items, payments, status: step.status, order_discount: step.discount },
      ]
    }
    case 'move':
      return ['orders.changeStatus', { order_ids: [order.id], to: step.to }]
    case 'correct':
      return ['orders.changeStatus', { order_ids: [order.id], to: step.to, correction_reason: 'test' }]
    case 'pieces':
      return ['orders.receivePieces', { order_id: order.id, pieces }]
    case 'return':
      return ['returns.create', { order_id: order.id, items: pieces, is_received: step.line % 4 === 0 }]
    case 'parcel':
      return ['returns.receiveParcel', { order_id: order.id, items: pieces, fee: step.line }]
    case 'exchange':
    case 'swap': {
      const atCounter = { is_received: step.kind === 'swap', is_handed_over: step.kind === 'swap' }
      const new_items = [{ variation_id: soldAt(shop, variations, step.variation ?? 0), quantity: 1 }]
      return [
        'returns.exchange',
        { order_id: order.id, items: pieces, new_items, fee: step.line, ...atCounter },
      ]
    }
    case 'short':
    case 'part': {
      const items = [{ item_id: document.items[0].id, quantity: 0.5, damaged: step.amount % 2 ? 0.25 : 0 }]
      return ['returns.receive', { return_id: document.id, items, is_final: step.kind === 'short' }]
    }
    case 'settle': {
      const { refund_due } = await shop.call('returns.detail', { return_id: document.id })
      const amount = step.amount % 2 ? refund_due : step.amount
      return ['returns.refund', { return_id: document.id, method: 'cash', amount }]
    }
    case 'drain': {
      const { refundable } = await shop.call('returns.ofOrder', { order_id: order.id })
      return ['orders.addPayment', { order_id: order.id, method: 'cash', amount: -refundable }]
    }
    case 'update': {
      const items = order.items.map(({ id, variation_id }) => ({ id, variation_id, quantity: step.quantity }))
      return ['orders.update', { order_id: order.id, revision: order.revision, items }]
    }
    case 'merge': {
      const twin = orders.find((other) => other !== order && other.customer_id === order.customer_id)
      return twin && ['orders.merge', { order_ids: [order.id, twin.id] }]
    }
    case 'split':
      return ['orders.split', { order_id: order.id, revision: order.revision, pieces }]
    case 'pay':
    case 'refund':
      return [
        'orders.addPayment',
        { order_id: order.id, method: 'momo', amount: step.kind === 'pay' ? step.amount : -step.amount },
      ]
    case 'add':
      return ['stock.adjust', { lines: [{ variation_id, quantity: step.quantity, unit_cost: step.amount }] }]
    case 'take':
      return ['stock.adjust', { lines: [{ variation_id, quantity: -step.quantity }] }]
    case 'revalue':
      return ['stock.setCost', { variation_id, unit_cost: step.amount }]
    case 'rename': {
      const product = await shop.db.selectFrom('products').selectAll().orderBy('id').executeTakeFirst()
      const variation = { id: variations[0], custom_id: `A${step.amount}`, retail_price: 99_999 }
      return [
        'catalog.updateProduct',
        { id: product.id, revision: product.revision, name: `Áo ${step.amount}`, variations: [variation] },
      ]
    }
    default:
      return [step.kind, { return_id: document.id }]
  }
}

/** Runs a step; returns its command's name and input if it was accepted. */
export async function attempt(shop, variations, step, options = {}, beforehand = async () => {}) {
  const command = await toCommand(shop, variations, step)
  await beforehand()
  if (!command) return undefined
  try {
    await shop.call(...command, options)
    return command
  } catch (error) {
    if (error instanceof Refusal) return undefined
    throw error
  }
}
