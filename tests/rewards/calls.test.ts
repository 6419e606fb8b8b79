import { once } from 'node:events'
import { createServer } from 'node:http'
import { passesInspectorCheck } from '@shared/call-inspection'
import { formatDuration, parseDuration } from '@shared/calls'
import { may } from '@shared/permissions'
import { routeNeeds } from '@shared/route-rules'
import { describe, expect, onTestFinished, test } from 'vitest'
import { openFrame } from '../connectors/kit'
import { importFiles, importRows } from '../imports/kinds'
import { save, workbook } from '../imports/sheets'
import { DIALECTS, openTestShop, START } from '../support/shop'
import { rowsOf } from '../sync/network'
import { silence } from './sound'

const MINUTE = 60_000
const MAI = { bill_full_name: 'Mai', bill_phone_number: '0912345678' }
const SOUND = silence().toString('base64')

const hire = async (shop, name, ...more) =>
  (await shop.call('staff.save', { name, permissions: ['ql_donhang', ...more] })).id
const counts = (page) => page.counts.map(({ count }) => count)

test('a duration is seconds, a clock’s reading or has its units', () => {
  expect(['', '65.0', '1:05', '01:02:05', '2m 5s', '3 phút', '1h'].map(parseDuration)).toEqual([
    0, 65, 65, 3725, 125, 180, 3600,
  ])
  expect(['1:75', '-3', '1.5', 'long', '86401'].map(parseDuration)).toEqual(Array(5).fill(null))
  expect([5, 125, 3725].map(formatDuration)).toEqual(['0:05', '2:05', '1:02:05'])
})

test('the inspector check fails only for a listed user without the settings permission, on an order that has an inspector', () => {
  const failing = []
  for (const inspector of [null, 'other', 'me'])
    for (const permissions of [[], ['ql_cauhinh']])
      for (const staff_users of [[], ['me']])
        if (!passesInspectorCheck({ id: 'me', is_admin: false, permissions }, inspector, { staff_users }))
          failing.push([inspector, permissions, staff_users])
  expect(failing).toEqual([
    ['other', [], ['me']],
    ['me', [], ['me']],
  ])
})

