import { DAY_MS, MINUTE_MS } from '@shared/dates'
import { expect, test } from 'vitest'
import { openTestShop } from '../support/shop'
import { addStation, openAuthority, settle } from '../sync/network'

async function watchedShop() {
  const shop = await openTestShop()
  await shop.call('notifications.gather')
  /** `[kind, count]` of each notice that a user has, newest first, once the changed rows have been looked at. */
  async function notices({ user_id = undefined, ...input } = {}) {
    await shop.call('notifications.gather', input, { user_id })
    const { notices } = await shop.call('notifications.list', {}, { user_id })
    return notices.map(({ kind, count }) => [kind, count])
  }
  return { shop, notices }
}

test('a new order is told once, to those who may see it, want it and did not make it', async () => {
  const { shop, notices } = await watchedShop()
  const shirt = await shop.product('AO', { stock: 100 })
  const { id: far } = await shop.call('stock.saveWarehouse', { name: 'Far' })
  const hire = async (name, fields) => (await shop.call('staff.save', { name, ...fields })).id
  const seller = await hire('Lan', { permissions: ['ql_donhang'] })
  const local = await hire('Ba', { permissions: ['ql_donhang'], warehouses: { [far]: [] } })
  const accountant = await hire('Tu', { permissions: ['ql_dongtien'] })

  const own = await shop.order([[shirt, 1]], { bill_full_name: 'Mai' })
  await shop.order([[shirt, 1]], { warehouse_id: far, status: 11 })
  await shop.order([[shirt, 1]], { status: 3, received_at_shop: true })
  expect(await notices({ own_order_ids: [own] })).toEqual([['new_order', 1]])
  expect(await notices({ user_id: seller })).toEqual([['new_order', 2]])
  expect(await notices({ user_id: accountant })).toEqual([])
  const [notice] = (await shop.call('notifications.list', {}, { user_id: local })).notices
  expect(notice).toMatchObject({ is_read: false, subjects: [{ record_id: own, label: '10010000001 · Mai' }] })

  await shop.move(own, 1)
  await shop.call('notifications.markRead', { through: notice.at }, { user_id: local })
  expect(await notices({ user_id: seller })).toEqual([['new_order', 2]])
  const isRead = async (user_id) =>
    (await shop.call('notifications.list', {}, { user_id })).notices[0].is_read
  expect([await isRead(local), await isRead(seller)]).toEqual([true, false])

  await shop.call('notifications.choose', { kind: 'new_order', way: 'off' }, { user_id: seller })
  expect([await notices({ user_id: seller }), await notices()]).toEqual([[], [['new_order', 1]]])

  await shop.call('notifications.configure', { notices_off: ['new_order'] })
  await shop.order([[shirt, 1]])
  expect(await notices()).toEqual([])
  await shop.call('notifications.configure', { notices_off: [] })
  expect(await notices()).toEqual([['new_order', 1]])
  expect((await shop.refused('notifications.configure', {}, { user_id: seller })).permission).toBe(
    'ql_thongbao',
  )
})

test('an import in many steps gives one notice', async () => {
  const { shop, notices } = await watchedShop()
  const step = (first) => ({
    documents: Array.from({ length: 400 }, (_, place) => ({
      custom_id: `S${first + place}`,
      status: 0,
      lines: [{ name: 'Shirt', quantity: 1, price: 1000 }],
    })),
  })
  const sources = [{ path: 'orders.xlsx', digest: '' }]
  const { id } = await shop.call('importLog.begin', { kind: 'orders', origin: 'screen', sources })
  for (const first of [0, 400, 800]) {
    await shop.call('importLog.write', { import_id: id, name: 'imports.recordOrders', input: step(first) })
    expect(await notices()).toEqual([])
  }
  await shop.call('importLog.finish', { import_id: id, outcome: 'done' })
  expect((await notices()).filter(([kind]) => kind === 'new_order')).toEqual([['new_order', 1200]])
})

