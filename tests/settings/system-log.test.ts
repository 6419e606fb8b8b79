import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { asReleased } from '../support/released'
import { scratchFolder } from '../support/scratch'
import { DIALECTS, openTestShop } from '../support/shop'

const ENGLISH = { settings: { language: 'en' } }
const RAW = /[\da-f]{8}-[\da-f]{4}-|[{}]|undefined|NaN|\[object|\blog(Fields|Records)\.|systemLog\./
const BUYER = { bill_full_name: 'Mai', bill_phone_number: '0912345678' }

async function entries(shop, filter = {}, user_id = undefined) {
  return (await shop.call('systemLog.page', filter, { user_id })).rows
}

/** `Record › part | field: before → after`, for each field of an entry. */
function lines({ changes }) {
  return changes.flatMap(({ record, part, fields }) => {
    const name = [record?.label, part].filter(Boolean).join(' › ')
    return fields.map(({ label, before, after }) =>
      `${name} | ${label}: ${before} → ${after}`.replace(/\s/g, ' '),
    )
  })
}

async function editOrder(shop, id, change, options = {}) {
  const { revision } = await shop.getOrder(id)
  await shop.call('orders.update', { order_id: id, revision, ...change }, options)
}

describe.each(DIALECTS)('on %s', (dialect) => {
  test('a command keeps only the listed columns that it changed', async () => {
    const shop = await openTestShop(dialect)
    const id = await shop.order([[await shop.product('AO', { stock: 5 }), 1]], BUYER)
    await editOrder(shop, id, { shipping_fee: 30_000 })
    const { changes } = await shop.db
      .selectFrom('command_changes')
      .innerJoin('command_log', 'command_log.id', 'command_changes.id')
      .select('changes')
      .where('name', '=', 'orders.update')
      .executeTakeFirst()
    expect(JSON.parse(changes)).toEqual([
      {
        table: 'orders',
        id,
        same: { display_id: '10010000001', warehouse_id: expect.any(String) },
        before: { cod: 100_000, shipping_fee: 0 },
        after: { cod: 130_000, shipping_fee: 30_000 },
      },
    ])
  })
})

test('entries tell before and after in words, and are found by person, day, area and record', async () => {
  const shop = await openTestShop('sqlite', ENGLISH)
  const shirt = await shop.product('AO', { name: 'Shirt', price: 250_000, cost: 90_000, stock: 10 })
  const { id: lan } = await shop.call('staff.save', {
    name: 'Lan',
    permissions: ['ql_donhang', 'ql_sanpham'],
  })
  const [first, second] = [await shop.order([[shirt, 2]], BUYER), await shop.order([[shirt, 1]])]
  shop.now += 86_400_000
  await editOrder(shop, first, { bill_phone_number: '0987654321', shipping_fee: 30_000 }, { user_id: lan })
  await shop.call('orders.changeStatus', { order_ids: [second, first], to: 2 })
  await shop.call('staff.save', { id: lan, name: 'Lan', permissions: ['ql_donhang', 'xem_baocao'] })
  await shop.call('shop.updateSettings', { invoice_tax: 850, lock_statuses: [2] })

  const [settings, staff, shipping, edit, ...earlier] = await entries(shop)
  expect(lines(settings)).toEqual([
    'Settings | Locked statuses:  → Shipped',
    'Settings | The shop’s tax rate: 0% → 8,5%',
  ])
  expect(lines(staff)).toEqual([
    'Employee · Lan | Permissions (taken away, added): Manage products → View reports',
  ])
  expect(lines(shipping)).toEqual(
    expect.arrayContaining([
      'Order · 10010000001 | Status: New → Shipped',
      expect.stringMatching(/^Variation · Shirt · AO › Stock · Main warehouse \| On hand: (8|9) → 7$/),
    ]),
  )
  expect(edit).toMatchObject({ user_name: 'Lan', station_name: 'This computer', action: 'Edit an order' })
  expect(lines(edit).filter((line) => line.startsWith('Order'))).toEqual([
    'Order · 10010000001 | Phone: 0912345678 → 0987654321',
    'Order · 10010000001 | COD: 500.000 ₫ → 530.000 ₫',
    'Order · 10010000001 | Shipping: 0 ₫ → 30.000 ₫',
  ])
  expect([settings, staff, shipping, edit, ...earlier].flatMap(lines).join()).not.toMatch(RAW)

  const actions = async (filter) => (await entries(shop, filter)).map((entry) => entry.action)
  const { stations } = await shop.call('systemLog.choices')
  expect(await actions({ user_id: lan })).toEqual(['Edit an order'])
  expect(await actions({ area: 'orders', to: '2026-03-01' })).toEqual(['Create an order', 'Create an order'])
  expect(await actions({ action: 'staff.save', from: '2026-03-02' })).toEqual(['Save an employee'])
  expect(await actions({ station_id: stations[0].value })).toHaveLength(9)
  expect(await actions({ station_id: 'elsewhere' })).toEqual([])
  const [record] = await shop.call('systemLog.findRecords', { search: '10010000001' })
  expect(await actions({ record_id: record.id })).toEqual([
    'Change an order’s status',
    'Edit an order',
    'Create an order',
  ])
  expect((await entries(shop, { record_id: first }))[0].changes[0].record.label).toBe('Order · 10010000001')
  const [product] = await shop.call('systemLog.findRecords', { search: 'shir' })
  expect(await actions({ record_id: product.id })).toEqual(['Change an order’s status', 'Create a product'])
})

test('a reader sees no cost, whole phone or barred warehouse, and nobody a secret', async () => {
  const shop = await openTestShop('sqlite', ENGLISH)
  const shirt = await shop.product('AO', { cost: 77_777, stock: 10, allow_oversell: true })
  const { id: far } = await shop.call('stock.saveWarehouse', { name: 'Far' })
  await shop.order([[shirt, 1]], { ...BUYER, note: 'Or call 0903 111 222' })
  await shop.order([[shirt, 1]], { note: 'Kept far away', warehouse_id: far })
  await shop.call('stock.setCost', { variation_id: shirt, unit_cost: 88_888 })
  const data = {
    sent: true,
    caller: '0933444555',
    items: [{ unit_cost: 66_666 }],
    auth: { token: 'hunter2' },
  }
  await shop.call('systemLog.record', { type: 'sms', data })
  const limits = { is_hide_phone_number: true }
  const department = await shop.call('staff.saveTeam', {
    kind: 'department',
    name: 'Desk',
    user_ids: [],
    limits,
  })
  const { id } = await shop.call('staff.save', {
    name: 'Lan',
    permissions: ['ql_cauhinh', 'ql_donhang', 'ql_sanpham', 'xem_khachhang'],
    department_id: department.id,
    warehouses: { [far]: [] },
  })

  const whole = (await entries(shop)).flatMap(lines).join('\n')
  const limited = (await entries(shop, {}, id)).flatMap(lines).join('\n')
  for (const kept of ['77.777', '88.888', '66666', '0912345678', '0903 111 222', '0933444555', 'far away']) {
    expect(whole).toContain(kept)
    expect(limited).not.toContain(kept)
  }
  expect(limited).toContain('Phone:  → 091****678')
  expect(limited).toContain('Or call 090****222')
  expect(lines((await entries(shop, { area: 'outside' }))[0])).toEqual([
    ' | Type:  → sms',
    ' | sent:  → Yes',
    ' | caller:  → 0933444555',
    ' | items › 1 › unit cost:  → 66666',
    ' | auth › token:  → •••',
  ])
  expect(JSON.stringify(await shop.db.selectFrom('command_log').selectAll().execute())).not.toContain(
    'hunter2',
  )
  expect(await shop.call('systemLog.findRecords', { search: '10010000002' }, { user_id: id })).toEqual([])
  const { id: seller } = await shop.call('staff.save', { name: 'Ba', permissions: ['ql_donhang'] })
  expect((await shop.refused('systemLog.page', {}, { user_id: seller })).permission).toBe('ql_cauhinh')
})

test('a released shop’s entries are listed with what was entered', async () => {
  const file = join(scratchFolder(), 'shop.sqlite')
  const older = await openTestShop('sqlite', { ...ENGLISH, file })
  const id = await older.order([[await older.product('AO', { name: 'Shirt', stock: 5 }), 2]], BUYER)
  await older.move(id, 1)
  await older.close()

  const shop = await openTestShop('sqlite', { file: asReleased(file), isStored: true })
  const [moved, created] = await entries(shop, { record_id: id })
  expect(lines(moved)).toEqual([' | Orders:  → 10010000001', ' | New status:  → Confirmed'])
  expect(lines(created)).toEqual(
    expect.arrayContaining([
      ' | Number:  → 10010000001',
      ' | Recipient:  → Mai',
      expect.stringContaining(' | Goods:  → Product: Shirt · AO; Quantity: 2'),
    ]),
  )
})