describe.each(DIALECTS)('on %s', (dialect) => {
  test('a lead comes due after the telesales delay, again after each unanswered call, and succeeds with its order', async () => {
    const shop = await openTestShop(dialect)
    const shirt = await shop.product('AO', { stock: 9 })
    const [lan, tu] = [await hire(shop, 'Lan'), await hire(shop, 'Tú')]
    const asLan = { user_id: lan }
    const lead = { kind: 'lead', name: 'Mai', phone: '+84 912 345 678', note: 'Hỏi áo' }
    expect((await shop.refused('reminders.create', { ...lead, phone: '' })).errors).toHaveProperty('phone')
    expect((await shop.refused('reminders.create', { ...lead, assignee_id: tu }, asLan)).permission).toBe(
      'can_assign_order_to_another',
    )
    const { id } = await shop.call('reminders.create', lead)
    const madeAt = shop.now
    const read = () => shop.call('reminders.detail', { id })
    expect((await shop.refused('reminders.create', lead)).errors.note.message_code).toBe(
      'calls.errors.alreadyOpen',
    )
    expect(await read()).toMatchObject({ status: 0, phone: '0912345678', due_at: madeAt + 30 * MINUTE })
    expect(counts(await shop.call('reminders.page', {}))).toEqual([0, 1, 0, 0, 0, 0])
    shop.now += 30 * MINUTE
    expect((await shop.call('reminders.page', { search: 'hoi ao' })).rows).toHaveLength(1)

    await shop.call('calls.configure', { telesales_config: { default_time: 2, default_time_type: 'hour' } })
    await shop.call('reminders.recordCall', { id, outcome: 'no_answer' }, asLan)
    const calledAt = shop.now
    expect(await read()).toMatchObject({
      status: 3,
      attempts: 1,
      user_name: 'Lan',
      due_at: calledAt + 120 * MINUTE,
    })
    await shop.call('reminders.recordCall', { id, outcome: 'declined', note: 'Đắt' }, asLan)
    expect((await shop.refused('reminders.recordCall', { id, outcome: 'success' })).message_code).toBe(
      'calls.errors.closed',
    )
    for (const to_status of [7, 3]) await shop.call('reminders.setStatus', { ids: [id], to_status })
    await shop.call('reminders.assign', { ids: [id], assignee_id: tu })
    expect(counts(await shop.call('reminders.page', { assignee_id: tu }))).toEqual([1, 0, 1, 0, 0, 0])

    await shop.order([[shirt, 1]], { ...MAI, draft_kind: 'abandoned' })
    expect((await read()).status).toBe(3)
    const order_id = await shop.order([[shirt, 1]], MAI)
    const { steps, ...won } = await read()
    expect(won).toMatchObject({ status: 1, order_id, last_note: 'Đắt' })
    expect(steps.map(({ status }) => status).reverse()).toEqual([0, 3, 2, 7, 3, 1])
    expect(
      (await shop.call('calls.page', {})).rows.map((call) => [call.type, call.user_name, call.customer_name]),
    ).toEqual([
      ['answered', 'Lan', 'Mai'],
      ['missed', 'Lan', 'Mai'],
    ])
  })

  test('a failed delivery is to be called until its buyer answers, and again when it fails again', async () => {
    const shop = await openTestShop(dialect)
    const order_id = await shop.order([[await shop.product('AO', { stock: 9 }), 1]], {
      ...MAI,
      tracking: 'VN1',
      status: 2,
    })
    const seen = []
    const look = async () =>
      seen.push(counts(await shop.call('calls.failedDeliveries', { search: 'vn1' })).join(''))
    const news = (state) =>
      shop.call('shipments.recordState', {
        tracking: 'VN1',
        state,
        happened_at: new Date(shop.now).toISOString(),
      })
    for (const step of [
      () => news('undeliverable'),
      () => shop.call('shipments.addCall', { order_id, outcome: 'no_answer' }),
      () => Object.assign(shop, { now: shop.now + 30 * MINUTE }),
      () => shop.call('shipments.addCall', { order_id, outcome: 'redeliver' }),
      () => news('undeliverable'),
      () => news('delivered'),
    ]) {
      await step()
      await look()
    }
    expect(seen).toEqual(['100', '010', '100', '001', '100', '000'])
    expect((await shop.call('calls.page', { order_id })).total).toBe(2)
  })

  test('a phone system’s calls find their line, employee and order, and are seen and heard by the line’s own', async () => {
    const shop = await openTestShop(dialect)
    const frame = await openFrame(shop)
    const order_id = await shop.order([[await shop.product('AO', { stock: 9 }), 1]], MAI)
    const [lan, tu] = [await hire(shop, 'Lan'), await hire(shop, 'Tú')]
    const users = [
      { user_id: lan, extension: '101', can_see_logs: true },
      { user_id: tu, extension: '102' },
    ]
    const { id: line_id } = await shop.call('phoneLines.save', {
      name: 'Sales',
      hotline: '028 7300 1234',
      sip_type: 'PBX',
      users,
    })
    expect(
      (await shop.refused('phoneLines.save', { name: 'B', hotline: '+842873001234' })).errors,
    ).toHaveProperty('hotline')

    const call = {
      custom_id: 'A1',
      direction: 'inbound',
      phone: '84912345678',
      hotline: '842873001234',
      extension: '102',
    }
    const told = { ...call, created_time: '2026-03-01T08:10:00+07:00', duration: 65 }
    const { id, ...posted } = await shop.call('calls.post', told)
    expect(posted).toEqual({ is_new: true, line_id, user_id: tu, order_id, warnings: [] })
    expect((await shop.refused('calls.post', { ...told, recording: 'PGh0bWw+' })).errors).toHaveProperty(
      'recording',
    )
    expect(
      (await shop.refused('calls.post', { ...told, created_time: 1_772_327_400 })).errors,
    ).toHaveProperty('created_time')
    expect(await shop.call('calls.post', { ...told, recording: SOUND })).toMatchObject({ id, is_new: false })
    const stray = await shop.call('calls.post', {
      ...call,
      custom_id: 'A2',
      hotline: '1900',
      created_time: START,
      recording: SOUND,
    })
    expect(stray.warnings.map(({ params }) => params)).toEqual([{ hotline: '1900' }, { extension: '102' }])
    expect((await shop.call('reminders.page', {})).rows).toMatchObject([
      { name: 'Mai', note: 'Cuộc gọi nhỡ' },
    ])
    expect((await rowsOf(shop.db, 'command_log')).some(({ input }) => input.includes(SOUND))).toBe(false)

    const opens = async (user_id) =>
      may((await shop.call('shop.current', {}, { user_id })).user, routeNeeds('/shop/log-call-histories'))
    expect([await opens(undefined), await opens(lan), await opens(tu)]).toEqual([true, true, false])
    expect(await shop.call('calls.page', {})).toMatchObject({ total: 2, answered: 1, duration: 65 })
    expect((await shop.call('calls.page', {}, { user_id: lan })).rows).toMatchObject([
      { id, type: 'answered', has_recording: true, sip_type: 'PBX' },
    ])
    expect((await shop.refused('calls.page', {}, { user_id: tu })).permission).toBe('admin')
    expect(await frame.ask('calls.recording', { id }, { user_id: lan })).toEqual({
      media_type: 'audio/wav',
      base64: SOUND,
    })
    expect((await frame.refused('calls.recording', { id: stray.id }, { user_id: lan })).message_code).toBe(
      'calls.errors.noRecording',
    )
    expect(
      (await shop.refused('calls.annotate', { id: stray.id, note: 'x' }, { user_id: lan })).permission,
    ).toBe('admin')
    expect((await shop.refused('calls.attachRecording', { id, recording: SOUND })).message_code).toBe(
      'calls.errors.hasRecording',
    )

    const own = await shop.call(
      'calls.enter',
      { direction: 'outbound', type: 'answered', order_id, line_id },
      { user_id: tu },
    )
    await shop.call('calls.attachRecording', { ...own, recording: SOUND }, { user_id: tu })
    await shop.call('calls.remove', { id })
    await shop.call('phoneLines.remove', { id: line_id })
    expect([await opens(lan), (await shop.call('calls.page', { line_id })).total]).toEqual([false, 1])
  })

  test('an inspector takes a free order and judges it, and only others can then change its inspector', async () => {
    const shop = await openTestShop(dialect)
    const order_id = await shop.order([[await shop.product('AO', { stock: 9 }), 1]], MAI)
    const [lan, tu, seller, manager] = [
      await hire(shop, 'Lan'),
      await hire(shop, 'Tú'),
      await hire(shop, 'Ba'),
      await hire(shop, 'Hà', 'ql_cauhinh'),
    ]
    await shop.call('calls.configure', { call_inspection_configs: { staff_users: [lan, tu, manager] } })
    const give = (inspector_id, user_id) => [
      'inspections.setInspector',
      { order_id, inspector_id },
      { user_id },
    ]
    const judge = (user_id, note) => ['inspections.judge', { order_id, verdict: 'failed', note }, { user_id }]
    expect((await shop.refused(...give(seller, seller))).errors).toHaveProperty('inspector_id')
    await shop.call(...give(lan, lan))
    for (const change of [give(tu, tu), give(null, lan)])
      expect((await shop.refused(...change)).message_code).toBe('calls.inspection.taken')
    expect((await shop.refused(...judge(tu, 'Rude'))).permission).toBe('ql_cauhinh')
    expect((await shop.refused(...judge(lan, ''))).errors).toHaveProperty('note')
    await shop.call(...judge(lan, 'Rude'))
    expect((await shop.call('inspections.page', { verdict: 'failed' })).rows).toMatchObject([
      { inspector_name: 'Lan', note: 'Rude' },
    ])
    await shop.call(...give(tu, seller))
    await shop.call(...give(manager, manager))
    expect((await shop.call('inspections.page', {})).rows).toMatchObject([
      { inspector_name: 'Hà', verdict: null },
    ])
  })

  test('evaluations are entered or imported, linked to their orders, and keep what staff replied', async () => {
    const shop = await openTestShop(dialect)
    const [shirt, hat] = [
      await shop.product('AO', { name: 'Áo', stock: 9 }),
      await shop.product('MU', { stock: 9 }),
    ]
    const order_id = await shop.order([[shirt, 1]], { ...MAI, custom_id: 'SP1', source: -3 })
    expect((await shop.refused('evaluations.save', { rating: 6 })).errors).toHaveProperty('rating')
    expect(
      (await shop.refused('evaluations.save', { rating: 5, order_id, variation_id: hat })).errors,
    ).toHaveProperty('variation_id')
    const { id: typed } = await shop.call('evaluations.save', {
      rating: 5,
      order_id,
      comment: 'Giao nhanh',
      day: '2026-02-27',
    })

    const headings = ['Mã đơn hàng', 'Số sao', 'Nội dung', 'Phản hồi của shop', 'Thời gian đánh giá']
    const rows = (stars) => [
      headings,
      ['sp1', stars, 'Vải mỏng', 'Tự động', '28/02/2026 21:00'],
      ['SP2', '★★★★☆', '', '', '26/02/2026 09:00'],
    ]
    const first = await importRows(shop, 'evaluations', [
      ...rows('2 sao'),
      ['SP3', '4.5', '', '', ''],
      ['SP4', '', 'x', '', ''],
    ])
    expect([first.verdicts, first.warnings, first.faults.length]).toEqual([
      ['created', 'created'],
      ['unknownOrder'],
      2,
    ])
    const low = async () => (await shop.call('evaluations.page', { tab: 'low' })).rows[0]
    expect(await low()).toMatchObject({
      order_id,
      variation_id: shirt,
      product_name: 'Áo',
      buyer_name: 'Mai',
      source: -3,
      rating: 2,
      reply: 'Tự động',
    })

    await shop.call('evaluations.reply', { id: (await low()).id, reply: 'Shop xin lỗi' })
    expect((await importRows(shop, 'evaluations', rows('2'))).verdicts).toEqual(['unchanged', 'unchanged'])
    const later = await shop.order([[hat, 1]], { custom_id: 'SP2' })
    const again = await importRows(shop, 'evaluations', rows('3/5'))
    expect([again.verdicts, await low()]).toMatchObject([
      ['updated', 'updated'],
      { rating: 3, reply: 'Shop xin lỗi' },
    ])
    expect((await shop.call('evaluations.page', { order_id: later })).total).toBe(1)
    expect((await shop.call('evaluations.page', {})).average).toBe(4)
    await again.undo()
    await shop.call('evaluations.setRemoved', { id: typed, is_removed: true })
    const page = await shop.call('evaluations.page', {})
    expect([page.average, counts(page)]).toEqual([3, [2, 1, 1, 1]])
  })
})