test('stock is told when it falls to its threshold, and again only after it was above it', async () => {
  const { shop, notices } = await watchedShop()
  const shirt = await shop.product('AO', { stock: 7 })
  await shop.product('NEVER-STOCKED')
  const sell = (quantity) => shop.order([[shirt, quantity]], { status: 3, received_at_shop: true })
  await sell(1)
  expect(await notices()).toEqual([])
  await sell(1)
  expect(await notices()).toEqual([['low_stock', 1]])
  await sell(1)
  expect(await notices()).toHaveLength(1)
  await shop.call('shop.updateSettings', { nearly_out_quantity: 3 })
  expect(await notices()).toHaveLength(1)
  await sell(1)
  expect(await notices()).toHaveLength(2)
})

test('a parcel is overdue after the shop’s days, and a failed print is told', async () => {
  const { shop, notices } = await watchedShop()
  const shirt = await shop.product('AO', { stock: 100 })
  const [slow, quick] = [
    await shop.order([[shirt, 1]], { status: 2 }),
    await shop.order([[shirt, 1]], { status: 2 }),
  ]
  await shop.move(quick, 3)
  shop.now += 4 * DAY_MS
  expect(await notices({ is_timed: true })).toEqual([])
  await shop.call('notifications.configure', { overdue_days: 3 })
  expect(await notices()).toEqual([['overdue_parcel', 1]])
  expect(await notices({ is_timed: true })).toHaveLength(1)

  await shop.call('printing.savePrinter', { name: 'Xprinter', host: '127.0.0.1', templates: ['receipt'] })
  await shop.call('printing.print', { template: 'receipt', order_ids: [slow] })
  expect(await notices()).toHaveLength(1)
  await shop.store.write((tx) =>
    tx.updateTable('print_jobs').set({ state: 'failed', problem: 'no_paper' }).execute(),
  )
  expect((await notices())[0]).toEqual(['failed_print', 1])

  await shop.move(slow, 3)
  shop.now += 31 * DAY_MS
  expect(await notices({ is_timed: true })).toEqual([])
})

test('staff are reminded of an unanswered call after the shop’s delay, unless someone has called since', async () => {
  const { shop, notices } = await watchedShop()
  const shirt = await shop.product('AO', { stock: 100 })
  const [silent, reached] = [
    await shop.order([[shirt, 1]], { status: 2 }),
    await shop.order([[shirt, 1]], { status: 2 }),
  ]
  await shop.call('notifications.configure', {
    telesales_config: { default_time: 2, default_time_type: 'hour' },
  })
  for (const order_id of [silent, reached])
    await shop.call('shipments.addCall', { order_id, outcome: 'no_answer' })
  await shop.call('shipments.addCall', { order_id: reached, outcome: 'redeliver' })
  shop.now += 119 * MINUTE_MS
  expect(await notices()).toEqual([])
  shop.now += MINUTE_MS
  expect(await notices()).toEqual([['call_back', 1]])
  expect(await notices()).toHaveLength(1)
})

test('another station’s order is told and logged here, and a rebased one is not told twice', async () => {
  const main = await openAuthority('sqlite')
  const shirt = await main.product('AO', { stock: 7 })
  const [office, packer] = [await addStation(main), await addStation(main, { holds_confidential: false })]
  async function noticesAt(station) {
    await station.call('notifications.gather')
    return (await station.call('notifications.list')).notices.map(({ kind, count }) => [kind, count]).sort()
  }
  for (const station of [main, office, packer]) await noticesAt(station)

  const id = await office.order([[shirt, 2]])
  const told = [
    ['low_stock', 1],
    ['new_order', 1],
  ]
  expect(await noticesAt(office)).toEqual(told)
  await settle(main, [office, packer])
  for (const station of [main, office, packer]) expect(await noticesAt(station)).toEqual(told)

  for (const station of [main, office]) {
    const { rows } = await station.call('systemLog.page', { record_id: id })
    expect(rows).toMatchObject([{ action: 'Tạo đơn hàng', changes: [{ effect: 'made' }, {}] }])
  }
  expect(await packer.call('systemLog.page')).toMatchObject({ rows: [], is_withheld: true })
})
