import { signature as lazadaSignature } from '@connectors/channels/lazada/api'
import { signature as tikTokSignature } from '@connectors/channels/tiktok/api'
import { requireOrder } from '@core/orders/store'
import { accountOf } from '@core/returns/account'
import { describe, expect, test } from 'vitest'
import { csv, parse } from '../../imports/sheets'
import { DIALECTS } from '../../support/shop'
import { lazadaStandIn } from './lazada'
import { DAY, MINUTE, openChannel } from './open'
import { pancakeStandIn } from './pancake'
import { shopeeStandIn } from './shopee'
import { shopifyStandIn } from './shopify'
import { tiendanubeStandIn } from './tiendanube'
import { tikTokStandIn } from './tiktok'
import { wooCommerceStandIn } from './woocommerce'

const linesOf = (order) => order.items.map(({ quantity, price }) => [quantity, price])

async function moneyOn(shop, { id }) {
  const entries = await shop.db
    .selectFrom('money_entries')
    .selectAll()
    .where('document_id', '=', id)
    .orderBy('id')
    .execute()
  return entries.map(({ kind, amount }) => [kind, amount])
}

const refundDue = async (shop, { id }) =>
  (await accountOf(shop.db, (await requireOrder(shop.db, id)).order)).balance

async function returnsOf(shop, { id }) {
  const rows = await shop.db
    .selectFrom('returns')
    .innerJoin('return_items', 'return_items.return_id', 'returns.id')
    .select(['quantity_milli', 'return_items.total', 'return_items.discount'])
    .where('order_id', '=', id)
    .execute()
  return rows.map(({ quantity_milli, total, discount }) => [quantity_milli / 1000, total - discount])
}

test('the vendors’ sample signatures match', () => {
  const sample = {
    access_token: 'test',
    app_key: '123456',
    order_id: 1234,
    sign_method: 'sha256',
    timestamp: 1517820392000,
  }
  expect(lazadaSignature('helloworld', '/order/get', sample)).toBe(
    '4190D32361CFB9581350222F345CB77F3B19F0E31D162316848A2C1FFD5FAB4A',
  )
  expect(
    tikTokSignature('e59af819cc', '/authorization/202309/shops', {
      timestamp: 1623812664,
      app_key: '29a39d',
    }),
  ).toBe('b596b73e0cc6de07ac26f036364178ab16b0a907af13d43f0a0cd2345f582dc8')
})

