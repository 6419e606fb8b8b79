import { expect, test } from 'vitest'
import { addStation, openAuthority, openItems, sale, settle } from '../sync/network'

const PNG = 'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg=='

test('pictures, attachments and templates reach the other stations, and devices stay', async () => {
  const main = await openAuthority()
  const [office, other] = [await addStation(main), await addStation(main)]
  const counter = await addStation(main, { holds_confidential: false })
  await office.call('templates.saveDesign', { template: 'receipt', source: 'Cảm ơn' })
  await office.call('templates.setLogo', { png_base64: PNG })

  office.isOffline = true
  // Near the most that one command may carry.
  const photo = Buffer.alloc(3_000_000, 'photo').toString('base64')
  const { id: image_id } = await office.call('catalog.addImage', { media_type: 'image/jpeg', base64: photo })
  await office.call('catalog.createProduct', { name: 'Áo', image_id, variations: [{ retail_price: 1 }] })
  const [{ id: account_id }] = await office.call('cashbook.accounts')
  const rent = await office.call('transactions.save', {
    kind: 'payment',
    account_id,
    category_id: 'rent',
    amount: 5000,
  })
  const paper = { name: 'thuê nhà.pdf', media_type: 'application/pdf', base64: btoa('%PDF-1.4') }
  const { id: attachmentId } = await office.call('transactions.attach', { transaction_id: rent.id, ...paper })
  await office.call('printing.savePrinter', { name: 'Quầy', host: '127.0.0.1', templates: ['receipt'] })
  await office.call('scanners.add', { path: 'COM3', baud_rate: 9600 })
  expect(await main.call('catalog.image', { id: image_id })).toBeNull()
  await settle(main, [office, other, counter])

  for (const computer of [main, other, counter]) {
    expect((await computer.call('catalog.image', { id: image_id })).base64 === photo).toBe(true)
    expect(await computer.call('templates.design', { template: 'receipt' })).toMatchObject({
      source: 'Cảm ơn',
      logo: PNG,
    })
    expect(await computer.call('printing.printers')).toEqual([])
    expect(await computer.call('scanners.list')).toEqual([])
  }
  expect(await other.call('transactions.attachment', { id: attachmentId })).toMatchObject(paper)
  expect(await counter.db.selectFrom('transaction_attachments').selectAll().execute()).toEqual([])
  expect(await office.call('printing.printers')).toHaveLength(1)
  expect(await openItems(main)).toEqual([])
})

test('without confidential tables even the owner sees no costs, and editing there loses none', async () => {
  const main = await openAuthority()
  const variation_id = await main.product('AO', { price: 100_000, cost: 40_000, stock: 5 })
  const lines = [{ variation_id, quantity: 5, price: 60_000 }]
  const { id } = await main.call('goods.save', { kind: 'purchase', lines })
  const counter = await addStation(main, { holds_confidential: false })
  const costAt = async (computer) => (await computer.call('catalog.listVariations'))[0].average_cost

  expect([await costAt(main), await costAt(counter)]).toEqual([40_000, null])
  await expect(counter.call('cashbook.page')).rejects.toMatchObject({
    failure: { message_code: 'stations.withheld' },
  })

  const {
    revision,
    lines: [line],
  } = await counter.call('goods.get', { id })
  expect(line.price).toBeNull()
  const received = [{ id: line.id, variation_id, quantity: 15 }]
  await counter.call('goods.save', { of: { id, revision }, kind: 'purchase', lines: received, move_to: 1 })
  await settle(main, [counter])
  // 5 × 40.000 and 15 × 60.000, over 20 pieces.
  expect(await costAt(main)).toBe(55_000)

  counter.enrolment.holds_confidential = true
  await settle(main, [counter])
  expect(await costAt(counter)).toBe(55_000)
})

test('a waiting command’s ids become names and links, for its own user and the owner only', async () => {
  const main = await openAuthority()
  const variation_id = await main.product('AO', { price: 100_000, stock: 1 })
  const { id: user_id } = await main.call('staff.save', { name: 'Mai', permissions: ['ql_donhang'] })
  const station = await addStation(main)
  const [{ id: warehouse_id, name }] = await main.call('stock.listWarehouses')
  await station.call('orders.create', { warehouse_id, items: [{ variation_id, quantity: 1, price: 90_000 }] })
  const sold = await station.call('counter.sell', sale(variation_id))
  await main.order([[variation_id, 1]], { status: 2 })
  await settle(main, [station])

  const [refused, flagged] = await openItems(station)
  expect(await station.call('attention.subject', { id: refused.id })).toEqual({
    records: [],
    lines: [{ name: 'AO', quantity: 1, price: 90_000 }],
    more_lines: 0,
    names: { [warehouse_id]: name },
  })
  expect((await main.call('attention.subject', { id: flagged.id })).records).toEqual([
    { kind: 'orders', id: sold.id, label: '10020000002' },
  ])
  await expect(station.call('attention.subject', { id: refused.id }, { user_id })).rejects.toMatchObject({
    failure: { message_code: 'sync.errors.itemNotFound' },
  })
})
