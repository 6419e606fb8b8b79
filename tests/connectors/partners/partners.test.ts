import { storefronts } from '@connectors/partners/storefront/connector'
import { requireOrder } from '@core/orders/store'
import { viewPackingOrder } from '@core/packing/views'
import { findActor } from '@core/staff/store'
import { FULFILMENT_PARTNERS } from '@shared/fulfilment'
import { describe, expect, test } from 'vitest'
import { DIALECTS, openTestShop } from '../../support/shop'
import { openFrame } from '../kit'
import { partnerStandIn, SECRET, signed } from './partner'

const MINUTE = 60_000
const BUYER = {
  bill_full_name: 'Trần Thu Hà',
  bill_phone_number: '0912345678',
  full_address: '25 Lý Thường Kiệt, Hà Nội',
}

test('the signature that Standard Webhooks publishes matches', async () => {
  const link = { field: () => 'whsec_MfKQ9r8GKYqrTwjUPD8ILPZIo2LaLaSw', now: () => 1_614_265_330_000 }
  const headers = {
    'webhook-id': 'msg_p5jXN8AQM9LWM0D4loKWxJek',
    'webhook-timestamp': '1614265330',
    'webhook-signature': 'v1,b2xk v1,g0hM9SsE+OTPJTGt/tmIKtSyZlE3uFJELVlNIOLJ1OE=',
  }
  const receive = (body) => storefronts[0].receive(link, { headers, body: Buffer.from(body) })
  expect((await receive('{"test": 2432232314}')).reply.status).toBe(422)
  await expect(receive('{"test": 2432232315}')).rejects.toMatchObject({ problem: 'forged' })
})

async function openStorefront(service, dialect = 'sqlite', secret = SECRET) {
  const shop = await openTestShop(dialect)
  const shirt = await shop.product('AO', { stock: 10, price: 250_000 })
  const frame = await openFrame(shop)
  const id = await frame.connect(service, { page_id: 'lua.vn', secret })
  async function post(type, data, options = {}) {
    const reply = await frame.hook(id, signed({ type, data }, options.at ?? shop.now, { secret, ...options }))
    await frame.runDue()
    return reply
  }
  const orders = async () => (await shop.call('orders.list')).filter(({ status }) => status !== 7)
  return { shop, shirt, frame, id, post, orders }
}

const ORDER = {
  id: 1001,
  currency: 'vnd',
  customer: {
    name: 'Trần Thu Hà',
    phone: '+84 912 345 678',
    email: null,
    address: '25 Lý Thường Kiệt, Hà Nội',
  },
  items: [{ sku: 'ao', quantity: 2, price: 240_000, discount: 10_000, picture: 'ignored' }],
  discount: 20_000,
  shipping_fee: 30_000,
  paid: 100_000,
  marketing: { utm_campaign: 'tet', ad_id: '77', unknown: 'ignored' },
}