describe.each(DIALECTS)('on %s', (dialect) => {
  test('an order that comes by file and through the interface is one, whichever is first', async () => {
    const { shop, store, channel, ours, theirs, ...scene } = await openChannel(dialect, shopeeStandIn)
    async function importFile(order, status) {
      const row = {
        'Mã đơn hàng': channel.customId(order),
        'Ngày đặt hàng': '2026-03-01 08:00',
        'Trạng Thái Đơn Hàng': status,
        'SKU phân loại hàng': 'AO',
        'Tên sản phẩm': 'Áo thun',
        'Giá ưu đãi': '100000.00',
        'Số lượng': 2,
        'Phí cố định': '9000.00',
        'Tên Người nhận': 'T******i',
        'Số điện thoại': '******67',
        'Địa chỉ nhận hàng': '******Kiệt',
      }
      const { documents } = await parse(csv(Object.keys(row), Object.values(row)))
      const named = documents.map((document) => ({ ...document, account: 'may.official' }))
      return (await shop.call('imports.recordOrders', { documents: named }))[0].verdict
    }
    const [early, late] = [store.place([[theirs, 2]]), store.place([[theirs, 2]])]
    expect(await importFile(early, 'Chờ giao hàng')).toBe('created')
    await scene.connect()
    await scene.sync()
    // What was read again said nothing new, and cost no command.
    const logged = await shop.db
      .selectFrom('command_log')
      .select('input')
      .where('name', '=', 'channels.recordOrders')
      .execute()
    expect(logged).toHaveLength(1)
    expect(await importFile(late, 'Đang giao')).toBe('updated')

    expect(await scene.orders()).toHaveLength(2)
    const buyer = {
      bill_full_name: 'Trần Thị Mai',
      bill_phone_number: '0901234567',
      full_address: '12 Lý Thường Kiệt, Hà Nội',
    }
    expect(await scene.order(early)).toMatchObject({ ...buyer, status: 1, account: 'may.official' })
    expect(await scene.order(late)).toMatchObject({
      ...buyer,
      status: 2,
      account: 'Gian hàng Mây',
      fee_marketplace: 9000,
    })
    expect(await shop.stock(ours)).toEqual([8, 6])

    store.change(late, { stage: 'shipped' })
    // Shopee hides the buyer once the parcel has left.
    store.change(early, {
      stage: 'shipped',
      raw: { recipient_address: { name: '****', phone: '****', full_address: '****' } },
    })
    await scene.sync()
    expect(await scene.order(early)).toMatchObject({ ...buyer, status: 2 })
    expect(await shop.problems()).toEqual([])
  })

  test('Shopify’s drafts and abandoned checkouts hold no goods, and give way to their orders', async () => {
    const { shop, store, ours, theirs, ...scene } = await openChannel(dialect, shopifyStandIn)
    await scene.connect()
    const draft = store.place([[theirs, 3]], { kind: 'draft', voucher: 10_000, shipping: 20_000 })
    const begun = store.place([[theirs, 1]], { kind: 'draft' })
    const cart = store.place([[theirs, 2]], { kind: 'checkout', shipping: 25_000 })
    await scene.sync()
    expect(await scene.order(draft)).toMatchObject({
      status: 0,
      draft_kind: 'draft',
      discount: 10_000,
      cod: 310_000,
    })
    expect(await scene.order(cart)).toMatchObject({
      status: 0,
      draft_kind: 'abandoned',
      shipping_fee: 25_000,
      cod: 225_000,
    })
    expect(await shop.stock(ours)).toEqual([10, 10])

    const { id } = await scene.order(begun)
    await shop.move(id, 1)
    const placed = [draft, begun, cart].map((before) => {
      const { lines, voucher, shipping } = before
      return store.change(before, { became: store.place([], { lines, voucher, shipping }) }).became
    })
    await scene.sync()
    await scene.sync()
    expect([(await scene.order(draft)).status, (await scene.order(cart)).status]).toEqual([7, 7])
    expect(await scene.order(placed[0])).toMatchObject({ status: 1, draft_kind: null, prepaid: 310_000 })
    // Staff had confirmed this draft, so it is that order itself.
    expect(await scene.order(placed[1])).toMatchObject({
      id,
      status: 1,
      draft_kind: null,
      prepaid: 100_000,
      cod: 0,
    })
    expect(await shop.stock(ours)).toEqual([10, 4])
    expect([(await scene.orders()).length, await shop.problems()]).toEqual([5, []])
  })

  test('Shopify’s partial refunds take goods off, bring them back, or only pay, each once', async () => {
    const { shop, store, ours, theirs, ...scene } = await openChannel(dialect, shopifyStandIn)
    await scene.connect()
    const [unsent, returned, kept] = [1, 2, 3].map(() =>
      store.place([[theirs, 3]], { voucher: 30_000, shipping: 20_000 }),
    )
    unsent.lines[0].tax = 27_000
    await scene.sync()
    for (const order of [returned, kept]) store.change(order, { stage: 'shipped' })
    await scene.sync()
    expect(await shop.stock(ours)).toEqual([4, 1])

    // A piece costs 100,000 − 10,000, and with its tax 99,000.
    unsent.lines[0].refunds = [[1, 'CANCEL']]
    store.change(unsent, { refunded: 99_000 })
    returned.lines[0].refunds = [[1, 'RETURN']]
    store.change(returned, { refunded: 90_000 })
    kept.lines[0].refunds = [[1, 'NO_RESTOCK']]
    store.change(kept, { refunded: 40_000 })
    await scene.sync()
    store.change(kept, { refunded: 55_000 })
    store.change(returned, { note: 'Đã hoàn tiền' })
    await scene.sync()

    const [first, second, third] = [
      await scene.order(unsent),
      await scene.order(returned),
      await scene.order(kept),
    ]
    expect(first).toMatchObject({ status: 1, total_price: 200_000, discount: 20_000, tax: 18_000, cod: 0 })
    expect(await moneyOn(shop, first)).toEqual([
      ['payment', 317_000],
      ['refund', -99_000],
    ])
    expect(second).toMatchObject({ status: 3, total_price: 300_000, cod: 0 })
    expect([await returnsOf(shop, second), await moneyOn(shop, second)]).toEqual([
      [[1, 90_000]],
      [
        ['payment', 290_000],
        ['refund', -90_000],
      ],
    ])
    expect(third).toMatchObject({ status: 2, total_price: 300_000, cod: 0 })
    expect([await returnsOf(shop, third), await moneyOn(shop, third)]).toEqual([
      [],
      [
        ['payment', 290_000],
        ['refund', -40_000],
        ['refund', -15_000],
      ],
    ])
    // Nothing more is due. Money that went back without goods is the shop's gift, and the buyer owes nothing for it.
    expect([await refundDue(shop, first), await refundDue(shop, second)]).toEqual([0, 0])
    expect(await shop.db.selectFrom('debt_items').selectAll().where('balance', '>', 0).execute()).toEqual([])
    // The returned piece is on the shelf only once staff receive it.
    expect(await shop.stock(ours)).toEqual([4, 2])

    unsent.lines[0].refunds.push([2, 'CANCEL'])
    store.change(unsent, { stage: 'cancelled', refunded: 317_000 })
    await scene.sync()
    expect(await scene.order(unsent)).toMatchObject({ status: 6 })
    expect((await moneyOn(shop, first)).at(-1)).toEqual(['refund', -218_000])
    expect([await shop.stock(ours), await shop.problems()]).toEqual([[4, 4], []])
  })

  test('listings are linked by SKU or by hand, and only goods that the shop counts are sent', async () => {
    const { shop, frame, store, ours, theirs, ...scene } = await openChannel(dialect, wooCommerceStandIn)
    const [red, blue] = store.sell('Khăn lụa', '', { options: ['Đỏ', 'Xanh'], price: 80_000 })
    const [pair, uncounted, fresh] = [
      store.sell('Hai áo', 'DOI'),
      store.sell('Áo đặt may', 'AO', { stock: null }),
      store.sell('Nón', 'NON'),
    ]
    const scarf = await shop.product('K1', { name: 'Khăn', stock: 7, price: 80_000 })
    await shop.call('combos.save', {
      name: 'Đôi',
      custom_id: 'DOI',
      retail_price: 100_000,
      parts: [{ variation_id: ours, quantity: 2 }],
    })
    await scene.connect({ sends_stock: '1' })
    const idOf = async (name, option = '') =>
      (await scene.listings()).find((row) => row.name === name && row.variation_name === option).id
    expect((await scene.listings({ tab: 'unlinked' })).map((row) => row.name)).toEqual([
      'Khăn lụa',
      'Khăn lụa',
      'Nón',
    ])

    await shop.call('channels.linkListing', { listing_id: await idOf('Khăn lụa', 'Đỏ'), variation_id: scarf })
    const listing_ids = (await scene.listings()).map(({ id }) => id)
    expect(await shop.call('channels.addToCatalogue', { listing_ids })).toEqual({ count: 2 })
    const placed = store.place([
      [red, 2],
      [theirs, 3],
    ])
    await frame.pass(MINUTE)
    expect((await scene.order(placed)).items.map((item) => item.variation_id)).toEqual([scarf, ours])
    // Seven shirts make three pairs. What was only just added has never been counted, and is not sold out.
    expect([theirs, pair, red, blue, uncounted, fresh].map(({ stock }) => stock)).toEqual([
      7,
      3,
      5,
      10,
      null,
      10,
    ])
    expect((await scene.listings()).map((row) => row.stock_hold)).toEqual([
      'uncounted',
      null,
      null,
      null,
      'neverStocked',
      'neverStocked',
    ])

    await shop.call('channels.pauseListings', { listing_ids: [await idOf('Hai áo')], is_paused: true })
    // The store takes a piece off for its own order while one arrives here, so the shop's figure is the same.
    store.place([[theirs, 1]])
    theirs.stock = 6
    await shop.call('stock.adjust', { lines: [{ variation_id: ours, quantity: 1 }] })
    await frame.pass(MINUTE)
    expect(theirs.stock).toBe(7)
    await shop.order([[ours, 4]])
    await frame.pass(MINUTE)
    expect([theirs.stock, pair.stock]).toEqual([3, 3])

    const tiers = [{ key: 0, min_quantity: 0, is_rate: true, off: -1500 }]
    await shop.call('priceLists.save', { name: 'Web', sources: [-16], tiers })
    await frame.pass(MINUTE)
    expect(theirs.price).toBe(100_000)
    await shop.call('channels.sendListings', { listing_ids: [await idOf('Áo thun')], kind: 'price' })
    store.variants.splice(store.variants.indexOf(fresh), 1)
    await scene.sync()
    expect([theirs.price, red.price]).toEqual([115_000, 80_000])
    expect(await scene.listings({ search: 'non' })).toEqual([])
    expect((await shop.call('channels.pushes', { search: 'khan' })).counts).toEqual([0, 1, 0])
  })
})

