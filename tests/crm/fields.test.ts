import { FIELD_TYPES } from '@shared/crm/fields'
import { failureText } from '@shared/failure-text'
import { createTranslator } from '@shared/translator'
import { describe, expect, test } from 'vitest'
import { DIALECTS, openTestShop } from '../support/shop'
import { addStation, openAuthority, openItems, settle } from '../sync/network'
import { codeOf, makeTable, options, T } from './desk'

const at = (written) => Date.parse(`${written}+07:00`)
const english = createTranslator('en')

test('the 24 types have the specification’s ids and keys', () => {
  const keys =
    `association phone amount number single_line_text multiline_text date_time boolean select_one_option
    select_multiple_option email url summary select_full_address select_sampan_tag formulas enter_multiple_value media
    rating button progress source status lookup`.split(/\s+/)
  expect(Object.entries(FIELD_TYPES).map(([id, { key }]) => [Number(id), key])).toEqual(
    keys.map((key, place) => [place + 1, key]),
  )
})

describe.each(DIALECTS)('on %s', (dialect) => {
  test('each stored type keeps what fits it and refuses what does not', async () => {
    const shop = await openTestShop(dialect)
    const table = await makeTable(shop, 'Mọi kiểu')
    const { id: tag } = await shop.call('tags.save', { name: 'VIP' })
    const { id: customer } = await shop.call('customers.create', { name: 'Chị Mai', phones: ['0907315862'] })
    const address = {
      full_address: '1 Lê Lợi, Huế',
      shipping_address: { country_code: '84', render_type: 'new', street: '1 Lê Lợi' },
    }
    // The type, its settings, what is given, what is then read, and what is refused with which words.
    const cases = [
      [
        T.Association,
        { target: 'customers' },
        [customer],
        [{ id: customer, name: 'Chị Mai' }],
        [tag],
        'noLinked',
      ],
      [T.Phone, {}, '+84 912 345 678', '0912345678', '09x', 'phoneNumberNotEmpty'],
      [T.Amount, {}, -250_000, -250_000, 0.5, 'notFigure'],
      [T.Number, {}, 13.225, 13.225, 1.0005, 'notFigure'],
      [T.Line, {}, ' một\nhai ', 'một hai', 'x'.repeat(501), 'tooLong'],
      [T.Paragraph, {}, 'một\r\nhai', 'một\nhai', 7, 'wrongKind'],
      [T.DateTime, {}, at('2026-03-05T09:30'), at('2026-03-05T09:30'), 9e15, 'notDate'],
      [T.Boolean, {}, false, false, 'no', 'wrongKind'],
      [T.OneOption, options('S', 'M'), 'M', 'M', ['S', 'M'], 'onlyOne'],
      [T.ManyOptions, options('S', 'M'), ['M', 'S', 'M'], ['M', 'S'], ['L'], 'noChoice'],
      [T.Email, {}, 'mai@example.com', 'mai@example.com', 'mai@', 'notEmail'],
      [T.Url, {}, 'https://example.com/a', 'https://example.com/a', 'javascript:alert(1)', 'notUrl'],
      [T.Address, {}, address, address, 5, 'wrongKind'],
      [T.Tags, {}, [tag], [tag], ['5'], 'noChoice'],
      [T.ManyValues, {}, ['đỏ', '', 'xanh', 'đỏ'], ['đỏ', 'xanh'], true, 'wrongKind'],
      [
        T.Media,
        {},
        [{ name: 'a.txt', base64: btoa('hello') }],
        [{ id: expect.any(String), name: 'a.txt', size: 5 }],
        ['a.txt'],
        'wrongKind',
      ],
      [T.Rating, { max: 3 }, 3, 3, 4, 'notRating'],
      [T.Progress, {}, 62.5, 62.5, 101, 'notProgress'],
      [T.Source, {}, '-3', '-3', '-99', 'noChoice'],
      [T.Status, options('Mới', 'Xong'), 'Xong', 'Xong', 'Huỷ', 'noChoice'],
    ]
    for (const [type, settings] of cases) await table.field(`F${type}`, type, settings)
    const record = await table.add(
      'Một',
      Object.fromEntries(cases.map(([type, , given]) => [`F${type}`, given])),
    )
    const read = await table.read(record)
    for (const [type, , , shown, bad, why] of cases) {
      expect(read[`F${type}`], FIELD_TYPES[type].key).toEqual(shown)
      const failure = await shop.refused('crm.updateRecords', table.change(record, { [`F${type}`]: bad }))
      expect(codeOf(failure).split('.').at(-1), FIELD_TYPES[type].key).toBe(why)
    }
    const file_id = read[`F${T.Media}`][0].id
    expect(await shop.call('crm.file', { file_id })).toEqual({ name: 'a.txt', base64: btoa('hello') })

    await table.set(record, Object.fromEntries(cases.map(([type]) => [`F${type}`, null])))
    expect(Object.keys(await table.read(record))).toEqual(['Tên', 'Ngày tạo', 'kept'])
    expect(await shop.db.selectFrom('crm_files').selectAll().execute()).toEqual([])
    expect(await shop.db.selectFrom('crm_links').selectAll().execute()).toEqual([])
    expect((await table.read(await table.add('Hai')))[`F${T.Status}`]).toBe('Mới')
    await table.field('F5', T.Line, {}, { is_required: true })
    expect(
      codeOf(
        await shop.refused('crm.createRecord', { table_id: table.id, values: table.byId({ Tên: 'Ba' }) }),
      ),
    ).toBe('crm.errors.required')
  })

  test('lookups, summaries, formulas and buttons follow records, customers and orders', async () => {
    const shop = await openTestShop(dialect)
    const shirt = await shop.product('AO', { price: 150_000, stock: 10 })
    const buyer = { bill_full_name: 'Chị Mai', bill_phone_number: '0907315862' }
    const orders = [await shop.order([[shirt, 1]], buyer), await shop.order([[shirt, 3]], buyer)]
    const { customer_id } = await shop.getOrder(orders[0])
    const campaigns = await makeTable(shop, 'Chiến dịch')
    const deals = await makeTable(shop, 'Cơ hội', 'deals')
    const { ids } = deals
    await deals.field('Chiến dịch', T.Association, { target: campaigns.id })
    await deals.field('Đơn hàng', T.Association, { target: 'orders', is_multiple: true })
    await deals.field('SĐT', T.Lookup, { via: ids['Khách hàng'], source: 'customers.phone' })
    await deals.field('Tiền đơn', T.Summary, {
      via: ids['Đơn hàng'],
      aggregate: 'sum',
      source: 'orders.total_price',
    })
    await deals.field('Hoa hồng', T.Formula, { expression: '{Giá trị} * 0.035', is_amount: true })
    const summary = (aggregate, source, conditions = []) => ({
      via: ids['Chiến dịch'],
      aggregate,
      source: ids[source],
      conditions,
    })
    await campaigns.field('Số', T.Summary, summary('count'))
    await campaigns.field(
      'Đã chốt',
      T.Summary,
      summary('sum', 'Hoa hồng', [deals.where('Trạng thái', 'any_of', ['won'])]),
    )
    await campaigns.field('TB', T.Summary, summary('average', 'Giá trị'))
    await campaigns.field('Sớm nhất', T.Summary, summary('min', 'Hẹn gọi lại'))
    await campaigns.field('Các tên', T.Lookup, summary('count', 'Tên'))
    const tet = await campaigns.add('Tết')
    const first = await deals.add('A', {
      'Chiến dịch': [tet],
      'Giá trị': 100_100,
      'Khách hàng': [customer_id],
      'Đơn hàng': orders,
    })
    await deals.add('B', {
      'Chiến dịch': [tet],
      'Giá trị': 200_001,
      'Trạng thái': 'won',
      'Hẹn gọi lại': at('2026-04-01T00:00'),
    })
    const third = await deals.add('C', { 'Chiến dịch': [tet] })

    // 100,100 × 3.5% is 3,503.5, which a binary fraction makes 3,503.5000000000005.
    expect(await deals.read(first)).toMatchObject({
      SĐT: '0907315862',
      'Tiền đơn': 600_000,
      'Hoa hồng': 3504,
    })
    expect(await campaigns.read(tet)).toMatchObject({
      Số: 3,
      'Đã chốt': 7000,
      TB: 150_051,
      'Các tên': ['A', 'B', 'C'],
    })

    const assignments = [
      { field_id: ids['Trạng thái'], value: 'won' },
      { field_id: ids['Hẹn gọi lại'], value: 3 },
    ]
    await shop.call('crm.press', {
      record_id: first,
      field_id: await deals.field('Chốt', T.Button, { assignments }),
    })
    await shop.call('crm.deleteRecords', { record_ids: [third] })
    expect(await campaigns.read(tet)).toMatchObject({
      Số: 2,
      'Đã chốt': 10_504,
      'Sớm nhất': at('2026-03-04T00:00'),
    })

    await deals.set(first, { Tên: 'A&b=/c' })
    const field_id = await deals.field('Zalo', T.Button, {
      action: 'open_url',
      url: 'https://example.com/{SĐT}?n={Tên}#top',
    })
    expect((await shop.call('crm.address', { record_id: first, field_id })).url).toBe(
      `https://example.com/0907315862?n=A%26b%3D%2Fc&crm_id=${deals.id}&crm_record_id=${first}#top`,
    )
    const steered = deals.fieldInput('Lạ', T.Button, { action: 'open_url', url: 'https://{Tên}/' })
    expect(codeOf(await shop.refused('crm.saveField', steered))).toBe('crm.errors.buttonUrl')

    const { id: survivor_id } = await shop.call('customers.create', {
      name: 'Mai Trần',
      phones: ['0988000111'],
    })
    await shop.call('customers.merge', { survivor_id, duplicate_id: customer_id })
    const related = async (target, id) =>
      (await shop.call('crm.related', { target, id })).flatMap(({ rows }) => rows.map((row) => row.id))
    expect((await deals.read(first))['Khách hàng']).toEqual([{ id: survivor_id, name: 'Mai Trần' }])
    expect([await related('customers', survivor_id), await related('orders', orders[1])]).toEqual([
      [first],
      [first],
    ])
  })

  test('a cycle is refused, however long, and so is whatever would break another field', async () => {
    const shop = await openTestShop(dialect)
    const [parents, children] = [await makeTable(shop, 'Cha'), await makeTable(shop, 'Con')]
    await parents.field('X', T.Number)
    await parents.field('A', T.Formula, { expression: '{X} + 1' })
    await parents.field('B', T.Formula, { expression: '{a} * 2' })
    const via = await children.field('Cha', T.Association, { target: parents.id })
    const source = await children.field('C', T.Lookup, { via, source: parents.ids.B })
    await parents.field('D', T.Summary, { via, aggregate: 'sum', source })
    const said = async (name, input) => failureText(await shop.refused(name, input), english)
    const formula = (name, expression) =>
      said('crm.saveField', parents.fieldInput(name, T.Formula, { expression }))

    expect(await formula('Mới', '{Mới} + 1')).toContain('Mới → Mới.')
    expect(await formula('A', '{B} + 1')).toContain('A → B → A.')
    expect(await formula('X', '{D}')).toContain('X → D → C → B → A → X.')
    expect(await said('crm.removeField', { table_id: parents.id, field_id: parents.ids.X })).toContain(
      'would break A',
    )
    expect(await said('crm.saveField', parents.fieldInput('X', T.Line))).toContain('would break A')
    expect(await said('crm.setTableRemoved', { table_id: children.id, is_removed: true })).toContain(
      'would break D',
    )

    await parents.field('X', T.Number, {}, { name: 'Gốc' })
    expect((await parents.described()).fields.find(({ name }) => name === 'A').settings.expression).toBe(
      '{Gốc} + 1',
    )
    const parent = await parents.add('P', { X: 4 })
    for (const title of ['1', '2']) await children.add(title, { Cha: [parent] })
    expect((await parents.read(parent)).D).toBe(20)
  })

  test('a change of type converts what it can, keeps the rest, and can be taken back', async () => {
    const shop = await openTestShop(dialect)
    const table = await makeTable(shop, 'Bảng')
    await table.field('Ô', T.Line)
    const typed = ['1.500', '2,5', 'chưa rõ', '05/03/2026', 'Có', 'đỏ, xanh']
    const records = []
    for (const text of typed) records.push(await table.add(text, { Ô: text }))
    const shown = async () => {
      const { choices } = (await table.described()).fields.find(({ name }) => name === 'Ô')
      const label = (id) => choices.find((choice) => choice.id === id)?.label ?? id
      const all = await Promise.all(records.map((id) => table.read(id)))
      return all.map(({ Ô: value, kept }) =>
        value === undefined ? `kept ${kept.Ô}` : [value].flat().map(label).join('|'),
      )
    }
    const kept = typed.map((text) => `kept ${text}`)

    expect(
      await shop.call('crm.previewType', { table_id: table.id, field_id: table.ids.Ô, type: T.Number }),
    ).toMatchObject({ total: 6, kept_count: 4 })
    await table.retype('Ô', T.Number)
    expect(await shown()).toEqual(['1500', '2.5', ...kept.slice(2)])
    await table.set(records[2], { Ô: null, Tên: 'Đổi tên' })
    await table.retype('Ô', T.DateTime)
    expect(await shown()).toEqual(kept.with(3, String(at('2026-03-05T00:00'))))
    await table.retype('Ô', T.Boolean)
    expect(await shown()).toEqual(kept.with(4, 'true'))
    await table.retype('Ô', T.ManyOptions)
    expect(await shown()).toEqual(typed.with(5, 'đỏ|xanh'))

    const { settings } = (await table.described()).fields.find(({ name }) => name === 'Ô')
    const renamed = settings.options.map((option) =>
      option.label === 'đỏ' ? { ...option, label: 'Đỏ tươi' } : option,
    )
    await table.field('Ô', T.ManyOptions, { options: renamed })
    expect((await shown())[5]).toBe('Đỏ tươi|xanh')

    await table.field('Ô', T.Formula, { expression: '1' })
    await shop.call('crm.removeField', { table_id: table.id, field_id: table.ids.Ô })
    await shop.call('crm.restoreField', { table_id: table.id, field_id: table.ids.Ô })
    await table.retype('Ô', T.Line)
    expect(await shown()).toEqual(typed)
  })
})

