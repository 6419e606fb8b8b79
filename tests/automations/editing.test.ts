import { circleThrough } from '@shared/automations/circles'
import { contradict, holds } from '@shared/automations/conditions'
import { Rule } from '@shared/automations/rule'
import { nextTime } from '@shared/automations/schedule'
import { OrderStatus } from '@shared/order-status'
import { v7 } from 'uuid'
import { describe, expect, test } from 'vitest'
import { makeTable, options, T } from '../crm/desk'
import { DIALECTS } from '../support/shop'
import { openAutomatedShop, outcomes, when } from './support'

const { New, Confirmed, Shipped, Delivered, Restocking } = OrderStatus

describe.each(DIALECTS)('automations of CRM records on %s', (dialect) => {
  test('a new record is assigned in turn, an edit fills fields in, and a button reminds', async () => {
    const shop = await openAutomatedShop(dialect)
    const staff = [await shop.hire('An'), await shop.hire('Bình')]
    const deals = await makeTable(shop, 'Deals')
    const [title] = Object.keys(deals.ids)
    const [stage, owner, due] = [
      await deals.field('Stage', T.Status, options('Open', 'Won')),
      await deals.field('Owner', T.Line),
      await deals.field('Due', T.DateTime),
    ]
    await deals.field('Worth', T.Amount)
    await deals.field('Phone', T.Phone)
    const half = await deals.field('Half', T.Formula, { expression: '{Worth} / 2' })
    const on = (type, more = {}) => ({ type, table_id: deals.id, ...more })
    await shop.rule(on('record_created'), [{ type: 'assign', field: owner, user_ids: staff }], {
      conditions: [when(half, 'at_least', 500)],
    })
    await shop.rule(
      on('record_edited', { field_ids: [stage] }),
      [{ type: 'set_field', field: due, value: 30 }, shop.tell(`{{Owner}} won {{${title}}}, due {{Due}}`)],
      { conditions: [when(stage, 'one_of', ['Won'])] },
    )
    const automation_id = await shop.rule(on('record_button'), [{ type: 'remind', note: '{{Stage}}' }])
    expect(await shop.call('automations.buttons', { table_id: deals.id })).toEqual([
      { id: automation_id, name: 'Rule 3' },
    ])
    const field_id = await deals.field('Call', T.Button, { action: 'automation', automation_id })
    const ids = []
    for (const [name, Worth] of Object.entries({ A: 1000, B: 999, C: 4000 })) {
      const values = deals.byId({ [title]: name, Worth, Phone: '0912345678' })
      ids.push((await shop.call('crm.createRecord', { table_id: deals.id, values })).id)
    }
    await shop.runDue()
    expect(await Promise.all(ids.map(async (id) => (await deals.read(id)).Owner))).toEqual([
      'An',
      undefined,
      'Bình',
    ])
    await deals.set(ids[0], { Stage: 'Won' })
    await deals.set(ids[0], { Worth: 2000 })
    await deals.set(ids[2], { Stage: 'Open' })
    await shop.call('crm.press', { record_id: ids[0], field_id })
    expect(await shop.told()).toEqual(['An won A, due 31/03/2026'])
    const reminders = await shop.db.selectFrom('call_reminders').selectAll().execute()
    expect(reminders).toMatchObject([{ name: 'A', phone: '0912345678', note: 'Won' }])
    expect((await shop.call('automations.list')).map(({ problem }) => problem)).toEqual([null, null, null])
    const formula = {
      name: 'X',
      trigger: on('record_created'),
      actions: [{ type: 'set_field', field: half, value: 1 }],
    }
    expect(Object.keys((await shop.refused('automations.save', { rule: formula })).errors)).toEqual([
      'actions.0.field',
    ])
  })
})

test('a level that a buyer reaches by buying sets its rule off', async () => {
  const shop = await openAutomatedShop()
  await shop.call('customers.saveLevel', { name: 'Vàng', rule: { least_amount: 400_000 } })
  await shop.rule('customer_level', [shop.tell('{{customer_name}}: {{level}}')])
  await shop.move(await shop.sell(2), Shipped, Delivered)
  expect(await shop.told()).toEqual(['Lan: Vàng'])
})

