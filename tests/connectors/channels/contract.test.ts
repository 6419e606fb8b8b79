import { describe, expect, test } from 'vitest'
import { DIALECTS } from '../../support/shop'
import { lazadaStandIn } from './lazada'
import { consent, DAY, MINUTE, openChannel } from './open'
import { pancakeStandIn } from './pancake'
import { shopeeStandIn } from './shopee'
import { shopifyStandIn } from './shopify'
import { PDF } from './store'
import { tiendanubeStandIn } from './tiendanube'
import { tikTokStandIn } from './tiktok'
import { wooCommerceStandIn } from './woocommerce'

/** `steps` are what each is told, in order, of an order that the shop packs and sends. `page` is its largest of orders. */
const CHANNELS = [
  {
    name: 'Shopee',
    standIn: shopeeStandIn,
    source: -3,
    steps: ['arrange'],
    page: 100,
    stepPath: 'ship_order',
  },
  {
    name: 'TikTok Shop',
    standIn: tikTokStandIn,
    source: -9,
    steps: ['arrange'],
    page: 100,
    stepPath: '/ship',
  },
  {
    name: 'Lazada',
    standIn: lazadaStandIn,
    source: -4,
    steps: ['arrange', 'ready'],
    page: 100,
    stepPath: '/pack',
  },
  { name: 'Shopify', standIn: shopifyStandIn, source: -17, steps: ['ship'], page: 100 },
  {
    name: 'WooCommerce',
    standIn: wooCommerceStandIn,
    source: -16,
    steps: ['ship'],
    page: 100,
    stepPath: '/notes',
  },
  {
    name: 'Tiendanube',
    standIn: tiendanubeStandIn,
    source: -28,
    steps: ['ready', 'ship'],
    page: 200,
    stepPath: '/pack',
  },
  { name: 'Pancake POS', standIn: pancakeStandIn, source: -1, steps: ['ready', 'ship'], page: 100 },
]

// What differs between the databases is the same for every channel, so one channel is enough for PostgreSQL.
const CASES = DIALECTS.flatMap((dialect) =>
  CHANNELS.filter(({ name }) => dialect === 'sqlite' || name === 'Shopee').map((one) => ({
    ...one,
    dialect,
  })),
)

