import { describe, expect, test } from 'vitest'
import { DIALECTS, openTestShop } from '../support/shop'

const line = (sku, quantity, price = 100_000, more = {}) => ({ sku, quantity, price, ...more })
const order = (more = {}) => ({ custom_id: 'D1', status: 0, lines: [line('AO', 2)], ...more })

describe.each(DIALECTS)('importing on %s', (dialect) => {
  async function open() {
    const shop = await openTestShop(dialect)
    const shirt = await shop.product('ao', { name: 'Áo', stock: 10, cost: 60_000 })
    /** Every import is previewed first, and the two must agree. */
    const bringKind = async (kind, documents, options = {}) => {
      const batch = { documents: [documents].flat(), ...options }
      const preview = await shop.call(`imports.preview${kind}`, batch)
      const outcomes = await shop.call(`imports.record${kind}`, batch)
      expect(outcomes).toEqual(preview)
      expect(await shop.problems()).toEqual([])
      return outcomes.flatMap(({ verdict, messages }) => [
        verdict,
        ...messages.map((message) => message.message_code.split('.').at(-1)),
      ])
    }
    const rows = (table) => shop.db.selectFrom(table).selectAll().orderBy('display_id').execute()
    return {
      shop,
      shirt,
      rows,
      bring: (documents, options) => bringKind('Orders', documents, options),
      bringProducts: (documents) => bringKind('Products', documents),
      stored: async () => (await rows('orders'))[0],
    }
  }

  test('creates an order with its amounts, customer and unknown goods', async () => {
    const { shop, shirt, bring, stored, rows } = await open()
    const lines = [
      line('AO', 2, 100_000, { line_discount: 5000 }),
      { name: 'Nón', quantity: 0.5, price: 30_001 },
    ]
    const said = { lines, order_discount: 10_000, shipping_fee: 25_000, prepaid: 50_000 }
    expect(await bring(order({ ...said, bill_phone_number: '0900000001' }))).toEqual(['created'])
    expect(await stored()).toMatchObject({ total_price: 215_001, discount: 15_000, cod: 175_001 })
    expect((await stored()).customer_id).not.toBeNull()
    expect(await shop.stock(shirt)).toEqual([10, 8])
    await bring(order({ custom_id: 'D2', lines: [{ name: 'NÓN', quantity: 1 }] }))
    expect(await rows('products')).toMatchObject([{ name: 'Áo' }, { name: 'Nón' }])
    expect((await rows('orders'))[1].total_price).toBe(30_001)
  })

  test('an id under another source or account is another order', async () => {
    const { bring } = await open()
    const documents = [order(), order({ source: -3 }), order({ source: -3, account: 'b' }), order()]
    expect(await bring(documents)).toEqual(['created', 'created', 'created', 'rejected', 'repeatedOrder'])
  })

  const NOON = Date.parse('2026-03-01T05:00:00Z')
  const lan = { bill_phone_number: '0900000001', inserted_at: NOON }

  test('a source that one side lacks makes no duplicate', async () => {
    const { bring, rows } = await open()
    await bring(order(lan))
    expect(await bring(order({ ...lan, source: -1, account: 'page' }))).toEqual(['updated'])
    expect(await bring(order({ tracking: 'T1', bill_phone_number: '******01' }))).toEqual(['updated'])
    expect(await rows('orders')).toMatchObject([{ source: -1, account: 'page', tracking: 'T1' }])
  })

  test.each([
    ['another phone', { bill_phone_number: '0900000002' }],
    ['another day', { inserted_at: NOON + 86_400_000 }],
    ['another source', { source: -8 }],
  ])('the same id with %s is a new order, with a warning', async (_name, difference) => {
    const { bring, rows } = await open()
    await bring(order(lan))
    await bring(order({ ...lan, source: -1 }))
    expect(await bring(order({ ...lan, ...difference }))).toEqual(['created', 'idInUseAt'])
    expect(await bring(order({ ...lan, ...difference }))).toEqual(['unchanged'])
    expect(await rows('orders')).toHaveLength(2)
  })

  test('an id that two orders have, in the shop or in the import, is not guessed', async () => {
    const { bring } = await open()
    await bring([order({ source: -1 }), order({ source: -3 }), order({ custom_id: 'D2' })])
    expect(await bring(order())).toEqual(['rejected', 'whichOrder'])
    expect(await bring(order({ custom_id: 'D2', source: -1, shares_id: true }))).toEqual([
      'created',
      'idInUse',
    ])
  })

  const polo = (colour, size) => ({
    variation_name: `${colour} / ${size}`,
    sku: `${colour}-${size}`,
    retail_price: 1,
    traits: [
      { name: 'Màu', value: colour },
      { name: 'Size', value: size },
    ],
  })
  const POLO = { name: 'Polo', lines: [polo('Đen', 'M'), polo('Đen', 'L'), polo('Trắng', 'M')] }

  test.each([
    ['đen / l', 'Đen-L'],
    ['M, Trắng', 'Trắng-M'],
    ['L', 'Đen-L'],
    ['M', undefined],
    [undefined, undefined],
  ])('the variation “%s” is found or asked for, never guessed', async (variation_name, sku) => {
    const { shop, bring, bringProducts, rows } = await open()
    await bringProducts(POLO)
    const result = await bring(order({ lines: [{ name: 'polo', variation_name, quantity: 1 }] }))
    expect(result).toEqual(sku ? ['created'] : ['rejected', 'whichVariation'])
    const variations = await rows('variations')
    const sold = await shop.db.selectFrom('order_items').select('variation_id').executeTakeFirst()
    expect(variations.find(({ id }) => id === sold?.variation_id)?.custom_id).toBe(sku)
    expect(variations).toHaveLength(4)
  })

  test('colour and size become attributes, and a later file with only one of them drops neither', async () => {
    const { bringProducts, rows } = await open()
    await bringProducts(POLO)
    const sizeOnly = { sku: 'Đen-L', variation_name: 'L', traits: [{ name: 'Cỡ', value: 'L' }] }
    expect(await bringProducts({ lines: [sizeOnly] })).toEqual(['unchanged'])
    expect((await rows('variations')).find(({ custom_id }) => custom_id === 'Đen-L')).toMatchObject({
      name: 'Đen / L',
      attributes: '[{"name":"Màu","value":"Đen"},{"name":"Size","value":"L"}]',
    })
  })

  test('the same file again undoes nothing that staff did', async () => {
    const { shop, bring, stored } = await open()
    await bring(order({ note: 'from the file' }))
    const { id } = await stored()
    await shop.call('orders.annotate', { order_id: id, note: 'from staff' })
    await shop.move(id, 2)
    expect(await bring(order({ note: 'from the file' }))).toEqual(['unchanged'])
    expect(await stored()).toMatchObject({ note: 'from staff', status: 2 })
  })

  test('a newer file replaces lines, keeps what it leaves out, and only raises what was paid', async () => {
    const { shop, shirt, bring, stored } = await open()
    await bring(order({ shipping_fee: 20_000, order_discount: 7000, prepaid: 50_000, tracking: 'T1' }))
    expect(await bring(order({ lines: [line('AO', 3)], prepaid: 10_000, status: 2 }))).toEqual(['updated'])
    expect(await stored()).toMatchObject({ tracking: 'T1', prepaid: 50_000, cod: 263_000, status: 2 })
    expect(await shop.stock(shirt)).toEqual([7, 7])
    expect(await bring(order({ lines: [line('AO', 3)], cod: 0 }))).toEqual(['updated'])
    expect(await stored()).toMatchObject({ prepaid: 313_000, cod: 0, status: 2 })
  })

  test.each([5, 6, 15])('status %i on goods that have left restocks nothing', async (status) => {
    const { shop, shirt, bring, stored } = await open()
    await bring(order({ status: 2 }))
    expect(await bring(order({ status, lines: [line('AO', 1)] }))).toEqual([
      'updated',
      'linesKept',
      'becomesReturning',
    ])
    expect(await stored()).toMatchObject({ status: 4, total_price: 200_000 })
    expect(await shop.stock(shirt)).toEqual([8, 8])
  })

  test('an order with a return document or collected money stays as it is', async () => {
    const { shop, bring, stored } = await open()
    await bring(order({ status: 16 }))
    const { id, items } = await shop.getOrder((await stored()).id)
    await shop.call('returns.create', { order_id: id, items: [{ item_id: items[0].id, quantity: 1 }] })
    expect(await bring(order({ status: 5, prepaid: 200_000 }))).toEqual([
      'unchanged',
      'chargesKept',
      'statusKept',
    ])
    expect(await stored()).toMatchObject({ status: 16, prepaid: 0 })
  })

  test('our own number names an order only with its time', async () => {
    const { shop, shirt, bring, stored, rows } = await open()
    await shop.order([[shirt, 2]])
    const { display_id, inserted_at, status } = await stored()
    const exported = order({ custom_id: undefined, display_id, inserted_at, status })
    expect(await bring(exported)).toEqual(['unchanged'])
    expect(await bring({ ...exported, inserted_at: inserted_at + 1000 })).toEqual(['created'])
    expect(await rows('orders')).toMatchObject([{ custom_id: null }, { custom_id: display_id }])
  })

  test('history moves no stock, and a return waits to be received', async () => {
    const { shop, shirt, bring, rows } = await open()
    await bring(order({ status: 16 }), { is_history: true })
    const back = order({ custom_id: 'C1', is_return: true, status: 5 })
    expect(await bring(back)).toEqual(['created'])
    expect(await bring({ ...back, lines: [line('AO', 1)] })).toEqual(['updated'])
    expect(await rows('returns')).toMatchObject([{ status: 4, total_price: 100_000 }])
    expect(await shop.stock(shirt)).toEqual([10, 10])
  })

  test('a rejected order adds no product', async () => {
    const { bring, rows } = await open()
    expect(await bring(order({ lines: [line('NEW', 1)], order_discount: 100_001 }))).toEqual([
      'rejected',
      'discountTooLarge',
    ])
    expect(await rows('products')).toHaveLength(1)
  })

  test('a SKU that was renamed can be imported anew', async () => {
    const { shop, bring, rows } = await open()
    await bring(order({ lines: [line('OLD', 1)] }))
    await shop.db
      .updateTable('variations')
      .set({ custom_id: 'X', sku_key: 'x' })
      .where('sku_key', '=', 'old')
      .execute()
    expect(await bring(order({ custom_id: 'D2', lines: [line('OLD', 1)] }))).toEqual(['created'])
    expect(await rows('variations')).toHaveLength(3)
  })

  test('products get opening stock once, and a cost only where they have none', async () => {
    const { shop, shirt, bringProducts } = await open()
    const bare = await shop.product('non', { name: 'Nón', stock: 4 })
    const dress = {
      name: 'Đầm',
      lines: ['M', 'L'].map((size) => ({
        variation_name: size,
        sku: `D-${size}`,
        retail_price: 20_000,
        stock: 3,
        cost: 9000,
      })),
    }
    const known = [
      { lines: [{ sku: 'AO', retail_price: 1, stock: 99, cost: 5 }] },
      { lines: [{ sku: 'NON', cost: 7000 }] },
    ]
    expect(await bringProducts([dress, ...known])).toEqual([
      'created',
      'updated',
      'stockKept',
      'costKept',
      'updated',
    ])
    expect(await bringProducts(dress)).toEqual(['unchanged'])
    expect(await shop.variation(shirt)).toMatchObject({
      custom_id: 'ao',
      retail_price: 1,
      actual_remain_quantity: 10,
      average_cost: 60_000,
    })
    expect(await shop.variation(bare)).toMatchObject({ average_cost: 7000 })
    const dresses = (await shop.call('catalog.listVariations', {})).filter(
      (one) => one.product_name === 'Đầm',
    )
    expect(dresses.map((one) => [one.actual_remain_quantity, one.average_cost])).toEqual([
      [3, 9000],
      [3, 9000],
    ])
  })

  test('a new variation without a price is warned of, in a known product too', async () => {
    const { bringProducts } = await open()
    await bringProducts(POLO)
    const unpriced = { ...polo('Đỏ', 'S'), retail_price: undefined }
    expect(await bringProducts({ name: 'Polo', lines: [unpriced] })).toEqual(['updated', 'noRetailPrice'])
  })

  test('a barcode that another variation holds is rejected', async () => {
    const { shop, bringProducts } = await open()
    await shop.product('tui', { barcode: '0040001112227' })
    expect(await bringProducts({ name: 'Ví', lines: [{ sku: 'VI', barcode: '040001112227' }] })).toEqual([
      'rejected',
      'barcodeInUse',
    ])
  })

  test.each([
    ['imports.recordOrders', order(), 'ql_donhang'],
    ['imports.previewProducts', { name: 'Ví', lines: [{}] }, 'create_product'],
    ['imports.recordProducts', { lines: [{ sku: 'ao', retail_price: 1 }] }, 'update_product_price'],
    ['imports.previewProducts', { lines: [{ sku: 'ao', cost: 1 }] }, 'view_imported_price'],
  ])('%s checks permissions (%#)', async (name, document, permission) => {
    const { shop } = await open()
    const { id } = await shop.call('staff.save', {
      name: 'Lan',
      permissions: ['ql_sanpham', 'update_product'],
    })
    expect(await shop.refused(name, { documents: [document] }, { user_id: id })).toMatchObject({ permission })
  })
})
