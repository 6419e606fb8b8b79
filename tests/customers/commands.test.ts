import { isBlocked } from '@core/customers/standing'
import { describe, expect, test } from 'vitest'
import { DIALECTS } from '../support/shop'
import { DELIVERED, openShop, REFUSED } from './setting'

const codes = ({ errors }) => Object.entries(errors).map(([field, error]) => `${field} ${error.message_code}`)

describe.each(DIALECTS)('customers on %s', (dialect) => {
  test('bad input is refused by its field, and nothing is stored', async () => {
    const shop = await openShop(dialect)
    await shop.call('customers.create', {
      name: 'Lan',
      phones: ['0900000001', '0900000002'],
      custom_ids: ['K1'],
    })
    const refused = async (input) => codes(await shop.refused('customers.create', input))
    expect(await refused({ phones: [''] })).toEqual(['name customers.errors.nameOrPhone'])
    expect(await refused({ phones: ['', '09x'] })).toEqual(['phones.1 errors.phoneNumberNotEmpty'])
    expect(await refused({ phones: ['+84 900 000 002'] })).toEqual(['phones.0 customers.errors.taken'])
    expect(await refused({ custom_ids: ['K1'] })).toEqual(['custom_ids.0 customers.errors.taken'])
    expect(await refused({ name: 'A', email: 'a@' })).toEqual(['email errors.email'])
    expect(await refused({ name: 'A', tax_code: '1?' })).toEqual(['tax_code customers.errors.taxCode'])
    expect(await shop.call('customers.list')).toMatchObject([
      { phone: '0900000001', phones: ['0900000001', '0900000002'] },
    ])
  })

  test('an edit made from an old revision is refused', async () => {
    const shop = await openShop(dialect)
    const { id } = await shop.call('customers.create', { name: 'Lan' })
    await shop.call('customers.update', { id, revision: 1, name: 'Lan Anh' })
    const failure = await shop.refused('customers.update', { id, revision: 1, name: 'Lan Chi' })
    expect(failure.message_code).toBe('customers.errors.changedMeanwhile')
    expect((await shop.customer(id)).name).toBe('Lan Anh')
  })

  test('a phone that its first owner gave up starts a new customer', async () => {
    const shop = await openShop(dialect)
    await shop.sell('Lan', '0900000001')
    const id = await shop.idOf('0900000001')
    await shop.call('customers.update', { id, revision: 0, name: 'Lan', phones: ['0900000002'] })
    const order = await shop.getOrder(await shop.sell('Mai', '0900000001'))
    expect(order.customer_id).not.toBe(id)
    expect(await shop.customer(order.customer_id)).toMatchObject({ name: 'Mai', phone: '0900000001' })
  })

  test('the summary counts delivered against refused, and offers used addresses once', async () => {
    const shop = await openShop(dialect)
    await shop.sell('Lan', '0900000001', DELIVERED, { full_address: '1 Lê Lợi, Huế' })
    await shop.sell('Lan', '0900000001', DELIVERED, { full_address: '1 le loi Hue' })
    await shop.sell('Lan', '0900000001', REFUSED, { full_address: '2 Hùng Vương' })
    await shop.sell('Lan', '0900000001', [6])
    await shop.sell('Lan', '0900000001')
    expect(await shop.call('customers.summary', { phone: '+84900000001' })).toMatchObject({
      order_count: 4,
      delivered: 2,
      returned: 1,
      success_rate: 67,
      addresses: [{ full_address: '1 Lê Lợi, Huế' }, { full_address: '2 Hùng Vương' }],
    })
  })

  test('a phone is blocked before it ever orders, and takes its name from the first order', async () => {
    const shop = await openShop(dialect)
    expect(codes(await shop.refused('customers.block', { reason: 'Bom' }))).toEqual(['phone errors.required'])
    const { id } = await shop.call('customers.block', { phone: '+84 900 000 009', reason: 'Bom hàng' })
    await shop.bring('D1', { bill_full_name: 'Tư', bill_phone_number: '0900000009' })
    expect(await shop.call('customers.list')).toMatchObject([{ id, name: 'Tư', block_reason: 'Bom hàng' }])
    expect(await isBlocked(shop.db, id)).toBe(true)
    await shop.call('customers.unblock', { id })
    expect(await isBlocked(shop.db, id)).toBe(false)
  })

  test('merging moves everything, and later orders under either identity reach the survivor', async () => {
    const shop = await openShop(dialect)
    await shop.bring('D1', {
      customer_id: 'K1',
      bill_full_name: 'Lan',
      bill_phone_number: '0900000001',
      full_address: 'Huế',
    })
    await shop.bring('D2', {
      customer_id: 'K2',
      bill_full_name: 'Lan FB',
      bill_phone_number: '0900000002',
      full_address: 'Vinh',
    })
    const order = await shop.getOrder(await shop.sell('Lan FB', '0900000002', DELIVERED))
    await shop.call('returns.create', {
      order_id: order.id,
      items: [{ item_id: order.items[0].id, quantity: 1 }],
    })
    const [survivor_id, duplicate_id] = [await shop.idOf('0900000001'), order.customer_id]
    await shop.call('customers.addNote', { customer_id: duplicate_id, note: 'Gọi trước' })
    await shop.call('customers.block', { id: duplicate_id, reason: 'Bom' })

    expect(await shop.call('customers.merge', { survivor_id, duplicate_id })).toMatchObject({
      moved_orders: 2,
    })
    await shop.bring('D3', { customer_id: 'K2' })
    await shop.bring('D4', { bill_phone_number: '0900000002' })
    expect(await shop.call('customers.list')).toMatchObject([
      {
        id: survivor_id,
        name: 'Lan',
        phones: ['0900000001', '0900000002'],
        addresses: [{ full_address: 'Huế' }, { full_address: 'Vinh' }],
        is_blocked: true,
        block_reason: 'Bom',
      },
    ])
    const { documents } = await shop.call('customers.history', { id: survivor_id })
    expect(documents.map((one) => one.is_return).sort()).toEqual([false, false, false, false, false, true])
    const notes = await shop.db.selectFrom('customer_notes').select('note').orderBy('at').execute()
    expect(notes).toEqual([{ note: 'Gọi trước' }, { note: 'Đã gộp với: Lan FB' }])
    expect(await shop.problems()).toEqual([])
  })

  test('only a customer without orders is deleted', async () => {
    const shop = await openShop(dialect)
    await shop.sell('Lan', '0900000001')
    const { id } = await shop.call('customers.create', { phones: ['0900000002', '0900000003'] })
    await shop.call('customers.addNote', { customer_id: id, note: 'x' })
    await shop.call('customers.remove', { id })
    const failure = await shop.refused('customers.remove', { id: await shop.idOf('0900000001') })
    expect(failure.message_code).toBe('customers.errors.hasOrders')
    expect(await shop.idOf('0900000003')).toBeUndefined()
  })

  test('viewing, editing and deleting each need their permission', async () => {
    const shop = await openShop(dialect)
    const { id } = await shop.call('customers.create', { name: 'Lan' })
    const note = await shop.call('customers.addNote', { customer_id: id, note: 'x' })
    const lacks = async (permissions, calls) => {
      const user = await shop.call('staff.save', { name: `Staff ${permissions.length}`, permissions })
      const lacking = new Set()
      for (const [name, input] of calls)
        lacking.add((await shop.refused(name, input, { user_id: user.id })).permission)
      return [...lacking]
    }
    const reads = [
      ['customers.page'],
      ['customers.list'],
      ['customers.profile', { id }],
      ['customers.history', { id }],
      ['audiences.list'],
      ['audiences.counts'],
    ]
    const edits = [
      ['customers.create', { name: 'A' }],
      ['customers.update', { id, revision: 1, name: 'A' }],
      ['customers.block', { id, reason: 'x' }],
      ['customers.addNote', { customer_id: id, note: 'x' }],
      ['audiences.save', { name: 'A', filter: {} }],
    ]
    const deletions = [
      ['customers.remove', { id }],
      ['customers.merge', { survivor_id: id, duplicate_id: id }],
      ['customers.removeNote', note],
    ]
    expect(await lacks([], reads)).toEqual(['xem_khachhang'])
    expect(await lacks(['xem_khachhang'], edits)).toEqual(['sua_khachhang'])
    expect(await lacks(['xem_khachhang', 'sua_khachhang'], deletions)).toEqual(['xoa_khachhang'])
  })

  test('an audience needs a free name, a range the right way round and its latest revision', async () => {
    const shop = await openShop(dialect)
    const saved = await shop.call('audiences.save', { name: 'VIP', filter: {} })
    expect(codes(await shop.refused('audiences.save', { name: 'vip', filter: {} }))).toEqual([
      'name errors.nameInUse',
    ])
    const quantities = [{ measure: 'amount', operator: 'between', value: 5, max: 1 }]
    expect(codes(await shop.refused('audiences.save', { name: 'B', filter: { quantities } }))).toEqual([
      'filter.quantities.0.max customers.errors.backwards',
    ])
    await shop.call('audiences.save', { ...saved, name: 'VIP 2', filter: {} })
    expect((await shop.refused('audiences.save', { ...saved, name: 'VIP 3', filter: {} })).message_code).toBe(
      'errors.changedMeanwhile',
    )
    await shop.call('audiences.remove', { id: saved.id })
    expect(await shop.call('audiences.list')).toEqual([])
  })
})
