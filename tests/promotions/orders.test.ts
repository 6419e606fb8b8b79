import { v7 } from 'uuid'
import { describe, expect, test } from 'vitest'
import { openHostedShop } from '../reports/hosted-shop'
import { employ } from '../rights/employ'
import { DIALECTS, openTestShop } from '../support/shop'
import { addStation, openAuthority, openItems, settle } from '../sync/network'
import { counterSale, LAN, MAI, quote, quotedOrder, stockPromotions, why } from './shop'

const DAY = 86_400_000
const figures = (order) =>
  order.items.map(({ name, quantity, total, discount }) => [name, quantity, total, discount])

async function promotedShop(dialect) {
  const shop = await openTestShop(dialect)
  const order = (lines, promotions = {}, fields = {}) => shop.order(lines, { promotions, ...fields })
  const refusedOrder = (variation_id, promotions, fields = {}) =>
    shop.refused('orders.create', { items: [{ variation_id, quantity: 1 }], promotions, ...fields }).then(why)
  /** With `quantities`, its lines keep their ids and take those. */
  async function edit(order_id, { quantities = undefined, ...fields }) {
    const { revision, items } = await shop.getOrder(order_id)
    const lines = quantities?.map((quantity, index) => ({
      id: items[index].id,
      variation_id: items[index].variation_id,
      quantity,
    }))
    await shop.call('orders.update', { order_id, revision, items: lines, ...fields })
    return shop.getOrder(order_id)
  }
  return { shop, order, refusedOrder, edit, ...(await stockPromotions(shop)) }
}