test('offline edits of different fields both stay, and a refused one waits with what was typed', async () => {
  const main = await openAuthority()
  const table = await makeTable(main, 'Cơ hội', 'deals')
  const [kept, gone] = [await table.add('Còn'), await table.add('Mất')]
  const station = await addStation(main, { holds_confidential: false })
  station.isOffline = true
  await table.set(kept, { 'Giá trị': 500_000 }, station)
  await table.set(gone, { 'Ghi chú': 'Hẹn thứ Hai', 'Trạng thái': 'won' }, station)
  await table.add('Mới', { 'Ghi chú': '12' }, station)
  await table.set(kept, { 'Ghi chú': '7' })
  await main.call('crm.deleteRecords', { record_ids: [gone] })
  await settle(main, [station])

  expect(await table.read(kept, station)).toMatchObject({ 'Giá trị': 500_000, 'Ghi chú': '7' })
  const [refused] = await openItems(station)
  expect((await station.call('attention.subject', { id: refused.id })).values).toMatchObject([
    { label: 'Ghi chú', words: 'Hẹn thứ Hai' },
    { label: 'Trạng thái', words: 'Đã chốt' },
  ])
  await table.retype('Ghi chú', T.Number)
  await settle(main, [station])
  expect(await table.titles({ conditions: [table.where('Ghi chú', 'at_least', 10)] }, station)).toEqual([
    'Mới',
  ])
})

