import { describe, expect, test } from 'vitest'
import { csv, parse } from '../../imports/sheets'
import { DIALECTS } from '../../support/shop'
import { moneyOn, refundDue, returnsOf } from './figures'
import { MINUTE, openChannel } from './open'
import { shopeeStandIn } from './shopee'
import { shopifyStandIn } from './shopify'
import { wooCommerceStandIn } from './woocommerce'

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