describe.each(DIALECTS)('promotions on %s', (dialect) => {
  test('stack in an order, send a gift from stock, and are refunded as they were spread', async () => {
    const { shop, order, shirt, skirt, socks, item, promote } = await promotedShop(dialect)
    await shop.call('shop.updateSettings', { invoice_tax: 1000 })
    await promote('promotion_product', { promotion_percent: 25, goods: [item(shirt)] })
    await promote('coupon', {
      is_percent: true,
      discount: 10,
      max_discount_by_percent: 36_000,
      codes: ['Tet26'],
    })
    await promote('gift', { min_total: 350_000, gifts: [item(socks, { quantity: 2 })] })

    const lines = [
      [shirt, 2],
      [skirt, 1],
    ]
    expect(await shop.getOrder(await shop.order(lines)), 'a program that does not ask').toMatchObject({
      discount: 0,
      cod: 550_000,
    })
    const id = await order(lines, { coupon_code: 'tet26' }, { discount_rate: 500, received_at_shop: true })
    // Shirts: 400,000 − 100,000 − 27,000 − 13,650. The skirt: 100,000 − 9,000 − 4,550. Tax: 10% of 345,800.
    const placed = await shop.getOrder(id)
    expect(figures(placed)).toEqual([
      ['Áo', 2, 400_000, 140_650],
      ['Váy', 1, 100_000, 13_550],
      ['Tất', 2, 0, 0],
    ])
    expect(placed).toMatchObject({ total_price: 500_000, discount: 154_200, tax: 34_580, cod: 380_380 })
    expect(placed.items.map((line) => [line.is_gift, line.promotion_discount])).toEqual([
      [false, 127_000],
      [false, 9000],
      [true, 0],
    ])
    expect(placed.items[1].promotions).toMatchObject([{ kind: 'coupon', code: 'TET26', discount: 9000 }])
    expect(await shop.stock(socks)).toEqual([5, 3])

    await shop.move(id, 16)
    expect(await shop.stock(socks)).toEqual([3, 3])
    const back = (index) =>
      shop.call('returns.create', {
        order_id: id,
        items: [{ item_id: placed.items[index].id, quantity: 1 }],
        is_received: true,
      })
    // Half of 259,350 and of its tax of 25,935, rounded up.
    expect((await back(0)).refund).toBe(142_643)
    expect((await back(2)).refund).toBe(0)
    expect(await shop.stock(socks)).toEqual([4, 4])
    expect(
      (await shop.call('promotions.list')).rows.map((row) => [row.kind, row.use_count, row.given]),
    ).toEqual([
      ['gift', 1, 0],
      ['coupon', 1, 36_000],
      ['promotion_product', 1, 100_000],
    ])
    expect(await shop.problems()).toEqual([])
  })

  test('follow the day, the source, the warehouse, the level and the categories below one', async () => {
    const { shop, order, skirt, promote } = await promotedShop(dialect)
    const category = async (fields) => (await shop.call('catalog.saveCategory', fields)).id
    const clothes = await category({ name: 'Quần áo' })
    const category_id = await category({ name: 'Áo khoác', parent_id: clothes })
    const variations = [{ retail_price: 500_000, allow_oversell: true }]
    const [coat] = (await shop.call('catalog.createProduct', { name: 'Áo khoác', category_id, variations }))
      .variation_ids
    const { id: warehouse_id } = await shop.call('stock.saveWarehouse', { name: 'Cửa hàng' })
    const { id: level_id } = await shop.call('customers.saveLevel', { name: 'VIP' })
    await shop.call('customers.setLevel', {
      id: (await shop.getOrder(await shop.order([[skirt, 1]], { bill_phone_number: MAI }))).customer_id,
      level_id,
    })
    await promote('promotion_product', {
      promotion_percent: 10,
      category_ids: [clothes],
      starts_on: '2026-03-01',
      ends_on: '2026-03-01',
      sources: [-8],
      warehouse_ids: [warehouse_id],
      level_ids: [level_id],
    })
    const fitting = { source: -8, warehouse_id, bill_phone_number: '+84 912 000 001', status: 11 }
    const off = async (fields, variation = coat) =>
      (await shop.getOrder(await order([[variation, 1]], {}, { ...fitting, ...fields }))).discount
    expect([
      await off({}),
      await off({}, skirt),
      await off({ source: -1 }),
      await off({ warehouse_id: undefined }),
      await off({ bill_phone_number: LAN }),
    ]).toEqual([50_000, 0, 0, 0, 0])
    shop.now = Date.parse('2026-03-01T16:59:00Z')
    expect(await off({})).toBe(50_000)
    shop.now += 60_000
    expect(await off({}), 'the shop’s midnight has passed').toBe(0)
  })

  test('never change a past order, which is edited under the rules that it had', async () => {
    const { shop, order, edit, shirt, socks, item, promote } = await promotedShop(dialect)
    const rule = { kind: 'promotion_product', name: 'Hè', promotion_percent: 10, ends_on: '2026-03-01' }
    const percent = await promote(rule.kind, rule)
    const gift = await promote('gift', {
      min_quantity: 2,
      repeats: true,
      gifts: [item(socks, { quantity: 1 })],
    })
    const id = await order([[shirt, 2]])
    const placed = await shop.getOrder(id)

    await shop.call('promotions.update', { ...rule, id: percent, revision: 1, promotion_percent: 50 })
    await shop.call('promotions.remove', { id: gift })
    const later = await promote('order_discount', { discount: 5000 })
    shop.now += 30 * DAY
    expect(await shop.getOrder(id)).toEqual(placed)
    expect((await edit(id, { note: 'Giao sáng', quantities: [2, 1] })).items).toEqual(placed.items)
    expect(await edit(id, { order_discount: 1000 })).toMatchObject({ discount: 41_000 })

    const grown = await edit(id, { quantities: [4] })
    expect(figures(grown)).toEqual([
      ['Áo', 4, 800_000, 81_000],
      ['Tất', 2, 0, 0],
    ])
    expect(grown.items[1].id).toBe(placed.items[1].id)
    expect(await edit(id, { promotions: { skipped_ids: [later] } })).toEqual(grown)
    expect(figures(await edit(id, { quantities: [1], promotions: {} }))).toEqual([['Áo', 1, 200_000, 26_000]])
    expect(await shop.stock(socks)).toEqual([5, 5])

    await shop.move(id, 2, 3, 16)
    await expect(edit(id, { promotions: { skipped_ids: [percent] } })).rejects.toHaveProperty(
      'failure.message_code',
      'orders.limits.collected',
    )
    expect(await shop.problems()).toEqual([])
  })

  test('refuse an order whose quoted total no longer holds, and a code that gives nothing', async () => {
    const { shop, refusedOrder, shirt, promote } = await promotedShop(dialect)
    const id = await promote('order_discount', { discount: 5000 })
    await promote('coupon', { discount: 5000, min_total: 300_000, codes: ['BIG'] })
    const quoted = await quotedOrder(shop, [[shirt, 1]])
    await shop.call('promotions.setActive', { id, is_active: false })
    expect(why(await shop.refused('orders.create', quoted))).toBe('changedMeanwhile')
    expect(await refusedOrder(shirt, { coupon_code: 'NONE' })).toBe('unknownCode')
    expect(await refusedOrder(shirt, { coupon_code: 'big' })).toBe('moreMoney')
    await shop.call('promotions.setActive', { id, is_active: true })
    expect((await shop.call('orders.create', quoted)).cod).toBe(195_000)
  })

  test('count a coupon’s uses in all, by code and by customer, through cancelling, restoring and editing', async () => {
    const { shop, order, refusedOrder, edit, shirt, promote } = await promotedShop(dialect)
    const limits = { max_uses: 3, max_uses_per_code: 2, max_uses_per_customer: 1 }
    await promote('coupon', { discount: 10_000, codes: ['AAA', 'BBB'], ...limits })
    const use = (coupon_code, bill_phone_number) =>
      order([[shirt, 1]], { coupon_code }, { bill_phone_number })
    const refused = (coupon_code, bill_phone_number) =>
      refusedOrder(shirt, { coupon_code }, { bill_phone_number })

    expect(await refused('AAA', '')).toBe('needsBuyer')
    const first = await use('AAA', MAI)
    expect(await refused('BBB', MAI)).toBe('buyerUsedUp')
    const second = await use('AAA', LAN)
    await expect(edit(second, { bill_phone_number: MAI })).rejects.toHaveProperty(
      'failure.message_code',
      'promotions.reasons.buyerUsedUp',
    )
    expect(await refused('AAA', '0912000003')).toBe('codeUsedUp')
    await use('BBB', '0912000003')
    expect(await refused('BBB', '0912000004')).toBe('usedUp')
    expect((await shop.call('promotions.list')).rows[0].state).toBe('ended')
    expect(
      (await edit(first, { quantities: [2], promotions: {} })).discount,
      'its own use is no obstacle',
    ).toBe(10_000)

    await shop.move(first, 6)
    const fourth = await use('AAA', '0912000004')
    expect(why(await shop.refused('orders.changeStatus', { order_ids: [first], to: 0 }))).toBe('usedUp')
    await shop.move(fourth, 6)
    expect(why(await shop.refused('orders.changeStatus', { order_ids: [first, fourth], to: 0 }))).toBe(
      'usedUp',
    )
    await shop.move(first, 0)
    const { rows } = await shop.call('promotions.orders', {
      id: (await shop.call('promotions.list')).rows[0].id,
    })
    expect(rows.map(({ code }) => code)).toEqual(['BBB', 'AAA', 'AAA'])
    expect(await shop.problems()).toEqual([])
  })

  test('go with their pieces through a split and a merge, and a coupon is given once', async () => {
    const { shop, order, edit, shirt, promote } = await promotedShop(dialect)
    await promote('coupon', { discount: 10_000, max_uses: 2, codes: ['AAA'] })
    const used = async () =>
      (await shop.call('promotions.list')).rows.map((row) => [row.use_count, row.given])
    const id = await order([[shirt, 3]], { coupon_code: 'AAA' }, { bill_phone_number: MAI })
    const { revision, items } = await shop.getOrder(id)
    const part = await shop.call('orders.split', {
      order_id: id,
      revision,
      pieces: [{ item_id: items[0].id, quantity: 1 }],
    })
    expect(part.cod).toBe(196_667)
    expect((await edit(part.id, { quantities: [2] })).discount).toBe(3333)
    expect(await used()).toEqual([[1, 10_000]])

    const other = await order([[shirt, 1]], { coupon_code: 'AAA' }, { bill_phone_number: MAI })
    expect((await shop.call('orders.merge', { order_ids: [id, part.id, other] })).cod).toBe(980_000)
    expect(await used()).toEqual([[2, 20_000]])
    expect(await shop.problems()).toEqual([])
  })

  test('are carried by a counter sale, which marks what was upsold', async () => {
    const { shop, shirt, socks, skirt, item, promote } = await promotedShop(dialect)
    await shop.call('shop.updateSettings', { allow_selling_upsell_product: true })
    const upsell = await promote('upsell', {
      items: [item(socks, { fixed_prices: 9000 })],
      sources: ['counter'],
    })
    await promote('gift', { gifts: [item(skirt, { quantity: 1 })] })
    const sale = await counterSale(shop, [
      [shirt, 1],
      [socks, 2],
    ])
    await shop.call('promotions.remove', { id: upsell })

    const [granted, gift] = sale.promotions
    const tampered = (shares) =>
      shop.refused('counter.sell', { ...sale, promotions: [{ ...granted, shares }, gift] }).then(why)
    expect(await tampered([{ line: 1, discount: 60_001 }])).toBe('discountTooLarge')
    expect(await tampered([{ line: 2, discount: 1 }])).toBe('invalid')
    expect(why(await shop.refused('counter.sell', { ...sale, order_discount: 239_001 }))).toBe(
      'discountTooLarge',
    )
    expect((await shop.call('counter.sell', sale)).due).toBe(239_000)
    const sold = await shop.getOrder(sale.id)
    expect(sold.items.map((line) => [line.name, line.discount, line.is_upsale])).toEqual([
      ['Áo', 0, false],
      ['Tất', 21_000, true],
      ['Váy', 0, false],
    ])
    expect(await shop.stock(skirt)).toEqual([49, 49])
    expect(await shop.problems()).toEqual([])
  })

  test('give a combo as far as its parts go, and say when a gift has run out', async () => {
    const { shop, order, shirt, socks, promote } = await promotedShop(dialect)
    const { id } = await shop.call('combos.save', {
      name: 'Hai đôi',
      retail_price: 50_000,
      parts: [{ variation_id: socks, quantity: 2 }],
    })
    const { product_id } = await shop.variation(id)
    await promote('gift', {
      min_quantity: 1,
      repeats: true,
      gifts: [{ product_id, variation_id: id, quantity: 1 }],
    })
    const placed = await order([[shirt, 3]])
    expect(figures(await shop.getOrder(placed))[1]).toEqual(['Hai đôi', 2, 0, 0])
    expect(await shop.stock(socks)).toEqual([5, 1])
    expect(why((await quote(shop, [[shirt, 1]])).verdicts[0].reason)).toBe('giftOutOfStock')

    await shop.move(placed, 6)
    expect((await quote(shop, [[shirt, 1]])).granted).toHaveLength(1)
    await shop.call('catalog.removeProducts', { product_ids: [product_id] })
    expect((await quote(shop, [[shirt, 1]])).granted).toEqual([])
  })

  test('are refused with a reason, and guarded by their four permissions', async () => {
    const { shop, shirt, skirt, item, promote } = await promotedShop(dialect)
    const rule = { kind: 'coupon', name: 'Tết', discount: 1000 }
    const id = await promote('coupon', { ...rule, codes: ['TET', 'tet', 'XUAN'] })
    const refused = (fields) =>
      shop.refused('promotions.create', { ...rule, name: 'Hè', codes: ['HE1'], ...fields }).then(why)
    expect([
      await refused({ name: 'TẾT' }),
      await refused({ codes: ['xuan'] }),
      await refused({ codes: ['a b'] }),
      await refused({ codes: [] }),
      await refused({ is_percent: true }),
      await refused({ level_ids: [v7()] }),
      await refused({ goods: [{ ...item(shirt), variation_id: skirt }] }),
    ]).toEqual(['nameInUse', 'codeInUse', 'notACode', 'noCodes', 'notAPercent', 'gone', 'invalid'])
    expect(why(await shop.refused('promotions.update', { ...rule, id, revision: 2 }))).toBe(
      'changedMeanwhile',
    )
    expect(
      why(await shop.refused('promotions.update', { ...rule, id, revision: 1, kind: 'order_discount' })),
    ).toBe('kindIsFixed')
    await shop.call('promotions.addCodes', { id, codes: ['MOI'] })
    await shop.call('promotions.removeCode', { id, code: 'xuan' })
    expect((await shop.call('promotions.codes', { id })).codes.map(({ code }) => code)).toEqual([
      'MOI',
      'TET',
    ])
    expect((await shop.call('promotions.list', { search: 'moi' })).rows).toHaveLength(1)

    const allowed = {}
    for (const key of [
      'ql_donhang',
      'view_promotion',
      'create_promotion',
      'update_promotion',
      'ql_combo_and_promotion',
    ]) {
      const person = await employ(shop, key, { permissions: [key] })
      const calls = {
        list: {},
        create: { ...rule, kind: 'order_discount', name: key },
        setActive: { id, is_active: true },
        situation: {},
      }
      allowed[key] = []
      for (const [name, input] of Object.entries(calls)) {
        await person.call(`promotions.${name}`, input).then(
          () => allowed[key].push(name),
          (error) => expect(error.failure).toHaveProperty('permission'),
        )
      }
    }
    expect(allowed).toEqual({
      ql_donhang: ['situation'],
      view_promotion: ['list'],
      create_promotion: ['create'],
      update_promotion: ['setActive'],
      ql_combo_and_promotion: ['list', 'create', 'setActive'],
    })
  })

  test('hold a coupon’s limit between stations, and keep what an offline station quoted', async () => {
    const main = await openAuthority(dialect)
    const { shirt, promote } = await stockPromotions(main)
    await promote('coupon', { discount: 20_000, max_uses: 2, codes: ['HAI'] })
    const percent = await promote('promotion_product', { promotion_percent: 10 })
    const stations = [await addStation(main), await addStation(main, { holds_confidential: false })]
    const [office, till] = stations
    const withCoupon = { coupon_code: 'HAI' }
    const hold = (station, { id }) => station.call('promotions.holdCoupon', { sale_id: id, code: 'hai' })

    const [first, second, third] = [
      await counterSale(till, [[shirt, 1]], withCoupon),
      await counterSale(office, [[shirt, 1]], withCoupon),
      await counterSale(office, [[shirt, 1]], withCoupon),
    ]
    await expect(till.call('counter.sell', first)).rejects.toHaveProperty(
      'failure.message_code',
      'promotions.errors.needsConnection',
    )
    await hold(till, first)
    till.isOffline = true
    await hold(office, second)
    await expect(hold(office, third)).rejects.toHaveProperty(
      'failure.message_code',
      'promotions.reasons.usedUp',
    )
    await office.call('promotions.releaseCoupon', { sale_id: second.id })

    // Each takes what it knows as the last use.
    const early = await office.call('orders.create', await quotedOrder(office, [[shirt, 1]], withCoupon))
    await till.call('orders.create', await quotedOrder(till, [[shirt, 2]], withCoupon))
    const plain = await till.call('orders.create', await quotedOrder(till, [[shirt, 3]]))
    await till.call('counter.sell', first)
    await office.sync()
    await main.call('promotions.remove', { id: percent })
    till.isOffline = false
    await settle(main, stations)

    const totals = async ({ id }) => (await main.getOrder(id)).discount
    expect([await totals(first), await totals(early), await totals(plain)]).toEqual([40_000, 40_000, 60_000])
    expect(await openItems(till)).toMatchObject([
      { kind: 'refused', name: 'orders.create', reasons: [{ message_code: 'promotions.reasons.usedUp' }] },
    ])
    expect((await main.call('promotions.list')).rows).toMatchObject([{ use_count: 2 }])
    expect(await main.db.selectFrom('coupon_holds').selectAll().execute()).toEqual([])
    expect(await main.problems()).toEqual([])
  })
})