test('an abandoned cart is only for a rule that asks for it, and an order that is merged away for none', async () => {
  const shop = await openAutomatedShop()
  await shop.rule('order_created', [shop.tell('order')])
  await shop.rule('order_created', [shop.tell('cart')], {
    conditions: [when('draft', 'one_of', ['abandoned'])],
  })
  await shop.rule({ type: 'order_status' }, [shop.tell('moved')])
  await shop.sell(1, { draft_kind: 'abandoned', bill_phone_number: '0900000001' })
  const order_ids = [await shop.sell(), await shop.sell()]
  expect(await shop.told()).toEqual(['cart', 'order', 'order'])
  await shop.call('orders.merge', { order_ids })
  expect(await shop.told()).toHaveLength(3)
})

test('a dry run shows each condition and what each action would do, and leaves nothing', async () => {
  const shop = await openAutomatedShop()
  const tag = await shop.tag('Đơn lớn')
  await shop.rule('order_edited', [shop.tell('edited')])
  await shop.sell(1)
  await shop.sell(3, { bill_phone_number: '0900000001' })
  await shop.sell(200, { status: Restocking, bill_phone_number: '0900000002' })
  const rule = {
    name: 'Thử',
    trigger: { type: 'order_created' },
    conditions: [when('quantity', 'more_than', 2)],
    actions: [{ type: 'tag', add: [tag] }, { type: 'set_status', status: Confirmed }, { type: 'print' }],
  }
  const everything = () => shop.store.sqlite.prepare('select * from row_changes order by 1, 2').all()
  const before = everything()
  const trials = await shop.call('automations.dryRun', { rule })
  expect(trials.map(({ conditions, steps }) => [conditions, steps && outcomes({ steps })])).toEqual([
    [[{ holds: true, found: '200' }], ['done', 'failed', 'notRun']],
    [[{ holds: true, found: '3' }], ['done', 'done', 'done']],
    [[{ holds: false, found: '1' }], null],
  ])
  expect(trials[1].steps.map(({ words }) => words)).toEqual([
    'Added the tag Đơn lớn',
    'New → Confirmed',
    'Shipping label sent to Main computer',
  ])
  expect(everything()).toEqual(before)
  const [number] = trials[2].label.split(' ')
  expect(await shop.call('automations.dryRun', { rule, search: number })).toEqual([trials[2]])
})

test('the bell tells each person only their own, and administrators of a failure', async () => {
  const shop = await openAutomatedShop()
  const [an, binh] = [await shop.hire('An'), await shop.hire('Bình')]
  await shop.call('notifications.gather')
  await shop.rule('order_created', [
    { type: 'notify', words: 'Gọi {{customer_name}}', user_ids: [an] },
    { type: 'set_status', status: Delivered },
  ])
  await shop.sell()
  await shop.runDue()
  await shop.call('notifications.gather')
  const heard = async (user_id) =>
    (await shop.call('notifications.list', {}, { user_id })).notices
      .filter(({ kind }) => kind.includes('automation'))
      .map(({ kind, subjects }) => [kind, subjects[0].label])
  expect(await heard(an)).toEqual([['automation', 'Gọi Lan']])
  expect(await heard(binh)).toEqual([])
  expect(await heard(shop.owner)).toEqual([['failed_automation', 'Rule 1']])
})

test('an invalid rule is refused with the reason beside each part', async () => {
  const shop = await openAutomatedShop()
  const [tag, clerk] = [await shop.tag('A'), await shop.hire('Kế toán', ['xem_baocao'])]
  async function reasons(rule) {
    const { errors } = await shop.refused('automations.save', { rule: { name: 'X', ...rule } })
    return Object.fromEntries(
      Object.entries(errors).map(([path, one]) => [path, one.message_code.split('.').at(-1)]),
    )
  }
  expect(
    await reasons({
      name: ' ',
      trigger: { type: 'order_status', statuses: [Delivered] },
      conditions: [
        when('total', 'more_than', 500),
        when('total', 'at_most', 500),
        when('sellable', 'equals', 1),
        when('note', 'at_least', 1),
        when('tags', 'has_any', [v7()]),
        when('order_day', 'before', '2026-02-30'),
      ],
      actions: [
        { type: 'set_status', status: New },
        { type: 'tag', add: [tag], remove: [tag] },
        { type: 'assign', user_ids: [clerk] },
        shop.tell('Chào {{ten}}'),
        shop.tell('Chào {{phone'),
        { type: 'summary', user_ids: [shop.owner] },
        { type: 'webhook' },
      ],
    }),
  ).toEqual({
    name: 'name',
    'conditions.1.value': 'contradiction',
    'conditions.2.field': 'unknownField',
    'conditions.3.operator': 'choose',
    'conditions.4.value': 'gone',
    'conditions.5.value': 'day',
    'actions.0.status': 'noSuchMove',
    'actions.1.remove': 'addedAndRemoved',
    'actions.2.user_ids': 'takesNoOrders',
    'actions.3.words': 'unknownPlaceholder',
    'actions.4.words': 'looseBraces',
    'actions.5.type': 'wrongSubject',
    'actions.6.webhook_id': 'choose',
  })
  expect(await reasons({ trigger: { type: 'time', time: '24:00', weekdays: [] } })).toEqual({
    'trigger.time': 'time',
    'trigger.weekdays': 'noDays',
    actions: 'noActions',
  })
  const late = { trigger: { type: 'order_created' }, actions: [shop.tell('a')], delay_minutes: -1 }
  expect(await reasons(late)).toEqual({ delay_minutes: 'delay' })
  expect(await shop.refused('automations.list', {}, { user_id: clerk })).toMatchObject({
    permission: 'admin',
  })
})