test('a file of calls imports once, names its bad rows, and its recordings are fetched only from an allowed address', async () => {
  const shop = await openTestShop()
  const frame = await openFrame(shop)
  const server = createServer((request, reply) =>
    reply.end(request.url === '/a.wav' ? silence() : '<html>'),
  ).listen(0, '127.0.0.1')
  onTestFinished(() => server.close())
  await once(server, 'listening')
  const origin = `http://127.0.0.1:${server.address().port}`
  const rows = [
    ['Call ID', 'Start time', 'Direction', 'Phone number', 'Disposition', 'Billsec', 'Recording URL'],
    ['1', '28/02/2026 09:00:05', 'OUT', '0912345678', 'ANSWERED', '2:05', `${origin}/a.wav`],
    ['2', '28/02/2026 09:10:00', 'Gọi đến', '912345679', 'NO ANSWER', '0', `${origin}/b.wav`],
    ['3', '28/02/2026 09:20:00', 'sideways', '0912345678', '', '', ''],
    ['4', '28/02/2026 09:30:00', 'in', '0912345678', '', 'long', ''],
    ['5', '28/02/2026 09:40:00', 'in', '0912345678', '', '', 'file:///a.wav'],
  ]
  const { verdicts, faults, undo } = await importRows(shop, 'calls', rows)
  expect([verdicts, faults.map(([row]) => row)]).toEqual([
    ['created', 'created'],
    [4, 5, 6],
  ])
  const timed = [rows[0], [...rows[1].slice(0, 5), { t: 'n', v: 125 / 86_400, z: 'h:mm:ss' }, rows[1][6]]]
  expect(await importFiles(shop, 'calls', [save(workbook(timed))])).toMatchObject({
    verdicts: ['unchanged'],
    faults: [],
  })
  const [missed, talked] = (await shop.call('calls.page', {})).rows
  expect([missed, talked]).toMatchObject([
    { direction: 'inbound', type: 'missed', phone: '0912345679' },
    { direction: 'outbound', duration: 125, created_time: Date.parse('2026-02-28T02:00:05Z') },
  ])
  expect((await frame.refused('calls.recording', { id: talked.id })).params).toEqual({ origin })
  await shop.call('allowedHosts.add', { address: origin })
  expect((await frame.ask('calls.recording', { id: talked.id })).base64).toBe(SOUND)
  expect((await frame.refused('calls.recording', { id: missed.id })).message_code).toBe(
    'calls.errors.notAudio',
  )
  await undo()
  expect((await shop.call('calls.page', {})).total).toBe(0)
})

