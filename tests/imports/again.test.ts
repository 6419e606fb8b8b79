import { createTranslator } from '@shared/translator'
import { describe, expect, test } from 'vitest'
import { openDesk } from '../order-editing/setting'
import { DIALECTS } from '../support/shop'

const SHIRT = { sku: 'AO', quantity: 1, price: 100_000 }
const FILE = {
  custom_id: 'L1',
  status: 0,
  bill_phone_number: '0987000006',
  full_address: '5 Kim Mã, Hà Nội',
  shipping_fee: 30_000,
  cod: 130_000,
  lines: [SHIRT],
}

describe.each(DIALECTS)('importing an order again on %s', (dialect) => {
  async function open(first = {}) {
    const desk = await openDesk(dialect)
    const { shop } = desk
    async function bring(changes) {
      const batch = { documents: [{ ...FILE, ...changes }] }
      const preview = await shop.call('imports.previewOrders', batch)
      const [outcome] = await shop.call('imports.recordOrders', batch)
      expect([outcome]).toEqual(preview)
      expect(await shop.problems()).toEqual([])
      return [outcome.verdict, ...outcome.messages.map(({ message_code }) => message_code.split('.').at(-1))]
    }
    const idOf = async (code) => (await shop.call('orders.resolve', { references: [code] }))[0].id
    await bring(first)
    const id = await idOf('L1')
    const addDress = async (fields) =>
      desk.update(id, {
        ...fields,
        items: [...(await desk.lines(id)), { variation_id: desk.dress, quantity: 1 }],
      })
    return { ...desk, bring, id, idOf, addDress, stored: () => shop.getOrder(id) }
  }

  test('takes the one changed cell, keeps what staff edited, and logs it', async () => {
    const { shop, bring, id, addDress, stored } = await open({ source: -1 })
    const edits = { bill_phone_number: '0987000066', full_address: '5 Kim Mã, Ngọc Hà, Hà Nội' }
    await addDress(edits)
    expect(await bring({ tracking: 'GHN1' })).toEqual(['updated'])
    expect(await stored()).toMatchObject({ ...edits, tracking: 'GHN1', cod: 330_000, prepaid: 0 })
    expect((await shop.call('orders.detail', { order_id: id })).edits.at(-1).changes).toEqual([
      { field: 'imported', from: null, to: null },
      { field: 'tracking', from: null, to: 'GHN1' },
    ])
  })

  test('where both changed a thing, the shop keeps its own', async () => {
    const { bring, addDress, stored } = await open()
    await addDress({ note: 'staff' })
    const changes = { note: 'file', note_print: 'fragile', cod: 230_000, lines: [{ ...SHIRT, quantity: 2 }] }
    expect(await bring(changes)).toEqual(['updated', 'editedGoodsKept', 'codKept', 'editKept'])
    expect(await stored()).toMatchObject({ note: 'staff', note_print: 'fragile', cod: 330_000, prepaid: 0 })
    expect(await bring(changes)).toEqual(['unchanged'])
  })

  test('its own earlier changes are not taken for edits by staff', async () => {
    const { shop, shirt, bring, stored } = await open()
    for (const quantity of [2, 3]) {
      const changes = {
        lines: [{ ...SHIRT, quantity }],
        cod: quantity * 100_000 + 30_000,
        note: `${quantity}`,
      }
      expect(await bring(changes)).toEqual(['updated'])
    }
    expect(await stored()).toMatchObject({ cod: 330_000, prepaid: 0, note: '3' })
    expect(await shop.stock(shirt)).toEqual([5, 2])
  })

  test('a status or a payment that staff took back is not brought again', async () => {
    const said = { status: 1, prepaid: 50_000, cod: undefined }
    const { shop, bring, id, stored } = await open(said)
    await shop.move(id, 0)
    await shop.call('orders.addPayment', { order_id: id, method: 'cash', amount: -50_000 })
    await bring({ ...said, note: 'new' })
    expect(await stored()).toMatchObject({ status: 0, prepaid: 0, note: 'new' })
  })

  test('a lock holds changes back until it is opened, and lets the status through', async () => {
    const { shop, bring, id, stored } = await open()
    const changes = { status: 1, tracking: 'GHN1', shipping_fee: 0, cod: 100_000 }
    await shop.call('orders.setLock', { order_id: id, is_lock: true })
    expect(await bring(changes)).toEqual(['updated', 'lockedKept'])
    expect(await stored()).toMatchObject({ status: 1, tracking: null, cod: 130_000, prepaid: 0 })
    await shop.call('orders.setLock', { order_id: id, is_lock: false })
    expect(await bring(changes)).toEqual(['updated'])
    expect(await stored()).toMatchObject({ tracking: 'GHN1', cod: 100_000, prepaid: 0 })
  })

  test('merged goods outlive a new status, and a cancellation of one of their orders', async () => {
    const { shop, bring, id, idOf, stored } = await open()
    const other = { custom_id: 'L2', cod: 230_000, lines: [{ sku: 'DAM', quantity: 1, price: 200_000 }] }
    await bring(other)
    await shop.call('orders.merge', { order_ids: [id, await idOf('L2')], shipping_fee: 30_000 })
    expect(await bring({ status: 1 })).toEqual(['updated'])
    expect(await bring({ ...other, status: 1 })).toEqual(['unchanged'])
    expect(await bring({ status: 6 })).toEqual(['unchanged', 'regroupedKept'])
    expect(await bring({ ...other, status: 1, cod: 0 })).toEqual(['unchanged', 'regroupedKept'])
    expect(await stored()).toMatchObject({ status: 1, cod: 330_000, prepaid: 0, items: [{}, {}] })
  })

  test('pieces that were split off do not come back', async () => {
    const said = { lines: [{ ...SHIRT, quantity: 2 }], cod: 230_000 }
    const { shop, shirt, bring, id, current, stored } = await open(said)
    const pieces = [{ item_id: (await stored()).items[0].id, quantity: 1 }]
    await shop.call('orders.split', await current(id, { pieces }))
    expect(await bring({ ...said, status: 1 })).toEqual(['updated'])
    expect(await shop.stock(shirt)).toEqual([5, 3])
  })

  test('an order from an earlier release keeps the edits that its history shows', async () => {
    const { shop, bring, addDress, stored } = await open()
    await shop.db.updateTable('orders').set({ import_hash: 'of-the-whole' }).execute()
    await addDress({ full_address: 'Huế' })
    expect(await bring({ note: 'new' })).toEqual(['updated', 'editedGoodsKept', 'codKept', 'editKept'])
    expect(await stored()).toMatchObject({ full_address: 'Huế', note: 'new', cod: 330_000 })
  })
})

test('a warning names the field that both sides changed', () => {
  const { t } = createTranslator('en')
  expect(t('imports.warnings.editKept', { field: 'note' })).toContain('“Internal note”')
})