describe('orders by webhook', () => {
  test.each([
    ['storefront_webhook', -7, 21, DIALECTS.at(-1), SECRET],
    ['chat_plugin', -26, 10, 'sqlite', 'a-plain-secret-of-enough-length'],
    ['dropship', -20, 0, 'sqlite', SECRET],
  ])(
    '%s takes an order once, and nothing that is forged, old or malformed',
    async (service, source, status, dialect, secret) => {
      const { shop, shirt, frame, id, post, orders } = await openStorefront(service, dialect, secret)
      expect((await post('order.created', ORDER, { secret: 'someone-else’s-secret' })).status).toBe(401)
      expect((await post('order.created', ORDER, { at: shop.now - 6 * MINUTE })).status).toBe(401)
      expect((await frame.hook(id, signed('{"type": ', shop.now, { secret }))).status).toBe(422)
      const faulty = async (data) =>
        (await post('order.created', { ...ORDER, ...data })).body.errors.map(({ path }) => path)
      expect(await faulty({ items: [{ quantity: 1, sku: 'AO', price: 1.5 }, { quantity: 1 }] })).toEqual([
        'data.items.0.price',
        'data.items.1.sku',
      ])
      expect(await faulty({ currency: 'USD' })).toEqual(['data.currency'])
      expect((await post('webhook.test')).status).toBe(200)
      expect(await orders()).toEqual([])

      for (const id of ['first', 'first', 'second'])
        expect((await post('order.created', ORDER, { id })).status).toBe(200)
      const document = {
        custom_id: '1001',
        source,
        account: 'lua.vn',
        status: 0,
        lines: [{ sku: 'AO', quantity: 2, price: 240_000, line_discount: 10_000 }],
      }
      await shop.call('imports.recordOrders', { documents: [document] })
      expect(await orders()).toMatchObject([
        {
          source,
          status,
          account: 'lua.vn',
          custom_id: '1001',
          bill_phone_number: '0912345678',
          cod: 380_000,
          marketing: { utm_campaign: 'tet', ad_id: '77' },
        },
      ])
      expect(await shop.stock(shirt)).toEqual([10, 8])
      await post('order.updated', { ...ORDER, status: 'canceled' })
      await post('order.updated', { ...ORDER, status: 'new' })
      expect([(await orders())[0].status, await shop.stock(shirt), await shop.problems()]).toEqual([
        6,
        [10, 10],
        [],
      ])
      expect(await frame.storedText()).not.toContain(secret)
    },
  )

  test('an abandoned cart reserves nothing, and gives way to its order', async () => {
    const { shop, shirt, post, orders } = await openStorefront('storefront_webhook')
    const cart = { ...ORDER, paid: null }
    await post('cart.abandoned', { ...cart, id: 'C1' })
    await post('cart.abandoned', { ...cart, id: 'C2' })
    expect((await orders()).map(({ draft_kind }) => draft_kind)).toEqual(['abandoned', 'abandoned'])
    expect(await shop.stock(shirt)).toEqual([10, 10])
    await post('order.created', { ...cart, id: 'C1' })
    await post('order.created', { ...cart, id: 'D2', cart_id: 'C2' })
    await post('order.updated', { ...cart, id: 'D2', cart_id: 'C2' })
    await post('cart.abandoned', { ...cart, id: 'C1' })
    await post('cart.abandoned', { ...cart, id: 'C2' })
    expect((await orders()).map(({ custom_id, draft_kind }) => [custom_id, draft_kind])).toEqual([
      ['C1', null],
      ['D2', null],
    ])
    expect([await shop.stock(shirt), await shop.problems()]).toEqual([[10, 6], []])
  })
})

async function openPartner({ dialect = 'sqlite', fields = {} } = {}) {
  const shop = await openTestShop(dialect)
  const shirt = await shop.product('AO', { stock: 50, price: 250_000 })
  const partner = await partnerStandIn(() => shop.now)
  const frame = await openFrame(shop, [partner])
  const connection_id = await frame.connect('fulfilment_partner', { ...partner.fields, ...fields })
  const latest = async (order_id) => (await shop.call('fulfilment.ofOrder', { order_id }))[0]
  return {
    shop,
    shirt,
    partner,
    frame,
    connection_id,
    latest,
    async send(more = {}, order_id = undefined) {
      const id = order_id ?? (await shop.order([[shirt, 2]], { ...BUYER, status: 1 }))
      expect(await shop.call('fulfilment.send', { order_ids: [id], connection_id, ...more })).toEqual({
        sent: 1,
        refused: [],
      })
      await frame.runDue()
      return id
    },
    async tells(order_id, news, options = {}) {
      const data = { id: (await latest(order_id)).id, ...news }
      const reply = await frame.hook(
        connection_id,
        signed({ type: 'fulfilment.news', data }, shop.now, options),
      )
      await frame.runDue()
      return reply.status
    },
    edit: async (order_id, changes) =>
      shop.call('orders.update', {
        order_id,
        revision: (await shop.getOrder(order_id)).revision,
        ...changes,
      }),
  }
}