test('the log tells what changed in a rule', async () => {
  const shop = await openTestShop('sqlite', { settings: { language: 'en' } })
  const { shirt, item, promote } = await stockPromotions(shop)
  const rule = { kind: 'order_discount', name: 'Tết', discount: 5000 }
  const id = await promote(rule.kind, rule)
  const changed = { is_percent: true, discount: 12.5, sources: ['counter', -8], goods: [item(shirt)] }
  const command = v7()
  await shop.call('promotions.update', { ...rule, ...changed, id, revision: 1 }, { id: command })
  const [{ fields }] = (await shop.call('systemLog.entry', { id: command })).changes
  expect(Object.fromEntries(fields.map(({ label, before, after }) => [label, [before, after]]))).toEqual({
    Discount: [expect.stringContaining('5.000'), ''],
    Rate: ['', '12,5%'],
    Sources: ['', 'Zalo'],
    'At the counter': ['', 'Yes'],
    'On these goods': ['', 'Product: Áo · AO'],
  })
})

test('reports group by promotion, by combo and by what was upsold', async () => {
  const shop = await openHostedShop({ language: 'en' })
  await shop.call('shop.updateSettings', { allow_selling_upsell_product: true })
  const [shirt] = await shop.product('Áo', { retail_price: 200_000 })
  const [skirt] = await shop.product('Váy', { retail_price: 100_000 })
  const [socks] = await shop.product('Tất', { retail_price: 30_000 })
  const variations = await shop.call('catalog.variations', { variation_ids: [shirt, skirt, socks] })
  const item = (index, more) => ({
    product_id: variations[index].product_id,
    variation_id: variations[index].id,
    ...more,
  })
  const combo_product_variations = [item(0, { quantity: 1 }), item(1, { quantity: 1 })]
  const { id } = await shop.call('promotions.create', {
    kind: 'combo',
    name: 'Bộ',
    combo_product_variations,
    discount_amount: 30_000,
  })
  await shop.call('promotions.create', {
    kind: 'upsell',
    name: 'Kèm',
    items: [item(2, { fixed_prices: 10_000 })],
  })
  const order = (lines, fields = {}) =>
    shop.order(new Date().toISOString(), lines, { status: 1, promotions: {}, ...fields })
  await order([
    [shirt, 1],
    [skirt, 1],
    [socks, 1],
  ])
  await order(
    [
      [shirt, 1],
      [socks, 1],
    ],
    { marketing: { promotion: 'SHOPEE 10K' } },
  )
  await order([[skirt, 1]])
  await shop.call('promotions.remove', { id })

  async function report(group_by, measures) {
    const { rows, totals: total } = await shop.report(group_by, measures)
    const values = (row) => measures.map((measure) => row.success[measure])
    return { ...Object.fromEntries(rows.map((row) => [row.label, values(row)])), total: values(total) }
  }
  expect(await report('Promotion.advance', ['order_count', 'price', 'discount'])).toEqual({
    'Bộ (deleted)': [1, 330_000, 50_000],
    Kèm: [2, 560_000, 70_000],
    'SHOPEE 10K': [1, 230_000, 20_000],
    'No promotion': [1, 100_000, 0],
    total: [3, 660_000, 70_000],
  })
  expect(await report('Promotion.combo', ['order_count', 'price', 'discount'])).toEqual({
    'Bộ (deleted)': [1, 300_000, 30_000],
    'Not a combo': [3, 360_000, 40_000],
    total: [3, 660_000, 70_000],
  })
  expect(await report('Variation.upsale', ['product_count', 'upsale_product_count', 'discount'])).toEqual({
    Upsold: [2, 2, 40_000],
    'Not upsold': [4, 0, 30_000],
    total: [6, 2, 70_000],
  })
})