test('orders that had left before connecting, or that the marketplace stocks, move no stock', async () => {
  const { shop, store, ours, theirs, ...scene } = await openChannel('sqlite', shopeeStandIn)
  const at = shop.now - 20 * DAY
  const [gone, waiting] = [
    store.place([[theirs, 1]], { at, stage: 'delivered' }),
    store.place([[theirs, 2]], { at }),
  ]
  store.place([[theirs, 4]], { raw: { fulfillment_flag: 'fulfilled_by_shopee' } })
  await scene.connect()
  expect(await scene.orders()).toHaveLength(1)
  await scene.reconnect({ past_days: '30' })
  expect([(await scene.order(gone)).status, (await scene.order(waiting)).status]).toEqual([3, 1])
  expect(await shop.stock(ours)).toEqual([10, 8])
})

test('Shopee’s vouchers, bundles and fees come from its escrow, and shipment is arranged as orders arrive', async () => {
  const { shop, frame, store, theirs, ...scene } = await openChannel('sqlite', shopeeStandIn)
  await scene.connect({ arranges_at_once: '1' })
  const item = {
    item_id: theirs.item,
    model_id: 0,
    item_sku: 'AO',
    item_name: 'Áo thun',
    model_quantity_purchased: 2,
  }
  const bundle = store.place([], {
    raw: {
      item_list: [
        { ...item, promotion_type: 'bundle_deal', model_original_price: 100_000, model_discounted_price: 0 },
      ],
    },
    voucher: 5000,
    income: {
      voucher_from_shopee: 15_000,
      commission_fee: 9000,
      service_fee: 7000,
      seller_transaction_fee: 500,
      items: [{ discounted_price: 170_000 }],
    },
  })
  await frame.pass(MINUTE)
  const [short, unpaid] = [store.place([[theirs, 50]]), store.place([[theirs, 1]], { stage: 'unpaid' })]
  await frame.pass(MINUTE)
  expect(await scene.order(bundle)).toMatchObject({
    total_price: 200_000,
    discount: 50_000,
    marketplace_voucher: 15_000,
    fee_marketplace: 16_500,
  })
  expect([bundle, short, unpaid].map(({ stage }) => stage)).toEqual(['booked', 'paid', 'unpaid'])
  expect(bundle.handover).toEqual({ pickup: { address_id: 2, pickup_time_id: 'best' } })

  // The buyer cancels while staff ask for the parcel.
  const { id } = await scene.order(short)
  await shop.call('channels.arrange', { order_ids: [id] })
  store.change(short, { stage: 'cancelled' })
  await frame.runDue()
  expect(await shop.call('channels.ofOrder', { order_id: id })).toMatchObject([
    {
      remote_status: 'CANCELLED',
      pushes: [{ status: 2, failure: { message_code: 'channels.errors.notWaiting' } }],
    },
  ])
  expect((await shop.getOrder(id)).status).toBe(6)
})