test('conditions compare as a shop would, and only impossible ones contradict', () => {
  const values = { name: 'Nguyễn Thị Đào', rate: null, tags: ['a', 'b'], day: '2026-03-01' }
  const cases = [
    [when('name', 'contains', 'DAO'), true],
    [when('name', 'starts_with', 'thi'), false],
    [when('rate', 'less_than', 50), false],
    [when('rate', 'empty'), true],
    [when('tags', 'has_all', ['a', 'c']), false],
    [when('tags', 'has_any', ['c', 'B']), true],
    [when('tags', 'has_none', ['c']), true],
    [when('day', 'after', '2026-02-28'), true],
  ]
  for (const [condition, expected] of cases)
    expect(holds(condition, values), JSON.stringify(condition)).toBe(expected)
  const options = ['a', 'b'].map((value) => ({ value, label: value }))
  const clash = (kind, ...tests) =>
    contradict(
      { key: 'x', kind, options },
      tests.map((one) => when('x', ...one)),
    )
  expect(clash('number', ['at_least', 5], ['at_most', 5])).toBe(false)
  expect(clash('number', ['at_least', 5], ['at_most', 5], ['differs', 5])).toBe(true)
  expect(clash('number', ['more_than', 5], ['less_than', 5.002])).toBe(false)
  expect(clash('choice', ['one_of', ['a']], ['none_of', ['a']])).toBe(true)
  expect(clash('choice', ['none_of', ['a', 'b']])).toBe(false)
  expect(clash('list', ['has_any', ['a', 'b']], ['has_none', ['a']])).toBe(false)
  expect(clash('list', ['has_all', ['a', 'b']], ['has_none', ['a']])).toBe(true)
  expect(clash('text', ['contains', 'áo'], ['contains', 'quần'], ['starts_with', 'bộ'])).toBe(false)
  expect(clash('text', ['contains', 'áo thun'], ['lacks', 'thun'])).toBe(true)
  expect(clash('flag', ['yes'], ['no'])).toBe(true)
  expect(clash('day', ['after', '2026-03-02'], ['before', '2026-03-01'])).toBe(true)
})

test('a set time keeps to its weekdays and to the clock of the shop', () => {
  const after = Date.parse('2026-03-07T12:00:00Z')
  expect(nextTime({ time: '08:30', weekdays: [1] }, after, 'Asia/Ho_Chi_Minh')).toBe(
    Date.parse('2026-03-09T01:30:00Z'),
  )
  // New York's clocks go forward that night.
  expect(nextTime({ time: '06:00', weekdays: [0, 6] }, after, 'America/New_York')).toBe(
    Date.parse('2026-03-08T10:00:00Z'),
  )
})

test('the editor can name the rules by which one would set itself off', () => {
  const moving = (name, from, status) =>
    Rule.parse({
      name,
      trigger: { type: 'order_status', statuses: [from] },
      actions: [{ type: 'set_status', status }],
    })
  const others = [moving('B', 12, 13), moving('C', 13, 1), moving('D', 12, 8)]
  expect(circleThrough(moving('A', 1, 12), others).map(({ name }) => name)).toEqual(['B', 'C'])
  expect(circleThrough(moving('A', 0, 12), others)).toEqual([])
})
