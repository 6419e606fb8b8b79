import { TABLE_RIGHTS, tableRights } from '@shared/crm/rights'
import { describe, expect, test } from 'vitest'
import { employ } from '../rights/employ'
import { DIALECTS, openTestShop, START } from '../support/shop'
import { codeOf, makeTable, T } from './desk'

const [BY_ROLE, EVERYTHING, SEE_ONLY, NOTHING] = [0, 1, 2, 3]
const held = (rights) => TABLE_RIGHTS.filter((right) => rights[right]).join(' ')
const seller = (shop, name, limits = undefined) => employ(shop, name, { profile_id: 'seller' }, limits)

test('the bits, the types and the lack of an entry', () => {
  const all = 'see create modify delete export customize'
  expect([1, 2, 4, 8, 16, 32, 21].map((role) => held(tableRights({ type: BY_ROLE, role }, false)))).toEqual([
    ...all.split(' '),
    'see modify export',
  ])
  expect([EVERYTHING, SEE_ONLY, NOTHING].map((type) => held(tableRights({ type, role: 6 }, false)))).toEqual([
    all,
    'see',
    '',
  ])
  expect(
    [
      tableRights(undefined, false),
      tableRights(undefined, true),
      tableRights({ type: NOTHING, role: 0 }, true),
    ].map(held),
  ).toEqual(['', all, all])
})

describe.each(DIALECTS)('on %s', (dialect) => {
  test('each right of a table opens its own commands, and an own entry beats the profile’s', async () => {
    const shop = await openTestShop(dialect)
    const table = await makeTable(shop, 'Cơ hội')
    const lan = await seller(shop, 'Lan')
    async function allowed() {
      const record = await table.add('Của chủ')
      const tries = {
        see: ['crm.views', { table_id: table.id }],
        create: ['crm.createRecord', { table_id: table.id, values: table.byId({ Tên: 'Mới' }) }],
        modify: ['crm.updateRecords', table.change(record, { Tên: 'Sửa' })],
        delete: ['crm.deleteRecords', { record_ids: [record] }],
        customize: ['crm.renameTable', { table_id: table.id, name: 'Cơ hội' }],
      }
      const done = []
      for (const [right, [name, input]] of Object.entries(tries))
        await lan.call(name, input).then(
          () => done.push(right),
          (error) => expect(codeOf(error.failure)).toMatch(/^crm\.errors\.(lacks|noTable|noRecord)/),
        )
      return done.join(' ')
    }
    expect([await allowed(), await lan.call('crm.tables')]).toEqual(['', []])
    for (const [role, rights] of [
      [1, 'see'],
      [2, 'create'],
      [5, 'see modify'],
      [9, 'see delete'],
      [12, ''],
      [32, 'customize'],
    ]) {
      await table.grant({ profile_id: 'seller' }, BY_ROLE, role)
      expect(await allowed(), `role ${role}`).toBe(rights)
    }
    await table.grant({ profile_id: 'seller' }, EVERYTHING)
    expect(await allowed()).toBe('see create modify delete customize')
    expect(
      codeOf(await lan.refused('crm.setPermission', { table_id: table.id, user_id: lan.id, entry: null })),
    ).toBe('admin')
    await table.grant({ user_id: lan.id }, SEE_ONLY)
    expect(await allowed()).toBe('see')
    await table.grant({ user_id: lan.id }, NOTHING)
    expect(await allowed()).toBe('')

    const record = await table.add('Cũ')
    const backdating = table.change(record, { 'Ngày tạo': START - 1000 })
    expect(codeOf(await shop.refused('crm.updateRecords', backdating))).toBe('crm.errors.createdOn')
    await table.grant({ user_id: lan.id }, BY_ROLE, 5)
    await lan.call('crm.updateRecords', backdating)
    expect((await table.read(record))['Ngày tạo']).toBe(START - 1000)

    await shop.call('shop.setModule', { id: 7, is_active: false })
    expect(codeOf(await shop.refused('crm.deleteRecords', { record_ids: [record] }))).toBe(
      'settings.modules.isOff',
    )
    expect((await shop.call('shop.settings')).crm_settings).toEqual({
      active_module: [],
      is_use_service_package: false,
    })
  })

  test('a record or a view is seen and customized as its lists say', async () => {
    const shop = await openTestShop(dialect)
    const table = await makeTable(shop, 'Cơ hội')
    const [lan, huy, tu] = [
      await seller(shop, 'Lan'),
      await seller(shop, 'Huy'),
      await employ(shop, 'Tú', { profile_id: 'packer' }),
    ]
    for (const profile_id of ['seller', 'packer']) await table.grant({ profile_id }, BY_ROLE, 3)
    const record = await table.add('Của Lan', {}, lan)
    const { id: view_id } = await lan.call('crm.saveView', { table_id: table.id, name: 'V', definition: {} })
    async function seenWith(sharing) {
      await lan.call('crm.shareRecords', { record_ids: [record], sharing })
      await lan.call('crm.saveView', { table_id: table.id, view_id, name: 'V', definition: {}, sharing })
      const seen = []
      for (const user of [shop, lan, huy, tu]) {
        const [one, [view]] = [
          await user.call('crm.record', { record_id: record }),
          await user.call('crm.views', { table_id: table.id }),
        ]
        expect(view?.may_customize).toBe(one?.rights.customize)
        seen.push(one ? held(one.rights) : null)
      }
      return seen
    }
    const all = 'modify delete customize'
    expect(await seenWith({})).toEqual([all, all, '', ''])
    expect(await seenWith({ see: { profile_ids: ['packer'] } })).toEqual([all, all, null, ''])
    expect(codeOf(await huy.refused('crm.updateRecords', table.change(record, { Tên: 'x' })))).toBe(
      'crm.errors.noRecord',
    )
    expect(codeOf(await tu.refused('crm.shareRecords', { record_ids: [record], sharing: {} }))).toBe(
      'crm.errors.cannotShare',
    )
    expect(codeOf(await tu.refused('crm.removeView', { view_id }))).toBe('crm.errors.notYourView')
    expect(await seenWith({ see: { user_ids: [huy.id] }, customize: { profile_ids: ['seller'] } })).toEqual([
      all,
      all,
      'customize',
      null,
    ])
    await huy.call('crm.shareRecords', { record_ids: [record], sharing: {} })
    await table.set(record, { Tên: 'Vẫn sửa được' }, lan)
    await table.grant({ user_id: lan.id }, NOTHING)
    expect(await table.read(record, lan)).toBeNull()
  })
})

