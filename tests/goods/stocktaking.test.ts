import { describe, expect, test } from 'vitest'
import { DIALECTS, openTestShop } from '../support/shop'

describe.each(DIALECTS)('stocktaking on %s', (dialect) => {
  async function open() {
    const shop = await openTestShop(dialect)
    const a = await shop.product('A', { cost: 30_000, stock: 10 })
    const b = await shop.product('B', { cost: 50_000, stock: 4 })
    const start = async (plan = {}) => (await shop.call('stocktaking.plan', plan)).id
    const count = (id, variation_id, quantity, more = {}) =>
      shop.call('stocktaking.count', { id, lines: [{ variation_id, quantity }], ...more })
    const sell = (variation, quantity) =>
      shop.order([[variation, quantity]], { status: 3, received_at_shop: true })
    const why = async (name, input) => (await shop.refused(name, input)).message_code
    return { shop, a, b, start, count, sell, why }
  }

  test('sales and receipts after a count are kept, and what was not counted stays', async () => {
    const { shop, a, b, start, count, sell } = await open()
    const id = await start()
    await sell(a, 1)
    await count(id, a, 7)
    await sell(a, 3)
    await shop.call('stock.adjust', { lines: [{ variation_id: a, quantity: 30 }] })
    const expected = { shortage: { pieces: -2, value: -60_000 }, surplus: { pieces: 0 } }
    expect(await shop.call('stocktaking.review', { id })).toMatchObject({
      ...expected,
      rows: [
        { book: 9, book_now: 36, counted: 7 },
        { book: 4, counted: null },
      ],
    })
    await shop.call('stocktaking.approve', { id })
    await shop.call('goods.move', { id, to: 1 })
    expect([await shop.stock(a), await shop.stock(b)]).toEqual([
      [34, 34],
      [4, 4],
    ])
    await shop.call('stock.setCost', { variation_id: a, unit_cost: 1 })
    expect(await shop.call('stocktaking.review', { id })).toMatchObject(expected)
    await shop.call('goods.move', { id, to: 2 })
    expect(await shop.stock(a)).toEqual([36, 36])
    expect(await shop.problems()).toEqual([])
  })

  test('scans add up from their first moment; 0 is a count, and an undone scan is none', async () => {
    const { shop, a, b, start, sell } = await open()
    const id = await start()
    const add = (variation_id, quantity) => shop.call('stocktaking.add', { id, variation_id, quantity })
    await add(a, 10)
    await sell(a, 3)
    await add(a, 1)
    await add(b, 1)
    await add(b, -1)
    expect(await shop.call('stocktaking.review', { id })).toMatchObject({
      rows: [{ counted: 11, difference: 1, is_unsure: true }, { counted: null }],
      document: { line_count: 1, quantity: 10, done: 11 },
    })
    await shop.call('stocktaking.recount', { id, variation_ids: [a] })
    await add(a, 8)
    await shop.order([[b, 1]])
    await shop.call('stocktaking.zeroRest', { id })
    await shop.call('stocktaking.approve', { id })
    expect([await shop.stock(a), await shop.stock(b)]).toEqual([
      [8, 8],
      [0, -1],
    ])
    expect(await shop.problems()).toEqual([])
  })

  test('a sheet is measured against the books of its hour, and never replaces a later count', async () => {
    const { shop, a, b, start, count, sell } = await open()
    const [id, other] = [await start(), await start()]
    const counted_at = shop.now
    await sell(a, 2)
    await count(other, b, 3)
    await shop.call('stocktaking.approve', { id: other })
    const lines = [
      [a, 5],
      [b, 1],
      [a, 4],
    ].map(([variation_id, quantity]) => ({ variation_id, quantity }))
    const read = () => shop.call('stocktaking.count', { id, lines, counted_at })
    expect([await read(), await read()]).toEqual(Array(2).fill({ recorded: 1, kept: 1 }))
    expect(await shop.refused('stocktaking.count', { id, lines, counted_at: 0 })).toHaveProperty(
      'errors.counted_at',
    )
    await shop.call('stocktaking.approve', { id })
    expect([await shop.stock(a), await shop.stock(b)]).toEqual([
      [7, 7],
      [3, 3],
    ])
  })

  test('what would correct a difference twice, or undo goods that are gone, is refused', async () => {
    const { shop, a, b, start, count, sell, why } = await open()
    const [id, later] = [await start(), await start()]
    expect(await why('stocktaking.approve', { id })).toBe('stocktaking.errors.nothing')
    await count(id, a, 12)
    await count(id, b, 1)
    expect(await why('stocktaking.add', { id: later, variation_id: a, quantity: 1 })).toBe(
      'stocktaking.errors.elsewhere',
    )
    await sell(b, 2)
    expect(await why('stocktaking.approve', { id })).toBe('stocktaking.errors.overdrawn')
    await count(id, b, 2)
    expect(await why('stocktaking.approve', { id, revision: 1 })).toBe('stocktaking.errors.changed')
    await shop.call('stocktaking.approve', { id })
    await count(later, a, 12)
    expect(await why('goods.move', { id, to: 2 })).toBe('stocktaking.errors.countedSince')
    await shop.call('goods.move', { id: later, to: 7 })
    await sell(a, 11)
    expect(await why('goods.move', { id, to: 2 })).toBe('goods.errors.movedOn')
    expect(await why('goods.save', { kind: 'stocktaking', lines: [{ variation_id: a, quantity: 1 }] })).toBe(
      'goods.errors.notEditable',
    )
  })

  test('a scope limits what is listed and counted', async () => {
    const { shop, a, b, start, why } = await open()
    const top = await shop.call('catalog.saveCategory', { name: 'Áo' })
    const { id: category_id } = await shop.call('catalog.saveCategory', {
      name: 'Áo thun',
      parent_id: top.id,
    })
    const variations = [{ retail_price: 1, opening_stock: [{ quantity: 2 }] }]
    const { variation_ids } = await shop.call('catalog.createProduct', { name: 'C', category_id, variations })
    await shop.call('shelves.set', { variation_id: a, shelf: '1.A.2' })
    await shop.call('shelves.set', { variation_id: b, shelf: '11.A.2' })
    const listed = async (id) =>
      (await shop.call('stocktaking.review', { id })).rows.map((row) => row.variation_id)
    expect(await listed(await start({ scope: 'category', category_id: top.id }))).toEqual(variation_ids)
    expect(await listed(await start({ scope: 'scanned' }))).toEqual([])
    const id = await start({ scope: 'shelf', shelf_line: 1, starts: false })
    expect(await listed(id)).toEqual([a])
    const scan = { id, variation_id: b, quantity: 1 }
    expect(await why('stocktaking.add', scan)).toBe('stocktaking.errors.notCounting')
    await shop.call('goods.move', { id, to: 0 })
    expect(await why('stocktaking.add', scan)).toBe('stocktaking.errors.outside')
  })

  test('counting and approving are separate rights, and values need a third', async () => {
    const { shop, a, start } = await open()
    const user = async (name, permission) => ({
      user_id: (await shop.call('staff.save', { name, permissions: [permission] })).id,
    })
    const [counter, approver] = [
      await user('Lan', 'create_stocktaking'),
      await user('Mai', 'approve_stocktaking'),
    ]
    const id = await start()
    const scan = { id, variation_id: a, quantity: 9 }
    await shop.call('stocktaking.add', scan, counter)
    expect((await shop.refused('stocktaking.add', scan, approver)).permission).toBe('create_stocktaking')
    expect((await shop.refused('goods.move', { id, to: 1 }, counter)).permission).toBe('approve_stocktaking')
    expect(await shop.call('stocktaking.review', { id, view: 'different' }, approver)).toMatchObject({
      rows: [{ user_name: 'Lan', value: null }],
      net: { pieces: -1, value: null },
    })
    await shop.call('stocktaking.approve', { id }, approver)
    expect((await shop.refused('goods.move', { id, to: 2 }, counter)).permission).toBe('approve_stocktaking')
  })
})
