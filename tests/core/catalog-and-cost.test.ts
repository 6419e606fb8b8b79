import { describe, expect, test } from 'vitest'
import { DIALECTS, openTestShop } from '../support/shop'

const receive = (shop, variation_id, quantity, unit_cost) =>
  shop.call('stock.adjust', { lines: [{ variation_id, quantity, unit_cost }] })
const averageOf = async (shop, id) => (await shop.variation(id)).average_cost
const costOf = async (shop, documentId) =>
  (await shop.db.selectFrom('line_costs').select('cost').where('document_id', '=', documentId).execute())[0]
    ?.cost

describe.each(DIALECTS)('on %s', (dialect) => {
  test('an order carries the average until its goods leave, and they come back at that cost', async () => {
    const shop = await openTestShop(dialect)
    const dress = await shop.product('DAM', { cost: 100_000, stock: 10 })
    const order = await shop.order([[dress, 2]])
    expect(await costOf(shop, order)).toBe(200_000)
    await receive(shop, dress, 10, 120_000)
    await shop.move(order, 2)
    expect(await costOf(shop, order)).toBe(220_000)
    await receive(shop, dress, 2, 210_000)
    expect(await averageOf(shop, dress)).toBe(120_000)
    await shop.move(order, 4, 5)
    // (20 × 120,000 + 2 × 110,000) ÷ 22
    expect(await averageOf(shop, dress)).toBe(119_091)
    expect(await costOf(shop, order)).toBe(220_000)
  })

  test('a return document brings goods back at the cost that they left with', async () => {
    const shop = await openTestShop(dialect)
    const dress = await shop.product('DAM', { cost: 100_000, stock: 2 })
    const order_id = await shop.order([[dress, 2]], { status: 3, received_at_shop: true })
    await receive(shop, dress, 1, 160_000)
    const items = [{ item_id: (await shop.getOrder(order_id)).items[0].id, quantity: 1 }]
    const { id } = await shop.call('returns.create', { order_id, items })
    await shop.call('returns.receive', { return_id: id })
    expect([await costOf(shop, id), await averageOf(shop, dress)]).toEqual([100_000, 130_000])
  })

  test('selling below zero does not wreck the average', async () => {
    const shop = await openTestShop(dialect)
    const shirt = await shop.product('AO', { allow_oversell: true })
    await shop.order([[shirt, 4]], { status: 2 })
    await receive(shop, shirt, 3, 80_000)
    expect(await averageOf(shop, shirt)).toBe(80_000)
    await receive(shop, shirt, 3, 90_000)
    expect(await averageOf(shop, shirt)).toBe(90_000)
    expect(await shop.problems()).toEqual([])
  })

  test('the last piece takes the value that remains', async () => {
    const shop = await openTestShop(dialect)
    const pin = await shop.product('GHIM', { cost: 33, stock: 2 })
    await receive(shop, pin, 1, 34)
    const costs = []
    for (let count = 0; count < 3; count++)
      costs.push(await costOf(shop, await shop.order([[pin, 1]], { status: 2 })))
    expect(costs).toEqual([33, 34, 33])
  })

  test('a movement keeps its lot and shelf, and cannot take what is not there', async () => {
    const shop = await openTestShop(dialect)
    const variation_id = await shop.product('MAT')
    await shop.call('stock.adjust', { lines: [{ variation_id, quantity: 13.22, lot: 'L7', shelf: '1.B.3' }] })
    await shop.refused('stock.adjust', { lines: [{ variation_id, quantity: -13.221 }] })
    expect(await shop.db.selectFrom('stock_movements').selectAll().execute()).toMatchObject([
      { lot: 'L7', shelf: '1.B.3', on_hand_milli: 13_220, on_hand_after_milli: 13_220 },
    ])
  })

  test('saving a product never undoes a sale, nor a newer edit', async () => {
    const shop = await openTestShop(dialect)
    const id = await shop.product('AO', { stock: 12 })
    const { product_id } = await shop.variation(id)
    await shop.order([[id, 3]], { status: 2 })
    const variations = [{ id, custom_id: 'AO', retail_price: 1, opening_stock: [{ quantity: 12 }] }]
    const edit = { id: product_id, revision: 1, name: 'Áo', variations }
    await shop.call('catalog.updateProduct', edit)
    expect(await shop.stock(id)).toEqual([9, 9])
    expect((await shop.refused('catalog.updateProduct', edit)).message_code).toBe('errors.changedMeanwhile')
  })

  test('SKUs are unique in any case and barcodes in any length, but two variations may swap', async () => {
    const shop = await openTestShop(dialect)
    const variation = (custom_id, more) => ({ custom_id, retail_price: 1, ...more })
    const { id, variation_ids } = await shop.call('catalog.createProduct', {
      name: 'Áo',
      variations: [variation('AO-S', { barcode: '036000291452' }), variation('AO-M')],
    })
    const twin = (...variations) => shop.refused('catalog.createProduct', { name: 'Khác', variations })
    expect((await twin(variation('ao-s'))).errors).toHaveProperty(['variations.0.custom_id'])
    expect((await twin(variation('X'), variation('x'))).errors).toHaveProperty(['variations.1.custom_id'])
    expect((await twin(variation('Y', { barcode: '0036000291452' }))).errors).toHaveProperty([
      'variations.0.barcode',
    ])

    const swapped = [variation('AO-M', { id: variation_ids[0] }), variation('AO-S', { id: variation_ids[1] })]
    await shop.call('catalog.updateProduct', { id, revision: 1, name: 'Áo', variations: swapped })
    expect((await shop.variation(variation_ids[0])).custom_id).toBe('AO-M')
  })
})