describe.each(CASES)('$name on $dialect', ({ name, dialect, standIn, source, steps, page, stepPath }) => {
  const isMarketplace = steps[0] === 'arrange'

  test('an order comes in once, with its goods and amounts, and follows the channel; stock and prices go out', async () => {
    const { shop, frame, store, ours, theirs, ...scene } = await openChannel(dialect, standIn)
    const [small, large] = store.sell('Váy hoa', 'VAY', { options: ['S', 'L'], price: 250_000, stock: 4 })
    const dress = await shop.product('vay-l', { name: 'Váy', stock: 3, price: 260_000 })
    await scene.connect()
    expect(store.variants.map(({ stock }) => stock)).toEqual([10, 4, 4])

    const shipping = isMarketplace ? 0 : 30_000
    const placed = store.place(
      [
        [theirs, 2, 90_000],
        [large, 1],
      ],
      { voucher: 20_000, shipping, note: 'Giao giờ hành chính' },
    )
    const unpaid = store.place([[theirs, 1]], { stage: 'unpaid' })
    await frame.pass(5 * MINUTE)
    await frame.pass(5 * MINUTE)
    const order = await scene.order(placed)
    // 2 × 90,000 + 250,000 − 20,000. A marketplace holds what its buyer paid.
    expect(order).toMatchObject({
      ...{
        source,
        status: 1,
        inserted_at: new Date(placed.created_at).toISOString(),
        note: 'Giao giờ hành chính',
      },
      ...{
        bill_full_name: 'Trần Thị Mai',
        bill_phone_number: '0901234567',
        full_address: '12 Lý Thường Kiệt, Hà Nội',
      },
      ...{ total_price: 430_000, discount: 20_000, shipping_fee: shipping },
      ...(isMarketplace ? { prepaid: 0, cod: 410_000 } : { prepaid: 440_000, cod: 0 }),
    })
    expect(order.items.map((item) => [item.variation_id, item.quantity, item.price])).toEqual([
      [ours, 2, 90_000],
      [dress, 1, 250_000],
    ])
    expect(await scene.order(unpaid)).toMatchObject({ status: 0, cod: 100_000 })
    expect(await shop.stock(ours)).toEqual([10, 7])

    store.change(unpaid, { stage: 'cancelled' })
    store.change(placed, { stage: 'shipped', tracking: 'VN0001' })
    await scene.reconnect({ sends_stock: '1', sends_price: '1' })
    expect([(await scene.order(placed)).status, (await scene.order(unpaid)).status]).toEqual([2, 6])
    expect(await shop.stock(ours)).toEqual([8, 8])
    // The small dress is none of the shop's goods, and is left alone.
    expect([theirs, small, large].map(({ stock, price }) => [stock, price])).toEqual([
      [8, 100_000],
      [4, 250_000],
      [2, 260_000],
    ])
    expect(
      (await scene.pushes())
        .map((push) => [push.kind, push.code, push.from_value, push.to_value, push.status])
        .sort(),
    ).toEqual([
      ['price', 'VAY-L', 250_000, 260_000, 1],
      ['stock', 'AO', 10, 8, 1],
      ['stock', 'VAY-L', 4, 2, 1],
    ])

    store.frozen.add(theirs.id)
    await shop.order([[ours, 3]])
    await frame.pass(5 * MINUTE)
    await frame.pass(5 * MINUTE)
    const failed = await scene.pushes({ status: 2 })
    expect(failed).toMatchObject([
      { to_value: 5, may_retry: true, failure: { message_code: 'channels.errors.refused' } },
    ])
    expect(failed[0].failure.params.words).toContain('It is frozen')
    store.frozen.clear()
    await shop.call('channels.retryPushes', { ids: [failed[0].id] })
    await frame.runDue()
    expect(theirs.stock).toBe(5)
    expect([await scene.orders().then(({ length }) => length), store.steps, await shop.problems()]).toEqual([
      3,
      [],
      [],
    ])
  })

  test('the channel is told of a packed and sent order once, though answers are lost', async () => {
    const { shop, frame, store, channel, theirs, ...scene } = await openChannel(dialect, standIn)
    await scene.connect()
    const placed = store.place([[theirs, 1]], { isCod: true, shipping: isMarketplace ? 0 : 20_000 })
    await scene.sync()
    const { id } = await scene.order(placed)
    if (stepPath) channel.fail('lostReply', { path: stepPath, times: 2 })
    if (isMarketplace) {
      await shop.call('channels.arrange', { order_ids: [id] })
      for (const wait of [0, 10_000, MINUTE]) await frame.pass(wait)
      const files = await shop.db.selectFrom('waybill_files').selectAll().execute()
      expect(files).toMatchObject([
        { order_id: id, tracking: placed.tracking, origin: name, content: PDF.toString('base64') },
      ])
      expect((await shop.getOrder(id)).tracking).toBe(placed.tracking)
      await shop.call('waybills.recordDrawn', { id: files[0].id, digest: files[0].digest, pages: [] })
      const { rows } = await shop.call('connections.activity', { only: 'problems' })
      expect(rows).toContainEqual(expect.objectContaining({ subject: placed.tracking, problem: 'malformed' }))
    } else await shop.call('shipments.save', { order_id: id, partner_id: 5, tracking: 'GHN0001' })

    for (const status of [9, 2]) {
      await shop.move(id, status)
      await scene.sync()
      for (const wait of [10_000, MINUTE]) await frame.pass(wait)
      expect((await shop.getOrder(id)).status).toBe(status)
    }
    await scene.sync()
    expect(store.steps).toEqual(steps.map((step) => [step, placed.number]))
    if (!isMarketplace)
      expect([placed.stage, placed.tracking, placed.shipping]).toEqual(['shipped', 'GHN0001', 20_000])
    expect((await scene.pushes()).map(({ kind, status }) => [kind, status]).reverse()).toEqual(
      steps.map((step) => [step, 1]),
    )
    expect((await shop.getOrder(id)).cod).toBe(isMarketplace ? 100_000 : 120_000)
  })

  test('no order is lost to paging, though orders change meanwhile and replies fail', async () => {
    const { shop, frame, store, channel, theirs, ...scene } = await openChannel(dialect, standIn)
    const count = page + 30
    for (let place = 0; place < count; place++)
      store.place([[theirs, 1]], { at: shop.now - DAY + place * 20_000 })
    const broken = store.place([[theirs, 1]], {
      raw: { create_time: 'x', createdAt: 0, created_at: 0, date_created_gmt: 0, inserted_at: 0 },
    })
    const foreign = store.place([[theirs, 1]], { currency: 'USD' })
    // Each list that is read is followed by a change to an order, which takes it out of the window.
    const { changedIn } = store
    let changes = 0
    store.changedIn = (from, to) => {
      const found = changedIn(from, to)
      if (found.length > page && changes < 6)
        store.change(found[changes++], { updated_at: shop.now + MINUTE })
      return found
    }
    await scene.connect()
    await frame.pass(6 * MINUTE)
    expect(new Set((await scene.orders()).map((order) => order.custom_id)).size).toBe(count)

    for (const [fault, problem] of [
      ['throttled', 'throttled'],
      ['slow', 'unknown'],
      ['empty', 'malformed'],
      ['malformed', 'malformed'],
      ['down', 'unknown'],
    ]) {
      const placed = store.place([[theirs, 1]])
      channel.fail(fault)
      await frame.pass(5 * MINUTE)
      expect((await frame.activity()).find((line) => line.problem)?.problem, fault).toBe(problem)
      await frame.pass(5 * MINUTE)
      expect(await scene.order(placed)).toMatchObject({ status: 1 })
    }
    expect(await scene.orders()).toHaveLength(count + 5)
    expect((await shop.call('connections.list'))[0].problem).toBeNull()

    const reasons = async () =>
      (await shop.call('channels.rejected')).rows.map((row) => row.reason.message_code).sort()
    expect(await reasons()).toEqual(['channels.errors.otherCurrency', 'channels.errors.unreadable'])
    Object.assign(broken, { raw: undefined })
    await shop.call('channels.readAgain')
    await frame.runDue()
    expect(await reasons()).toEqual(['channels.errors.otherCurrency'])
    await expect(scene.order(foreign)).rejects.toThrow('0 times')
    expect(await scene.order(broken)).toMatchObject({ total_price: 100_000 })
  })

  test('wrong keys stop it, tokens are renewed, webhooks are verified, and no secret is stored readably', async () => {
    const { shop, frame, store, channel, theirs, ...scene } = await openChannel(dialect, standIn)
    const { service, fields, secret, grants } = channel
    const id = await frame.connect(service, { ...fields, [secret]: 'mistyped-secret' })
    const refused = await frame.refused('connections.test', { id })
    expect(refused.message_code).toBe(
      channel.consent ? 'channels.errors.notAuthorised' : 'connections.faults.wrongKey',
    )
    if (channel.consent)
      await expect(consent(frame, channel, id)).rejects.toHaveProperty(
        'failure.message_code',
        expect.stringMatching(/faults/),
      )

    await frame.connect(service, fields, { id })
    if (channel.consent) {
      const stranger = { connection_id: id, address: channel.consent('another') }
      expect(await frame.refused('channels.authorise', stranger)).toMatchObject({
        message_code: 'channels.errors.otherConsent',
      })
      await frame.runDue()
      expect(await frame.ask('channels.hasConsent', { connection_id: id })).toBe(false)
      expect(await consent(frame, channel, id)).toEqual({ account: 'Mây Store' })
    }
    await frame.runDue()
    const late = store.place([[theirs, 1]])
    await frame.pass(31 * DAY)
    expect(await scene.order(late)).toMatchObject({ status: 1 })
    if (grants) expect(grants.issued).toBe(name === 'Tiendanube' ? 1 : 2)

    if (channel.notice) {
      const url = `https://hub.example${(await frame.ask('connections.hookAddress', { id })).path}`
      const placed = store.place([[theirs, 2]])
      expect((await frame.hook(id, channel.notice(placed, 'a-guess', url))).status).toBe(401)
      const notice = channel.notice(placed, undefined, url)
      expect((await frame.hook(id, { ...notice, body: notice.body.replace('{', '{ ') })).status).toBe(401)
      expect(await frame.jobs()).toEqual([])
      for (const _ of [1, 2]) expect((await frame.hook(id, notice)).status).toBe(200)
      expect(await frame.jobs()).toHaveLength(1)
      await frame.runDue()
      expect(await scene.order(placed)).toMatchObject({ total_price: 200_000 })
    }

    if (channel.consent) {
      // The seller has taken their consent back.
      Object.assign(grants, { access: undefined, refresh: undefined })
      await frame.syncNow(id)
      expect((await frame.connection(id)).problem).toBe('wrongKey')
    }
    expect(await frame.storedText()).not.toMatch(/[a-z]-secret/)
    expect(await shop.problems()).toEqual([])
  })
})
