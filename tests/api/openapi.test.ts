import { PUBLIC_ENTRIES } from '@hub/api/public-entries'
import { shopEntries } from '@main/host/registry'
import { SCOPES } from '@shared/integrations'
import { OrderStatus } from '@shared/order-status'
import { describe, expect, test } from 'vitest'
import { z } from 'zod'
import { DIALECTS } from '../support/shop'
import { openServedShop, serve } from './support'

const publicEntries = shopEntries.filter((entry) => entry.public)

/** Programs rely on these. A line may be added, and none changed. */
const PROMISED = {
  'POST /shops/{shop_id}/log': 'log:write',
  'POST /shops/{shop_id}/customers/call_record': 'calls:read',
  'GET /panama/export/images': 'contents:read',
  'POST /contents': 'contents:write',
  'GET /shops/{shop_id}/contents/{id}': 'contents:read',
  'GET /shops/{shop_id}/images/{id}': 'contents:read',
  'GET /geo/provinces': undefined,
  'GET /geo/districts': undefined,
  'GET /geo/communes': undefined,
  'GET /geo/communes/sorting_code': undefined,
  'POST /api/v1/orders.create': 'orders:write',
  'POST /api/v1/orders.list': 'orders:read',
  'POST /api/v1/shipments.recordState': 'orders:write',
  'POST /api/v1/catalog.listVariations': 'products:read',
  'POST /api/v1/stock.adjust': 'stock:write',
}

test('the served document has every public entry and no other, with its scope and a summary', async () => {
  const api = await serve([], { rateLimits: { refused: 1000 } })
  const { body: document } = await api.get('/api/v1/openapi.json')
  const operations = Object.entries(document.paths).flatMap(([path, methods]) =>
    Object.entries(methods).map(([method, operation]) => ({
      ...operation,
      path,
      method: method.toUpperCase(),
    })),
  )
  const scopeOf = (operation) => operation.security[0]?.bearer[0]

  expect(document.openapi).toBe('3.1.0')
  const entries = operations.filter(({ path }) => path.startsWith('/api/v1/'))
  expect(
    entries.map(({ operationId }) => operationId).sort(),
    'give the entry an area in public-entries.ts',
  ).toEqual(publicEntries.map(({ name }) => name).sort())
  expect(
    operations.filter(({ summary }) => !summary).map(({ path }) => path),
    'add it to summaries.ts',
  ).toEqual([])
  expect(
    Object.fromEntries(operations.map((one) => [`${one.method} ${one.path}`, scopeOf(one)])),
  ).toMatchObject(PROMISED)
  expect(new Set(operations.map(scopeOf))).toEqual(new Set([...SCOPES, undefined]))
  expect(new Set(operations.map(({ operationId }) => operationId)).size).toBe(operations.length)
  for (const { name, needs } of publicEntries) {
    expect(PUBLIC_ENTRIES.find((entry) => entry.name === name).needs).toEqual(needs)
  }
  for (const [, pointer] of JSON.stringify(document).matchAll(/"\$ref":"#\/([^"]+)"/g)) {
    expect(
      pointer.split('/').reduce((part, key) => part?.[key], document),
      pointer,
    ).toBeDefined()
  }
  for (const operation of operations) {
    const { status } = await api.send(operation.method, operation.path.replace(/\{\w+\}/g, 'x'))
    expect(status, operation.path).toBe(scopeOf(operation) ? 401 : 422)
  }
})

