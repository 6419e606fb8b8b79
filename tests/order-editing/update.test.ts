import { describe, expect, test } from 'vitest'
import { DIALECTS } from '../support/shop'
import { BUYER, openDesk } from './setting'

describe.each(DIALECTS)('on %s', (dialect) => {
  test('an edit settles stock and money, keeps its lines’ ids, and is told in the history', async () => {
    const { shop, dress, shirt, update, lines } = await openDesk(dialect)
    const skirt = await shop.product('VAY', { price: 50_000, stock: 2 })
    const { id: assignee_id } = await shop.call('staff.save', { name: 'Hoa', permissions: ['ql_donhang'] })
    const id = await shop.order(
      [
        [dress, 1],
        [shirt, 2],
      ],
      { discount_rate: 1000 },
    )
    const [kept] = await lines(id, { quantity: 3, discount_rate: 500 })
    await update(id, {
      items: [kept, { variation_id: skirt, quantity: 1 }],
      payments: [{ method: 'cash', amount: 100_000 }],
      assignee_id,
      marketing: { utm_source: 'live', ad_id: '' },
    })
    // 600,000 less 5%, plus 50,000, is 620,000; the order's 10% of that is 62,000.
    expect(await shop.getOrder(id)).toMatchObject({
      discount: 92_000,
      cod: 458_000,
      items: [{ id: kept.id }, {}],
    })
    expect([await shop.stock(dress), await shop.stock(shirt)]).toEqual([
      [5, 2],
      [5, 5],
    ])
    const { edits } = await shop.call('orders.detail', { order_id: id })
    expect(edits[0].changes).toEqual(
      expect.arrayContaining([
        { field: 'assignee_id', from: null, to: 'Hoa' },
        { field: 'utm_source', from: null, to: 'live' },
        { field: 'quantity', from: 1, to: 3, subject: 'DAM' },
        { field: 'quantity', from: 2, to: null, subject: 'AO' },
      ]),
    )
    expect(JSON.stringify(edits[0].changes)).not.toMatch(/[0-9a-f]{8}-/)
    expect(await shop.problems()).toEqual([])
  })

  test('an edit of an older revision is refused, and one that changes nothing leaves no trace', async () => {
    const { shop, dress, update, lines } = await openDesk(dialect)
    const id = await shop.order([[dress, 1]], { custom_id: 'DH1' })
    expect(await update(id, { items: await lines(id), note: '', custom_id: 'DH1' })).toMatchObject({
      revision: 1,
    })
    await update(id, { note: 'first' })
    const failure = await shop.refused('orders.update', { order_id: id, revision: 1, note: 'second' })
    expect(failure.message_code).toBe('orders.errors.editedMeanwhile')
  })

  test('only new overselling is refused, and its holders are named', async () => {
    const { shop, dress, shirt, update, refusedUpdate, lines } = await openDesk(dialect)
    const id = await shop.order([
      [dress, 4],
      [shirt, 1],
    ])
    const waiting = await shop.order([[dress, 3]], { status: 11 })
    await update(id, { items: await lines(id, { quantity: 3 }, { quantity: 5 }) })
    const { params } = await refusedUpdate(id, { items: await lines(id, { quantity: 4 }) })
    const { variation_id, warehouse_id } = params
    expect(await shop.call('orders.holders', { variation_id, warehouse_id })).toMatchObject([
      { id, quantity: 3 },
      { id: waiting, quantity: 3 },
    ])
    const other = await shop.call('stock.saveWarehouse', { name: 'Kho 2' })
    await refusedUpdate(id, { warehouse_id: other.id })
    await update(id, { items: await lines(id, { quantity: 9 }), status: 11 })
    await update(id, { items: await lines(id, { quantity: 1 }), status: 1 })
    expect(await shop.getOrder(id)).toMatchObject({ status: 1, is_short: false })
    expect(await shop.problems()).toEqual([])
  })

  test('a draft reserves nothing, and must fit stock once it is meant', async () => {
    const { shop, dress, update, refusedUpdate, lines } = await openDesk(dialect)
    const id = await shop.order([[dress, 6]], { draft_kind: 'draft' })
    await shop.move(id, 6, 0, 10)
    expect(await shop.stock(dress)).toEqual([5, 5])
    await shop.refused('orders.changeStatus', { order_ids: [id], to: 1 })
    await refusedUpdate(id, { draft_kind: null })
    await update(id, { items: await lines(id, { quantity: 2 }), status: 1 })
    expect(await shop.stock(dress)).toEqual([5, 3])
    expect(await shop.problems()).toEqual([])
  })

  test('a sold line keeps its tax rate and its quote; new ones take today’s', async () => {
    const { shop, dress, shirt, update, lines } = await openDesk(dialect)
    const usd = (rate_micro) => [{ currency: 'USD', rate_micro }]
    await shop.call('shop.updateSettings', { invoice_tax: 800, multiple_currency: usd(25_000e6) })
    const id = await shop.order([[dress, 1]], { order_currency: 'USD' })
    const stated = await shop.order([[dress, 1]], { tax: 777 })
    await shop.call('shop.updateSettings', {
      invoice_tax: 1000,
      prices_include_tax: true,
      multiple_currency: usd(26_000e6),
    })
    const added = { variation_id: shirt, quantity: 1 }
    await update(id, { items: [...(await lines(id, { quantity: 2 })), added], order_currency: 'USD' })
    expect(await shop.getOrder(id)).toMatchObject({ tax: 42_000, currency_rate_micro: 25_000e6 })
    await update(stated, { items: [...(await lines(stated)), added] })
    expect((await shop.getOrder(stated)).tax).toBe(777)
    expect(await shop.getOrder(await shop.order([[shirt, 1]]))).toMatchObject({
      tax: 0,
      tax_included: true,
      cod: 100_000,
    })
  })

  test('goods that left, collected money, returns and locks each limit an edit', async () => {
    const { shop, dress, update, refusedUpdate, lines } = await openDesk(dialect)
    const id = await shop.order([[dress, 2]], { status: 2 })
    const limit = async (fields) =>
      (await refusedUpdate(id, fields)).message_code.replace('orders.limits.', '')
    expect(await limit({ items: await lines(id, { quantity: 1 }) })).toBe('goodsLeft')
    expect(await limit({ items: [{ variation_id: dress, quantity: 2 }] })).toBe('goodsLeft')
    expect(await update(id, { items: await lines(id, { price: 150_000 }) })).toMatchObject({ cod: 300_000 })
    await shop.move(id, 3, 16)
    expect(await limit({ shipping_fee: 1 })).toBe('collected')
    expect(await limit({ payments: [{ method: 'cash', amount: 1 }] })).toBe('collected')
    await shop.call('returns.create', {
      order_id: id,
      items: [{ item_id: (await lines(id))[0].id, quantity: 1 }],
    })
    expect(await limit({ order_discount: 1 })).toBe('cameBack')
    await update(id, { note: 'still fine' })
    await shop.call('orders.setLock', { order_id: id, is_lock: true })
    expect(await limit({ note: 'no' })).toBe('locked')
    await shop.call('orders.setLock', { order_id: id, is_lock: false })
    await shop.call('shop.updateSettings', { lock_statuses: [-2] })
    expect(await limit({ note: 'no' })).toBe('statusLocked')
    expect(await shop.problems()).toEqual([])
  })

  test('staff may take a free order; giving orders away and naming marketers need permissions', async () => {
    const { shop, dress, update, refusedUpdate } = await openDesk(dialect)
    const hire = async (name, ...permissions) => (await shop.call('staff.save', { name, permissions })).id
    const [hoa, mai, packer] = [
      await hire('Hoa', 'ql_donhang'),
      await hire('Mai', 'ql_donhang'),
      await hire('Tú'),
    ]
    const id = await shop.order([[dress, 1]])
    const lacks = async (user_id, fields) => (await refusedUpdate(id, fields, { user_id })).permission
    expect(await lacks(hoa, { assignee_id: mai })).toBe('can_assign_order_to_another')
    expect(await lacks(hoa, { marketer_id: hoa })).toBe('can_assign_marketers')
    await update(id, { assignee_id: hoa }, { user_id: hoa })
    expect(await lacks(mai, { assignee_id: mai })).toBe('can_assign_order_to_another')
    await update(id, { assignee_id: hoa, marketer_id: null, note: 'called' }, { user_id: mai })
    expect((await refusedUpdate(id, { assignee_id: packer })).errors).toHaveProperty('assignee_id')
  })

  test('duplicates are tagged while there are two, and a blocked buyer’s order is tagged', async () => {
    const { shop, dress, update } = await openDesk(dialect)
    const tags = async (...ids) =>
      (await shop.call('orders.get', { order_ids: ids })).map((order) => order.tag_ids)
    const first = await shop.order([[dress, 1]], BUYER)
    expect(await shop.call('orders.duplicates', { phone: '+84 900 000 001' })).toMatchObject([{ id: first }])
    const second = await shop.order([[dress, 1]], BUYER)
    expect(await tags(first, second)).toEqual([['5000'], ['5000']])
    await update(second, { bill_phone_number: '0900000002' })
    expect(await tags(first, second)).toEqual([[], []])
    await shop.db.updateTable('customers').set({ blocked_at: shop.now }).execute()
    const third = await shop.order([[dress, 1]], BUYER)
    await shop.move(first, 6)
    expect(await tags(third)).toEqual([['5002']])
  })

  test('a scan uses every reading, and a repaired one only if nothing else matches', async () => {
    const { shop, dress } = await openDesk(dialect)
    const scan = async (readings, is_repaired) =>
      (await shop.call('orders.scannedProduct', { readings, is_repaired })).variation?.id
    expect(await scan(['nothing', 'DAM', 'AO'], false)).toBe(dress)
    expect(await scan(['nothing', 'DAM'], true)).toBe(dress)
    expect(await scan(['DAM', 'AO'], true)).toBeUndefined()
  })
})