test.each([
  ['Shopee', shopeeStandIn],
  ['TikTok Shop', tikTokStandIn],
  ['Lazada', lazadaStandIn],
])('a piece that comes back from %s makes one return', async (name, standIn) => {
  const { shop, frame, store, theirs, ...scene } = await openChannel('sqlite', standIn)
  await scene.connect()
  const placed = store.place([[theirs, 3]], { stage: 'delivered', at: shop.now + 1000 })
  await frame.pass(10 * MINUTE)
  await frame.pass(10 * MINUTE)
  placed.lines[0].returned = 1
  // TikTok Shop keeps returns apart, and the order does not change.
  Object.assign(placed, name === 'TikTok Shop' ? { returned_at: shop.now } : { updated_at: shop.now })
  await frame.pass(5 * MINUTE)
  await frame.pass(2 * DAY)
  const order = await scene.order(placed)
  expect([order.status, await returnsOf(shop, order), await moneyOn(shop, order)]).toEqual([
    3,
    [[1, 100_000]],
    [],
  ])
})

test('Lazada’s cancelled pieces leave the order, and TikTok Shop is given the seller’s own carrier', async () => {
  const lazada = await openChannel('sqlite', lazadaStandIn)
  const mixed = lazada.store.place([[lazada.theirs, 3]], {
    pieceStatuses: ['pending', 'canceled', 'pending'],
  })
  await lazada.connect()
  expect(linesOf(await lazada.order(mixed))).toEqual([[2, 100_000]])

  const { shop, store, theirs, ...scene } = await openChannel('sqlite', tikTokStandIn)
  const placed = store.place([[theirs, 1]], { raw: { shipping_type: 'SELLER', shipping_provider: '' } })
  await scene.connect()
  const { id } = await scene.order(placed)
  await shop.move(id, 2)
  await scene.sync()
  const [failed] = await scene.pushes()
  expect(failed.failure).toEqual({
    message_code: 'channels.errors.carrierNeeded',
    params: { carriers: 'GHN' },
  })
  await shop.call('shipments.save', { order_id: id, partner_id: 5, tracking: 'GHN77' })
  await shop.call('channels.retryPushes', { ids: [failed.id] })
  await scene.frame.runDue()
  expect(placed.handover).toEqual({
    self_shipment: { tracking_number: 'GHN77', shipping_provider_id: '66176' },
  })
  expect((await scene.pushes()).map(({ status, may_retry }) => [status, may_retry])).toEqual([
    [1, false],
    [2, false],
  ])
})