test('what staff entered is not added again by a file that tells of it', async () => {
  const shop = await openTestShop()
  await shop.call('calls.enter', {
    direction: 'outbound',
    type: 'answered',
    phone: '0912345678',
    created_time: START + 400,
  })
  await shop.call('evaluations.save', { rating: 4, buyer_name: 'Mai', comment: 'Đẹp', day: '2026-02-27' })
  const calls = [
    ['Thời gian gọi', 'Chiều gọi', 'Số điện thoại'],
    ['01/03/2026 08:00:00', 'Gọi ra', '0912345678'],
    ['28/02/2026 08:00:00', 'Gọi ra', '0912345678'],
  ]
  const ratings = [
    ['Ngày', 'Khách hàng', 'Số sao', 'Nội dung', 'Sản phẩm'],
    ['27/02/2026', 'Mai', '4', 'Đẹp'],
    ['27/02/2026', 'Mai', '4', 'Đẹp', 'Áo'],
  ]
  expect((await importRows(shop, 'calls', calls)).verdicts).toEqual(['unchanged', 'created'])
  expect((await importRows(shop, 'evaluations', ratings)).verdicts).toEqual(['unchanged', 'created'])
})

test('staff are told of a reminder each time that it comes due', async () => {
  const shop = await openTestShop()
  const { id } = await shop.call('reminders.create', { kind: 'lead', name: 'Mai', phone: '0912345678' })
  const told = []
  for (const minutes of [29, 1, 5, 30]) {
    if (minutes === 30) await shop.call('reminders.recordCall', { id, outcome: 'no_answer' })
    shop.now += minutes * MINUTE
    await shop.call('notifications.gather', {})
    told.push((await rowsOf(shop.db, 'notices')).filter(({ kind }) => kind === 'reminder_due').length)
  }
  expect(told).toEqual([0, 1, 1, 2])
})