test('formulas give what a person would work out, and say where they are wrong', async () => {
  const shop = await openTestShop('sqlite', { settings: { currency: 'USD', timezone: 'America/New_York' } })
  const table = await makeTable(shop, 'Bảng')
  for (const [name, type] of Object.entries({
    Giá: T.Amount,
    Số: T.Number,
    Trống: T.Number,
    Ngày: T.DateTime,
    Hạn: T.DateTime,
  }))
    await table.field(name, type)
  await table.field('Cỡ', T.OneOption, { options: [{ id: 'l', label: 'Lớn' }] })
  const record = await table.add('Áo "lụa"', {
    Giá: 1005,
    Số: 3,
    Ngày: Date.parse('2026-01-31T23:30-05:00'),
    Cỡ: 'l',
  })
  const results = {
    '2 + 3 * 4 - -1': 15,
    '(2 + 3) * 4 / 8': 2.5,
    '{Giá} * {Số} + {Trống}': 30.15,
    '1 / 3': 0.333,
    '{Số} / {Trống} + 1': undefined,
    'ROUND(1.005, 2) + ROUND(-2.5) + ROUND(1250, -2)': 1298.01,
    'FLOOR(4.35 * 100) + CEILING(0.1) + ABS(-1) + MIN(3; 1; 2) + max(1, 2)': 440,
    '0.1 + 0.2 = 0.3': true,
    'IF(AND({Cỡ} = "LỚN", NOT({Số} >= 4), OR(FALSE, {Số} != 2)), "to", "nhỏ")': 'to',
    'IF({Số} > 5, 1)': undefined,
    'ISBLANK({Trống}) = ISBLANK({Hạn})': true,
    'UPPER(LEFT({Tên}, 2)) & RIGHT({Tên}, 5) & " ""{Số}"" " & {Số} & LEN("Việt")': 'ÁO"lụa" "{Số}" 34',
    'CONTAINS({Tên}, "LUA")': true,
    // The shop's day is still 28 February in New York, and its clocks go forward on 8 March.
    'DAYS(TODAY(), {Ngày})': 28,
    'DAYS(TODAY(), {Hạn})': undefined,
    '{Hạn} < NOW()': false,
    'ADDMONTHS({Ngày}, 1)': Date.parse('2026-02-28T23:30-05:00'),
    'ADDDAYS({Ngày}, 40)': Date.parse('2026-03-12T23:30-04:00'),
    'ADDDAYS({Ngày}, 999999999999)': undefined,
    'YEAR({Ngày}) * 10000 + MONTH({Ngày}) * 100 + DAY({Ngày})': 20_260_131,
  }
  for (const [expression, result] of Object.entries(results)) {
    await table.field('KQ', T.Formula, { expression })
    expect((await table.read(record)).KQ, expression).toBe(result)
  }
  await table.field('KQ', T.Formula, { expression: '{Giá} / 2', is_amount: true })
  expect((await table.read(record)).KQ).toBe(503)

  const faults = {
    '{Số} +': 'Something is missing after “+”.',
    '{Số} + {Lạ}': 'The table has no field “Lạ”.',
    '{Số} + {Tên}': 'Place 8 needs a number.',
    '({Số}': 'The ( at place 1 is never closed.',
    '1 2': 'An operator is missing before “2” at place 3.',
    'ROUND({Số} * 0,5)':
      '“0,5” at place 14: write decimals after a point, and thousands together. For two values, put a space after the comma.',
    '{Giá} > 500.000':
      '“500.000” at place 9 is no number. Write digits together, with a point before decimals.',
    'IF({Số}, 1, 2)': 'Place 4 needs a condition that is true or false.',
    'LEFT({Tên})': 'LEFT at place 1 is given too few or too many values.',
    'constructor(1)': 'There is no function CONSTRUCTOR.',
    'process.exit': '“process.exit” at place 1: a field needs braces, and a text double quotes.',
    [`${'('.repeat(1500)}1`]: 'The formula is nested too deeply at place 41.',
  }
  for (const [expression, words] of Object.entries(faults)) {
    const { failure } = await shop.call('crm.checkField', table.fieldInput('KQ', T.Formula, { expression }))
    expect(failureText(failure, english)).toBe(words)
  }
})
