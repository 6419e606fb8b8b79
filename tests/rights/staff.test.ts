import { describe, expect, test } from 'vitest'
import { DIALECTS, openTestShop } from '../support/shop'
import { employ } from './employ'

describe.each(DIALECTS)('staff, on %s', (dialect) => {
  test('people, teams and tags are listed in the order of the alphabet', async () => {
    const shop = await openTestShop(dialect, { settings: { language: 'en' } })
    const inOrder = ['Ánh', 'bích', 'Dung', 'Đạt', 'Hạnh', 'Huy', 'Vy']
    for (const name of inOrder.toReversed()) {
      await shop.call('staff.save', { name })
      await shop.call('staff.saveTeam', { name, kind: 'department', user_ids: [] })
      await shop.call('tags.save', { name })
    }
    for (const list of ['staff.list', 'staff.members', 'staff.listTeams', 'tags.list']) {
      const names = (await shop.call(list)).map(({ name }) => name)
      expect(
        names.filter((name) => inOrder.includes(name)),
        list,
      ).toEqual(inOrder)
    }
  })

  test('a profile’s people follow it, and keep its permissions when it is removed', async () => {
    const shop = await openTestShop(dialect, { settings: { language: 'en' } })
    const names = (await shop.call('staff.listProfiles')).map(({ name }) => name)
    expect(names).toEqual(['Owner', 'Manager', 'Seller', 'Packer', 'Accountant'])
    const packer = await employ(shop, 'Huy', { profile_id: 'packer' })
    const keysOf = async (person) => (await person.call('shop.current')).user.permissions
    await shop.call('staff.saveProfile', { id: 'packer', name: 'Packer', role: '16' })
    expect(await keysOf(packer)).toEqual(['ql_sanpham'])
    await shop.call('staff.removeProfile', { id: 'packer' })
    expect(await keysOf(packer)).toContain('ql_donhang')

    const { id } = await shop.call('staff.saveProfile', {
      name: 'Signer',
      permissions: ['ql_cauhinh', 'duyet_hoadon'],
    })
    await shop.call('staff.save', { id: packer.id, name: 'Huy', profile_id: id })
    await shop.call('staff.removeProfile', { id })
    await shop.call('staff.save', { id: packer.id, name: 'Huy Lê' })
    expect((await shop.call('staff.list'))[0]).toMatchObject({
      name: 'Huy Lê',
      profile_id: null,
      role: '72057594037927937',
    })
    expect(await shop.refused('staff.save', { name: 'X', role: '9'.repeat(18) })).toHaveProperty(
      'errors.role',
    )
  })

  test('nobody grants what they lack, or touches someone who holds more', async () => {
    const shop = await openTestShop(dialect)
    const { id: branch } = await shop.call('stock.saveWarehouse', { name: 'Branch' })
    const warehouses = { [branch]: ['xem_don_hang'] }
    const permissions = ['ql_nhanvien', 'ql_donhang']
    const lead = await employ(shop, 'Lead', { permissions, warehouses }, { is_hide_phone_number: true })
    const accountant = await employ(shop, 'Accountant', { profile_id: 'accountant' })
    const { department_id } = lead
    const fit = { name: 'New', permissions: ['ql_donhang'], warehouses, department_id }
    const beyond = { message_code: 'staff.errors.beyondOwnDepartment' }
    const attempts = [
      ['staff.save', { ...fit, permissions: ['ql_sanpham'] }, { permission: 'ql_sanpham' }],
      ['staff.save', { ...fit, is_admin: true }, { permission: 'admin' }],
      ['staff.save', { ...fit, profile_id: 'owner' }, { permission: 'admin' }],
      [
        'staff.save',
        { ...fit, warehouses: { [branch]: ['tao_don'] } },
        { permission: 'tao_don', warehouse: 'Branch' },
      ],
      ['staff.save', { id: lead.id, name: 'Lead', warehouses: {} }, { warehouse: 'Branch' }],
      ['staff.save', { ...fit, department_id: null }, beyond],
      [
        'staff.save',
        { id: accountant.id, name: 'Accountant', is_active: false },
        { permission: 'xem_baocao' },
      ],
      ['staff.saveProfile', { name: 'Mine', permissions: ['ql_sanpham'] }, { permission: 'ql_sanpham' }],
      ['staff.saveProfile', { id: 'accountant', name: 'None' }, { permission: 'xem_baocao' }],
      ['staff.saveTeam', { kind: 'department', name: 'Free', user_ids: [lead.id] }, beyond],
      [
        'staff.saveTeam',
        { id: department_id, kind: 'department', name: 'Lead', user_ids: [lead.id], limits: {} },
        beyond,
      ],
      ['staff.removeTeam', { id: department_id }, beyond],
      [
        'staff.save',
        { id: lead.id, name: 'Lead', is_active: false },
        { message_code: 'staff.errors.cannotDeactivateSelf' },
      ],
    ]
    const before = await shop.call('staff.list')
    for (const [name, input, failure] of attempts)
      expect(await lead.refused(name, input)).toMatchObject(failure)
    expect(await shop.call('staff.list')).toEqual(before)
    await lead.call('staff.save', fit)
  })

  test('the owner stays an active administrator, and one who has left can call nothing', async () => {
    const shop = await openTestShop(dialect)
    const { id, name } = (await shop.call('shop.current')).user
    const deputy = await employ(shop, 'Deputy', { profile_id: 'owner' })
    for (const change of [{ is_active: false }, { is_admin: false }, { profile_id: 'manager' }]) {
      expect(await deputy.refused('staff.save', { id, name, ...change })).toMatchObject({
        message_code: 'errors.ownerStaysAdmin',
      })
    }
    await deputy.refused('staff.saveProfile', { id: 'owner', name: 'Owner' })
    await deputy.call('staff.saveTeam', {
      kind: 'department',
      name: 'Blind',
      user_ids: [id],
      limits: { is_hide_phone_number: true },
    })
    expect((await shop.call('shop.current')).user).toEqual({ id, name, is_admin: true, permissions: [] })
    await shop.call('staff.save', { id: deputy.id, name: 'Deputy', is_active: false })
    expect(await deputy.refused('orders.list')).toMatchObject({ message_code: 'errors.userNotFound' })
  })

  test('without the right to everyone’s reports, the packers’ pace is one’s own', async () => {
    const shop = await openTestShop(dialect)
    const lan = await employ(shop, 'Lan', { profile_id: 'seller' })
    const huy = await employ(shop, 'Huy', { profile_id: 'packer' })
    const variation_id = await shop.product('A', { stock: 5 })
    for (const packer of [lan, huy]) {
      const order_id = await shop.order([[variation_id, 1]], { status: 1 })
      await packer.call('packing.complete', {
        order_id,
        pieces: [{ variation_id, quantity: 1, method: 'scanned' }],
      })
    }
    expect((await shop.call('packing.pace')).total.parcels).toBe(2)
    expect(await lan.call('packing.pace')).toMatchObject({
      packers: [{ name: 'Lan' }],
      total: { parcels: 1 },
    })
  })

  test('the wider keys include viewing and editing, and the narrower ones guard their features', async () => {
    const shop = await openTestShop(dialect)
    const shirt = await shop.product('A', { stock: 5 })
    const order_id = await shop.order([[shirt, 1]])
    const clerk = await employ(shop, 'Clerk', {
      permissions: ['ql_khachhang', 'ql_ncc', 'ql_donhang', 'ql_sanpham', 'ql_nhaphang'],
    })
    const { id } = await clerk.call('customers.create', { name: 'Mai' })
    await clerk.call('suppliers.save', { name: 'Mill' })
    const parts = [{ variation_id: shirt, quantity: 2 }]
    const attempts = [
      ['customers.remove', { id }, 'xoa_khachhang'],
      ['shipments.save', { order_id }, 'can_push_order_to_partner'],
      ['combos.save', { name: 'Two', retail_price: 1, parts }, 'ql_combo_and_promotion'],
      ['production.removeBill', { variation_id: shirt }, 'ql_npl'],
      ['goods.save', { kind: 'production', lines: parts }, 'ql_production_orders'],
    ]
    for (const [name, input, permission] of attempts)
      expect(await clerk.refused(name, input)).toMatchObject({ permission })
  })
})
