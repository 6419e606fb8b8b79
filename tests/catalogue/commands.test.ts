import { describe, expect, test } from 'vitest'
import { DIALECTS, openTestShop } from '../support/shop'

const BOX = { name: 'Hộp', quantity: 12, barcode: '8931234567897' }

describe.each(DIALECTS)('on %s', (dialect) => {
  test('categories nest, move, pass their tax rate down, and keep it once deleted', async () => {
    const shop = await openTestShop(dialect)
    await shop.call('shop.updateSettings', { invoice_tax: 800 })
    const save = async (fields) => (await shop.call('catalog.saveCategory', fields)).id
    const food = await save({ name: 'Đồ ăn', tax_rate: 500 })
    const sweets = await save({ name: 'Kẹo', parent_id: food })
    const soft = await save({ name: 'Kẹo dẻo', parent_id: sweets })
    const product = { name: 'Kẹo gấu', category_id: soft, variations: [{ retail_price: 9000 }] }
    const [bear] = (await shop.call('catalog.createProduct', product)).variation_ids
    const rate = async () => (await shop.variation(bear)).tax_rate
    const fault = async (fields) =>
      JSON.stringify((await shop.refused('catalog.saveCategory', fields)).errors)
    expect(await rate()).toBe(500)
    expect(await fault({ id: food, name: 'Đồ ăn', parent_id: soft })).toContain('insideItself')
    expect(await fault({ name: 'KẸO', parent_id: food })).toContain('nameInUse')

    const { id: user_id } = await shop.call('staff.save', {
      name: 'Lan',
      permissions: ['ql_sanpham', 'update_product'],
    })
    const moved = { id: sweets, name: 'Kẹo', parent_id: null }
    expect(JSON.stringify(await shop.refused('catalog.saveCategory', moved, { user_id }))).toContain(
      'ql_cauhinh',
    )
    await save(moved)
    expect(await rate()).toBe(800)

    await save({ ...moved, parent_id: food })
    await shop.call('catalog.removeCategory', { id: food })
    expect((await shop.call('catalog.listCategories')).map((one) => one.is_removed)).toEqual([1, 1, 1])
    expect(await rate()).toBe(500)
    expect(await save({ name: 'Đồ ăn' })).not.toBe(food)
  })

  test('a box scans as twelve, and its barcode is no other thing’s', async () => {
    const shop = await openTestShop(dialect)
    const socks = await shop.product('TAT', { stock: 30, barcode: '111', units: [BOX] })
    for (const name of ['goods.scanned', 'orders.scannedProduct']) {
      const scan = (code) => shop.call(name, { readings: [code] })
      expect(await scan(BOX.barcode)).toMatchObject({ variation: { id: socks }, quantity: 12 })
      expect(await scan('111')).toMatchObject({ quantity: 1 })
      expect(await scan('(01)08931234567897(30)3')).toMatchObject({ quantity: 36 })
    }
    for (const [variation, field] of [
      [{ barcode: BOX.barcode }, 'variations.0.barcode'],
      [{ units: [BOX] }, 'variations.0.units.0.barcode'],
      [{ units: [{ ...BOX, barcode: '111' }] }, 'variations.0.units.0.barcode'],
    ]) {
      const product = { name: 'Khác', variations: [{ retail_price: 0, ...variation }] }
      expect(Object.keys((await shop.refused('catalog.createProduct', product)).errors)).toEqual([field])
    }
    const { product_id } = await shop.variation(socks)
    const stored = await shop.call('inventory.product', { product_id })
    await shop.call('catalog.updateProduct', {
      ...stored,
      variations: [{ ...stored.variations[0], units: [] }],
    })
    expect(await shop.call('goods.scanned', { readings: [BOX.barcode] })).toBe('unknown')
    expect(await shop.stock(socks)).toEqual([30, 30])
  })

  test('an order weighs what its goods do, until a weight is typed', async () => {
    const shop = await openTestShop(dialect)
    const shirt = await shop.product('AT', { stock: 20, weight_grams: 180 })
    const coffee = await shop.product('CF', { stock: 20, weight_grams: 1000 })
    const order_id = await shop.order([
      [shirt, 2],
      [coffee, 0.25],
    ])
    async function weightAfter(edit) {
      const { revision } = await shop.getOrder(order_id)
      await shop.call('orders.update', { order_id, revision, ...edit })
      return (await shop.getOrder(order_id)).weight_grams
    }
    expect((await shop.getOrder(order_id)).weight_grams).toBe(610)
    expect(await weightAfter({ items: [{ variation_id: shirt, quantity: 3 }] })).toBe(540)
    expect(await weightAfter({ weight_grams: 700 })).toBe(700)
    expect(await weightAfter({ items: [{ variation_id: shirt, quantity: 1 }] })).toBe(700)
  })

  test('a bulk edit does what its preview said, and leaves stock alone', async () => {
    const shop = await openTestShop(dialect)
    const ids = []
    for (const price of [149_000, 4000, 0]) ids.push(await shop.product(`P${price}`, { price, stock: 3 }))
    const { product_id } = await shop.variation(ids[0])
    const openForm = await shop.call('inventory.product', { product_id })
    const edit = (change) => ({ level: 'variations', ids, change })
    const read = async (field) => {
      const all = await shop.call('catalog.listVariations')
      return ids.map((id) => all.find((one) => one.id === id)[field])
    }
    const raise = edit({ action: 'price_by_percent', rate: 1250, round_to: 1000 })
    const preview = await shop.call('catalog.previewBulkEdit', raise)
    expect(preview).toMatchObject({ changed: 2, unchanged: 1 })
    // 167,625 and 4,500, each to the nearest thousand
    expect(preview.differences.map(({ after }) => after).sort()).toEqual([168_000, 5000])
    await shop.call('catalog.bulkEdit', raise)
    await shop.call('catalog.bulkEdit', edit({ action: 'price_by_amount', amount: -6000 }))
    expect(await read('retail_price')).toEqual([162_000, 0, 0])
    expect((await shop.refused('catalog.updateProduct', openForm)).message_code).toBe(
      'errors.changedMeanwhile',
    )

    const { id: tag } = await shop.call('catalog.saveTerm', { list: 'product_tags', name: 'Tết' })
    const { id: brand } = await shop.call('catalog.saveTerm', { list: 'brands', name: 'Mây' })
    for (const [change, field, value] of [
      [{ action: 'add_tags', ids: [tag] }, 'tag_ids', [tag]],
      [{ action: 'remove_tags', ids: [tag] }, 'tag_ids', []],
      [{ action: 'brand', id: brand }, 'brand_id', brand],
      [{ action: 'weight', weight_grams: 90 }, 'weight_grams', 90],
      [{ action: 'threshold', quantity: 2 }, 'nearly_out', false],
      [{ action: 'threshold', quantity: null }, 'nearly_out', true],
      [{ action: 'off_sale' }, 'is_hidden', true],
    ]) {
      expect(await shop.call('catalog.bulkEdit', edit(change))).toEqual({ changed: 3 })
      expect(await read(field)).toEqual([value, value, value])
    }
    expect(await read('actual_remain_quantity')).toEqual([3, 3, 3])

    const { id: user_id } = await shop.call('staff.save', {
      name: 'Lan',
      permissions: ['ql_sanpham', 'update_product'],
    })
    expect(JSON.stringify(await shop.refused('catalog.bulkEdit', raise, { user_id }))).toContain(
      'update_product_price',
    )
  })

  test('an accessory is kept in stock but not sold', async () => {
    const shop = await openTestShop(dialect)
    const variations = [{ custom_id: 'CUC', retail_price: 0, opening_stock: [{ quantity: 50 }] }]
    const [button] = (
      await shop.call('catalog.createProduct', { name: 'Cúc', kind: 'accessory', variations })
    ).variation_ids
    expect((await shop.call('orders.scannedProduct', { readings: ['CUC'] })).variation).toBeNull()
    const failure = await shop.refused('orders.create', { items: [{ variation_id: button, quantity: 1 }] })
    expect(JSON.stringify(failure)).toContain('catalogue.errors.notSold')
    expect(await shop.stock(button)).toEqual([50, 50])
  })
})