test('nothing hidden shows through a list, a search, a computed field, a file or the log', async () => {
  const shop = await openTestShop()
  const { id: profile_id } = await shop.call('staff.saveProfile', {
    name: 'Trưởng ca',
    permissions: ['ql_cauhinh'],
  })
  const lan = await employ(shop, 'Lan', { profile_id })
  const { id: customer } = await shop.call('customers.create', { name: 'SECRET customer' })
  const [groups, deals, vault] = [
    await makeTable(shop, 'Nhóm'),
    await makeTable(shop, 'Cơ hội'),
    await makeTable(shop, 'SECRET table'),
  ]
  const via = await deals.field('Nhóm', T.Association, { target: groups.id })
  await deals.field('Giá', T.Amount)
  await deals.field('SECRET cost', T.Amount)
  await deals.field('SECRET note', T.Line)
  await deals.field('SECRET files', T.Media)
  await deals.field('SECRET margin', T.Formula, { expression: '{Giá} - {SECRET cost}' })
  await deals.field('SECRET twice', T.Formula, { expression: '{SECRET margin} * 2' })
  await deals.field('SECRET button', T.Button, {
    action: 'open_url',
    url: 'https://example.com/{SECRET note}',
  })
  await deals.field('SECRET buyer', T.Association, { target: 'customers' })
  await deals.field('SECRET lookup', T.Lookup, {
    via: await deals.field('SECRET link', T.Association, { target: vault.id }),
    source: vault.ids.Tên,
  })
  await groups.field('Tổng', T.Summary, { via, aggregate: 'sum', source: deals.ids.Giá })
  await groups.field('Các tên', T.Lookup, { via, source: deals.ids.Tên })
  await groups.field('Chọn', T.Association, { target: deals.id, is_multiple: true })
  await groups.field('SECRET sum', T.Summary, { via, aggregate: 'sum', source: deals.ids['SECRET margin'] })
  await groups.field('SECRET count', T.Summary, {
    via,
    conditions: [deals.where('SECRET cost', 'at_least', 1)],
  })
  for (const table of [groups, deals]) await table.grant({ profile_id }, EVERYTHING)
  for (const field of ['SECRET cost', 'SECRET note', 'SECRET files']) await deals.hide(field, profile_id)

  const group = await groups.add('Tết')
  const open = await deals.add('Áo dài', {
    Nhóm: [group],
    Giá: 100,
    'SECRET cost': 77_777,
    'SECRET note': 'SECRET words',
    'SECRET files': [{ name: 'SECRET.txt', base64: btoa('x') }],
    'SECRET buyer': [customer],
    'SECRET link': [await vault.add('SECRET record')],
  })
  const closed = await deals.add('SECRET deal', { Nhóm: [group], Giá: 77_777 }, shop, {
    see: { profile_ids: ['packer'] },
  })
  const gone = await deals.add('SECRET gone', {}, shop, { see: { profile_ids: ['packer'] } })
  await deals.set(open, { Giá: 150, 'SECRET note': 'SECRET more' })
  await deals.set(gone, { Giá: 77_777 })
  await shop.call('crm.deleteRecords', { record_ids: [gone] })
  await groups.set(group, { Chọn: [open, closed] })
  await shop.call('crm.saveView', {
    table_id: deals.id,
    name: 'Lãi',
    definition: { filter: { conditions: [deals.where('SECRET cost', 'at_least', 77_777)] } },
  })

  const asked = [
    ['crm.tables', {}],
    ['crm.otherTables', {}],
    ['systemLog.page', { area: 'crm' }],
    ['crm.related', { target: groups.id, id: group }],
    ['crm.related', { target: 'customers', id: customer }],
    ...[deals.id, vault.id, 'customers'].map((target) => ['crm.linkChoices', { target }]),
    ...[group, open, closed].map((record_id) => ['crm.record', { record_id }]),
    ...[groups, deals].map(({ id }) => ['crm.page', { table_id: id }]),
    ['crm.views', { table_id: deals.id }],
  ]
  const leaks = async (user) => {
    const answers = await Promise.all(asked.map(([name, input]) => user.call(name, input)))
    return asked
      .filter((_call, place) => /SECRET|77\.?777/.test(JSON.stringify(answers[place])))
      .map(([name]) => name)
  }
  expect(await leaks(shop)).toHaveLength(asked.length - 1)
  expect(await leaks(lan)).toEqual([])
  expect(await groups.read(group, lan)).toMatchObject({
    Tổng: 150,
    'Các tên': ['Áo dài'],
    Chọn: [{ name: 'Áo dài' }],
  })
  expect((await groups.read(group)).Tổng).toBe(77_927)
  const log = await lan.call('systemLog.page', { record_id: open, action: 'crm.updateRecords' })
  expect(log.rows[0].changes[0].fields).toEqual([
    { label: 'Giá', before: expect.stringMatching(/^100/), after: expect.stringMatching(/^150/) },
  ])

  for (const table of [groups, deals])
    expect([
      await table.titles({ search: 'secret' }, lan),
      (await table.titles({ search: 'secret' })).length > 0,
    ]).toEqual([[], true])
  expect(await groups.titles({ conditions: [groups.where('Chọn', 'any_of', [closed])] }, lan)).toEqual([])
  expect(await groups.titles({ conditions: [groups.where('Tổng', 'at_least', 151)] }, lan)).toEqual([])
  const field_id = deals.ids['SECRET twice']
  const file_id = (await deals.read(open))['SECRET files'][0].id
  for (const [name, input] of [
    ['crm.page', { table_id: deals.id, conditions: [{ field_id, test: 'at_least', value: 1 }] }],
    ['crm.page', { table_id: deals.id, sort: { field_id, descending: true } }],
    ['crm.board', { table_id: deals.id, group_by: field_id }],
    ['crm.updateRecords', deals.change(open, { 'SECRET cost': 1 })],
    ['crm.saveField', deals.fieldInput('SECRET cost', T.Line)],
    ['crm.previewType', { table_id: deals.id, field_id: deals.ids['SECRET note'], type: T.Number }],
    ['crm.address', { record_id: open, field_id: deals.ids['SECRET button'] }],
    ['crm.file', { file_id }],
  ])
    expect(codeOf(await lan.refused(name, input)), name).toBe('crm.errors.noField')
  for (const named of ['SECRET cost', deals.ids['SECRET cost']])
    expect(
      codeOf(
        await lan.refused('crm.saveField', deals.fieldInput('Lộ', T.Formula, { expression: `{${named}}` })),
      ),
    ).toBe('crm.formula.problems.unknownField')
  expect(
    codeOf(
      await lan.refused(
        'crm.saveField',
        groups.fieldInput('Lộ', T.Lookup, { via, source: deals.ids['SECRET note'] }),
      ),
    ),
  ).toBe('crm.errors.beyondSight')

  await groups.set(group, { Chọn: [] }, lan)
  expect((await groups.read(group)).Chọn).toEqual([{ id: closed, name: 'SECRET deal' }])
})