describe('fulfilment partners', () => {
  test('they have the ids that other shop systems exchange', () => {
    expect(FULFILMENT_PARTNERS.map(({ partner_id }) => partner_id).sort((a, b) => a - b)).toEqual([
      96, 98, 99, 100, 101, 102, 103, 106, 131, 133, 137, 143, 144, 145, 146,
    ])
  })

  test.each(DIALECTS)(
    'an order goes out with its fee, follows edits, and comes back delivered, on %s',
    async (dialect) => {
      const { shop, shirt, partner, frame, connection_id, latest, send, tells, edit } = await openPartner({
        dialect,
      })
      await frame.ask('connections.test', { id: connection_id })
      const ffm_fee_configs = [
        { service_type: 'Thường', order_fee: 9000 },
        { service_type: 'Nhanh', order_fee: 15_000, item_fee: 2000, cod_rate: 150 },
      ]
      await shop.call('fulfilment.saveFees', { connection_id, ffm_fee_configs })
      const order_id = await send({ service_type: 'Nhanh' })
      expect(partner.orders).toMatchObject([
        {
          service_type: 'Nhanh',
          cod: 500_000,
          currency: 'VND',
          recipient: { phone: '0912345678' },
          items: [{ sku: 'AO', quantity: 2 }],
        },
      ])
      // 15,000 + 2 × 2,000 + 1.5% of 500,000
      expect(await latest(order_id)).toMatchObject({
        state: 'accepted',
        reference: 'FF-1',
        expected_fee: 26_500,
      })
      expect(await shop.getOrder(order_id)).toMatchObject({
        partner_id: 102,
        carrier_name: 'Tiki FFM',
        status: 1,
      })
      expect(
        (await shop.call('fulfilment.send', { order_ids: [order_id], connection_id })).refused,
      ).toMatchObject([{ message_code: 'partners.errors.alreadySent' }])

      await edit(order_id, {
        full_address: '9 Tràng Tiền, Hà Nội',
        payments: [{ method: 'cash', amount: 100_000 }],
      })
      await frame.runDue()
      expect(partner.orders).toMatchObject([{ cod: 400_000, recipient: { address: '9 Tràng Tiền, Hà Nội' } }])
      expect(await shop.db.selectFrom('order_carriage').select('quote').execute()).toEqual([
        { quote: 25_000 },
      ])

      expect(await tells(order_id, { state: 'delivered' }, { secret: 'someone-else’s-secret' })).toBe(401)
      expect(await tells(order_id, { state: 'lost in space' })).toBe(422)
      await tells(order_id, { state: 'packing' })
      expect((await shop.getOrder(order_id)).status).toBe(8)
      await tells(order_id, { state: 'on_the_way' })
      await tells(order_id, { state: 'on_the_way', tracking: 'TK1' })
      await tells(order_id, { state: 'on_the_way', tracking: 'TK2' })
      await tells(order_id, { state: 'accepted' })
      expect(await shop.getOrder(order_id)).toMatchObject({ status: 2, tracking: 'TK2' })
      expect(await shop.stock(shirt)).toEqual([48, 48])

      Object.assign(partner.orders[0], { state: 'delivered', tracking: 'TK2', fee: 27_000 })
      await frame.pass(10 * MINUTE)
      expect((await shop.getOrder(order_id)).status).toBe(3)
      expect(await shop.call('fulfilment.page')).toMatchObject({
        rows: [{ state: 'delivered', fee: 27_000, problem: '' }],
        counts: { all: 1, open: 0, trouble: 0 },
        fees: 27_000,
      })
      const types = partner.requests
        .map(({ json }) => json.type)
        .filter((type) => type !== 'fulfilment.asked')
      expect([types, await shop.problems()]).toEqual([['fulfilment.requested', 'fulfilment.updated'], []])
      expect(await frame.storedText()).not.toContain(SECRET)
    },
  )

  test('no fault ships an order twice', async () => {
    const { shop, partner, frame, connection_id, latest, send } = await openPartner()
    await frame.runDue()
    for (const [count, kind] of ['throttled', 'down', 'lostReply', 'slow'].entries()) {
      partner.fail(kind)
      const order_id = await send()
      expect((await latest(order_id)).state).toBe('waiting')
      await frame.pass(MINUTE)
      expect([kind, partner.orders.length, (await latest(order_id)).state]).toEqual([
        kind,
        count + 1,
        'accepted',
      ])
    }

    await frame.connect(
      'fulfilment_partner',
      { secret: 'a-secret-that-the-partner-does-not-know' },
      { id: connection_id },
    )
    const held = await send()
    expect([(await frame.connection(connection_id)).problem, (await latest(held)).state]).toEqual([
      'wrongKey',
      'waiting',
    ])
    await frame.connect('fulfilment_partner', { secret: SECRET, can_be_asked: '' }, { id: connection_id })
    await frame.runDue()
    expect(partner.orders).toHaveLength(5)

    // A partner that cannot be asked is not sent the order again.
    partner.fail('lostReply')
    const unsure = await send()
    await frame.pass(60 * MINUTE)
    expect([partner.orders.length, (await latest(unsure)).state]).toEqual([6, 'unsure'])
    expect((await shop.call('fulfilment.send', { order_ids: [unsure], connection_id })).sent).toBe(0)
    await shop.call('fulfilment.recall', { order_id: unsure, id: (await latest(unsure)).id })
    await frame.runDue()
    expect([partner.orders[5].state, await latest(unsure)]).toMatchObject([
      'canceled',
      { state: 'canceled', problem: '' },
    ])
  })

  test('an order that is refused, cancelled or called back ends in a state that says so', async () => {
    const { shop, shirt, partner, frame, latest, send, tells } = await openPartner()
    const waiting = async () => JSON.stringify(await shop.call('packing.worklist'))
    partner.refuses = true
    const order_id = await send()
    expect(await latest(order_id)).toMatchObject({
      state: 'failed',
      note: expect.stringContaining('not in stock'),
    })
    expect(await waiting()).toContain(order_id)
    partner.refuses = false
    await send({}, order_id)
    expect(await waiting()).not.toContain(order_id)
    const owner = await findActor(shop.db, (await shop.getOrder(order_id)).created_by)
    expect((await viewPackingOrder(shop.db, await requireOrder(shop.db, order_id), owner)).obstacle).toBe(
      'at_partner',
    )
    await tells(order_id, { state: 'packing', tracking: 'TK9' })
    await tells(order_id, { state: 'canceled', note: 'Hết hàng' })
    await tells(order_id, { state: 'packing' })
    expect(await shop.getOrder(order_id)).toMatchObject({ status: 1, tracking: null, partner_id: null })
    expect((await shop.call('fulfilment.page', { tab: 'trouble' })).rows).toMatchObject([
      { state: 'canceled', note: 'Hết hàng' },
    ])
    await send({}, order_id)
    await shop.move(order_id, 6)
    await frame.runDue()
    expect([partner.orders[1].state, await latest(order_id)]).toMatchObject([
      'canceled',
      { state: 'canceled', problem: '' },
    ])

    const late = await send()
    partner.orders[2].state = 'on_the_way'
    await shop.move(late, 6)
    await frame.runDue()
    expect(await latest(late)).toMatchObject({ state: 'accepted', problem: 'partners.problems.notCanceled' })
    await frame.pass(10 * MINUTE)
    expect(await latest(late)).toMatchObject({
      state: 'on_the_way',
      problem: 'partners.problems.shippedAnyway',
    })
    expect([await shop.stock(shirt), await shop.problems()]).toEqual([[50, 50], []])
  })

  test('a confirmed order goes by itself from the warehouse that the partner keeps, and from no other', async () => {
    const { shop, shirt, partner, frame, connection_id, latest, tells } = await openPartner({
      fields: { sends_confirmed: '1' },
    })
    const [home] = await shop.call('stock.listWarehouses')
    const keptBy = (ffm_id) => shop.call('stock.saveWarehouse', { id: home.id, name: home.name, ffm_id })
    expect(await shop.refused('stock.saveWarehouse', { name: 'Kho 2', ffm_id: 5 })).toMatchObject({
      errors: { ffm_id: {} },
    })
    await keptBy(99)
    const elsewhere = await shop.order([[shirt, 1]], { ...BUYER, status: 1 })
    const { refused } = await shop.call('fulfilment.send', { order_ids: [elsewhere], connection_id })
    expect(refused).toMatchObject([{ message_code: 'partners.errors.otherPartner' }])
    await keptBy(102)
    const [ready, unconfirmed] = [
      await shop.order([[shirt, 1]], BUYER),
      await shop.order([[shirt, 1]], BUYER),
    ]
    const unaddressed = await shop.order([[shirt, 1]], { status: 1 })
    await shop.move(ready, 1)
    await frame.runDue()
    expect(partner.orders).toMatchObject([
      { warehouse: { ffm_id: 102 }, display_id: (await shop.getOrder(ready)).display_id },
    ])
    expect([await latest(unconfirmed), await latest(unaddressed)]).toMatchObject([
      undefined,
      { problem: 'partners.errors.noAddress' },
    ])
    await tells(ready, { state: 'packing' })
    await tells(ready, { state: 'refused' })
    expect([partner.orders.length, (await shop.getOrder(ready)).status]).toEqual([1, 1])
  })
})