test('WooCommerce’s cents, fees and refunds add up, and a store with another’s ids is kept apart', async () => {
  const settings = { currency: 'USD', country: '1' }
  const { shop, frame, store, channel, theirs, ...scene } = await openChannel('sqlite', wooCommerceStandIn, {
    settings,
  })
  await scene.connect({ keys_in_address: '1' })
  const line = { name: 'Áo thun', sku: 'AO', product_id: theirs.item, variation_id: 0, quantity: 3 }
  const taxed = store.place([], {
    currency: 'USD',
    raw: {
      line_items: [{ ...line, subtotal: '10.00', subtotal_tax: '0.80', total: '10.00', total_tax: '0.80' }],
      ...{ shipping_total: '4.50', total_tax: '0.80', total: '16.55' },
    },
  })
  const refunded = store.place([[theirs, 4, 20]], { currency: 'USD', at: shop.now + 1000 })
  await frame.pass(MINUTE)
  // Ten dollars are not three equal prices, and 1.25 is a fee.
  expect(await scene.order(taxed)).toMatchObject({
    total_price: 1002,
    discount: 2,
    tax: 80,
    shipping_fee: 450,
    surcharge: 125,
    prepaid: 1655,
    cod: 0,
  })

  store.change(refunded, { refunds: [{ at: shop.now, amount: 20, lines: [[theirs, 1]] }] })
  await frame.pass(MINUTE)
  store.change(refunded, { stage: 'shipped', completed_at: shop.now })
  await frame.pass(MINUTE)
  store.change(refunded, {
    refunds: [...refunded.refunds, { at: shop.now, amount: 20, lines: [[theirs, 1]] }],
  })
  await frame.pass(MINUTE)
  const order = await scene.order(refunded)
  expect([order.status, linesOf(order), await returnsOf(shop, order), await refundDue(shop, order)]).toEqual([
    3,
    [[3, 2000]],
    [[1, 2000]],
    0,
  ])

  const twin = await frame.connect('woocommerce', channel.fields)
  await frame.runDue()
  expect((await shop.call('channels.rejected')).rows.map(({ reason }) => reason.message_code)).toEqual(
    Array(2).fill('channels.errors.idTaken'),
  )
  // Connected anew, a store finds its orders again.
  await shop.call('connections.remove', {
    id: (await shop.call('channels.overview')).find(({ id }) => id !== twin).id,
  })
  await shop.call('channels.readAgain')
  await frame.runDue()
  expect([
    (await shop.call('channels.rejected')).total,
    (await scene.orders()).length,
    await shop.problems(),
  ]).toEqual([0, 2, []])
  expect((await frame.hook(twin, { body: 'webhook_id=12' })).status).toBe(200)
})