test('a department’s hidden phones and a warehouse’s hidden orders stay hidden', async () => {
  const shop = await openTestShop()
  const [{ id: warehouse }] = await shop.call('stock.listWarehouses', {})
  const order = await shop.order([[await shop.product('AO', { stock: 1 }), 1]])
  const lan = await seller(shop, 'Lan', { is_hide_phone_number: true })
  const huy = await employ(shop, 'Huy', { profile_id: 'seller', warehouses: { [warehouse]: [] } })
  const table = await makeTable(shop, 'Cơ hội', 'deals')
  await table.grant({ profile_id: 'seller' }, EVERYTHING)
  await table.field('SĐT', T.Phone)
  await table.field('Giữa', T.Formula, { expression: 'LEFT({SĐT}, 7) & LEFT({Ghi chú}, 11)' })
  await table.field('Tiền', T.Summary, {
    via: table.ids['Đơn hàng'],
    aggregate: 'sum',
    source: 'orders.total_price',
  })
  const record = await table.add('Mai', {
    SĐT: '0907315862',
    'Ghi chú': 'Gọi 0988000111',
    'Đơn hàng': [order],
  })

  expect(await table.read(record, lan)).toMatchObject({
    SĐT: '090****862',
    Giữa: '090****Gọi 098****',
    Tiền: 100_000,
  })
  for (const search of ['0907315862', '09073', '8800'])
    expect([await table.titles({ search }, lan), await table.titles({ search })]).toEqual([[], ['Mai']])
  expect(await table.titles({ conditions: [table.where('SĐT', 'starts_with', '0907')] }, lan)).toEqual([])
  expect(codeOf(await lan.refused('crm.saveField', table.fieldInput('SĐT', T.Number)))).toBe(
    'staff.errors.needsPhones',
  )
  await table.set(record, { 'Ghi chú': 'Gọi 098****111 sau 5 giờ' }, lan)
  expect((await table.read(record))['Ghi chú']).toBe('Gọi 0988000111 sau 5 giờ')

  const seen = await table.read(record, huy)
  expect([seen['Đơn hàng'], seen.Tiền]).toEqual([undefined, 0])
})

test('one who manages staff cannot hand out rights in the CRM through a profile', async () => {
  const shop = await openTestShop()
  const manager = await employ(shop, 'Quản lý', { profile_id: 'manager' })
  const table = await makeTable(shop, 'Lương')
  await table.grant({ profile_id: 'seller' }, SEE_ONLY)
  expect(codeOf(await manager.refused('staff.save', { name: 'Lan', profile_id: 'seller' }))).toBe(
    'crm.errors.beyondOwnRights',
  )
  await manager.call('staff.save', { name: 'Tú', profile_id: 'packer' })
  await table.grant({ profile_id: 'manager' }, SEE_ONLY)
  await manager.call('staff.save', { name: 'Lan', profile_id: 'seller' })
})