test.each(DIALECTS)(
  'on %s, a removed product leaves the lists, keeps its stock and orders, and comes back as it was',
  async (dialect) => {
    const shop = await openTestShop(dialect)
    const variations = ['S', 'M'].map((name) => ({
      name,
      custom_id: name,
      retail_price: 90_000,
      is_hidden: name === 'M',
      opening_stock: [{ quantity: 5 }],
    }))
    const { id, variation_ids } = await shop.call('catalog.createProduct', { name: 'Áo', variations })
    const order = await shop.order([[variation_ids[0], 2]])
    const chosen = { product_ids: [id] }
    const editor = await hire(shop, 'Lan', 'ql_sanpham', 'update_product')
    const remover = { user_id: await hire(shop, 'Tú', 'ql_sanpham', 'delete_product') }
    const hidden = async () => (await rowsOf(shop.db, 'variations')).map(({ is_hidden }) => is_hidden)
    expect((await shop.refused('catalog.removeProducts', chosen, { user_id: editor })).permission).toBe(
      'delete_product',
    )
    expect(await shop.call('catalog.previewRemoval', chosen)).toEqual({
      removed: 0,
      on_hand: 10,
      reserved: 2,
    })
    for (const removed of [1, 0])
      expect(await shop.call('catalog.removeProducts', chosen, remover)).toEqual({ removed })

    const onSale = { level: 'products', ids: [id], change: { action: 'on_sale' } }
    expect((await shop.refused('catalog.bulkEdit', onSale)).message_code).toBe('removal.isRemoved')
    const edited = {
      id,
      revision: 2,
      name: 'Áo',
      variations: [{ id: variation_ids[0], retail_price: 90_000 }],
    }
    expect((await shop.refused('catalog.updateProduct', edited)).message_code).toBe('removal.isRemoved')
    const documents = [{ name: 'Áo', lines: [{ sku: 'S', is_hidden: false }] }]
    expect((await shop.call('imports.recordProducts', { documents }))[0].messages).toMatchObject([
      { message_code: 'removal.isRemoved' },
    ])
    expect(await hidden()).toEqual([1, 1])
    if (dialect === 'sqlite') {
      const listed = async (filter) =>
        (await shop.call('inventory.listedIds', { level: 'products', limit: 10, ...filter })).length
      expect([await listed({}), await listed({ search: 'ao' }), await listed({ state: 'removed' })]).toEqual([
        0, 0, 1,
      ])
    }
    await shop.move(order, 2, 3)
    expect((await shop.refused('catalog.restoreProducts', chosen, { user_id: editor })).permission).toBe(
      'delete_product',
    )
    await shop.call('catalog.restoreProducts', chosen, remover)
    expect([await hidden(), await shop.stock(variation_ids[0]), await shop.problems()]).toEqual([
      [0, 1],
      [3, 3],
      [],
    ])
  },
)