describe.each(DIALECTS)('on %s', (dialect) => {
  test('every public entry answers an input that its published schema accepts', async () => {
    const shop = await openServedShop(dialect)
    const api = await serve([shop])
    const token = await shop.token()
    const served = JSON.stringify((await api.get('/api/v1/openapi.json')).body)
    // Zod follows references into `$defs` only.
    const { paths, components } = JSON.parse(served.replaceAll('#/components/schemas/', '#/$defs/'))
    const called = new Set()
    async function call(name, input = {}, status = 200) {
      called.add(name)
      const { $ref } = paths[`/api/v1/${name}`].post.requestBody.content['application/json'].schema
      const schema = { $ref, $defs: components.schemas }
      expect(z.fromJSONSchema(schema).safeParse(input).error, name).toBeUndefined()
      expect(z.fromJSONSchema(schema).safeParse({ ...input, no_such_field: 1 }).success, name).toBe(false)
      const answer = await api.call(token, name, input)
      expect(answer.status, `${name}: ${JSON.stringify(answer.body)}`).toBe(status)
      return answer.body.data ?? answer.body
    }

    await call('shop.update', { name: 'Mây' })
    expect((await call('shop.current')).shop.name).toBe('Mây')
    await call('shop.updateSettings', { prices_include_tax: false })
    expect((await call('shop.settings')).prices_include_tax).toBe(false)
    const [module] = (await call('shop.current')).shop.active_module
    await call('shop.setModule', { id: module, is_active: true })
    await call('staff.save', { name: 'Lan', profile_id: 'seller' })
    expect(await call('staff.list')).toHaveLength(2)
    expect((await call('staff.listProfiles')).length).toBeGreaterThan(0)
    await call('systemLog.record', { type: 'hello' })
    const rung = { custom_id: 'A1', direction: 'inbound', phone: '0900000001' }
    await call('calls.post', { ...rung, created_time: '2026-03-01T08:00:00+07:00', duration: 5 })
    const warehouse = await call('stock.saveWarehouse', { name: 'Kho 2' })
    expect((await call('stock.listWarehouses')).map(({ id }) => id)).toContain(warehouse.id)

    const variation = { custom_id: 'AO-1', retail_price: 100_000 }
    const product = await call('catalog.createProduct', { name: 'Áo', variations: [variation] })
    const [variation_id] = product.variation_ids
    await call('catalog.updateProduct', {
      id: product.id,
      revision: 1,
      name: 'Áo thun',
      variations: [{ ...variation, id: variation_id }],
    })
    await call('stock.adjust', { lines: [{ variation_id, quantity: 10 }] })
    await call('stock.setCost', { variation_id, unit_cost: 60_000 })

    const buyer = { bill_full_name: 'Hoa', bill_phone_number: '0912345678' }
    const place = (tracking) =>
      call('orders.create', { ...buyer, tracking, items: [{ variation_id, quantity: 2 }] })
    const [kept, refused] = [await place('VN1'), await place('VN2')]
    await call('orders.addPayment', { order_id: kept.id, method: 'cash', amount: 50_000 })
    await call('reconciliation.setQuote', { order_id: kept.id, quote: 22_000 })
    await call('orders.changeStatus', { order_ids: [kept.id, refused.id], to: OrderStatus.Shipped })
    await call('shipments.recordState', { tracking: 'VN1', state: 'delivered' })
    const [sold, back] = await call('orders.get', { order_ids: [kept.id, refused.id] })
    await call('orders.receivePieces', {
      order_id: back.id,
      pieces: [{ item_id: back.items[0].id, quantity: 1 }],
    })
    expect((await call('orders.list')).map(({ status }) => status)).toEqual([3, 15])
    expect(await call('orders.resolve', { references: [kept.display_id] })).toMatchObject([{ id: kept.id }])
    expect(await call('customers.list')).toMatchObject([{ name: 'Hoa' }])

    const giveBack = () =>
      shop.call('returns.create', {
        order_id: sold.id,
        items: [{ item_id: sold.items[0].id, quantity: 1 }],
      })
    await call('returns.cancel', { return_id: (await giveBack()).id })
    await call('returns.receive', { return_id: (await giveBack()).id })
    expect(await call('returns.list')).toHaveLength(2)
    expect(await call('catalog.listVariations')).toMatchObject([
      { product_name: 'Áo thun', actual_remain_quantity: 8, average_cost: 60_000 },
    ])

    shop.backend.kind = 'postgres'
    expect(await call('shop.check')).toEqual({ ok: true, problems: [] })
    await call('sync.status', {}, 501)
    const printer = { name: 'Desk' }
    expect((await call('printing.savePrinter', printer, 501)).message).toContain(
      'sampan call printing.savePrinter',
    )
    expect([...called].sort(), 'call the new entry here').toEqual(
      publicEntries.map(({ name }) => name).sort(),
    )
  })
})