test('Shopify’s long orders are read whole, in pages that it can afford, once it has points again', async () => {
  const { frame, store, channel, theirs, ...scene } = await openChannel('sqlite', shopifyStandIn, {
    options: { maxPage: 20 },
  })
  const long = store.place(Array.from({ length: 45 }, (_, place) => [theirs, 1, 1000 + place]))
  channel.isOutOfPoints = true
  await scene.connect()
  expect((await frame.activity())[0].problem).toBe('throttled')
  channel.isOutOfPoints = false
  await frame.pass(3000)
  expect(linesOf(await scene.order(long))).toEqual(long.lines.map(({ price }) => [1, price]))
})

test('Pancake’s marketplace orders keep their source, and Tiendanube’s webhooks are registered once', async () => {
  const pancake = await openChannel('sqlite', pancakeStandIn)
  const raw = {
    order_sources: '-3',
    account: 'sp_1',
    fee_marketplace: 8000,
    advanced_platform_fee: { marketplace_voucher: 5000 },
  }
  const placed = pancake.store.place([[pancake.theirs, 1]], {
    raw,
    voucher: 5000,
    shipping: 16_000,
    tracking: 'GHN9',
  })
  await pancake.connect()
  expect(await pancake.order(placed)).toMatchObject({
    ...{ source: -3, account: 'sp_1', tracking: 'GHN9', partner_id: 5 },
    ...{ shipping_fee: 0, fee_marketplace: 8000, marketplace_voucher: 5000, cod: 95_000 },
  })

  const nube = await openChannel('sqlite', tiendanubeStandIn)
  await nube.connect({ public_address: 'https://hub.example' })
  await nube.sync()
  expect(nube.channel.webhooks.map(({ event }) => event)).toEqual([
    'order/created',
    'order/updated',
    'order/paid',
    'order/cancelled',
  ])
})
