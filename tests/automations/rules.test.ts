import { OrderStatus } from '@shared/order-status'
import { v7 } from 'uuid'
import { describe, expect, test } from 'vitest'
import { DIALECTS } from '../support/shop'
import { HOUR, MINUTE, openAutomatedShop, outcomes, runnerOf, when } from './support'

const { New, Confirmed, Printed, Shipped, Delivered, Canceled, Restocking } = OrderStatus
const imported = (custom_id, phone, status = 0) => ({
  custom_id,
  status,
  bill_full_name: custom_id,
  bill_phone_number: phone,
  lines: [{ sku: 'AO-1', quantity: 1, price: 200_000 }],
})

describe.each(DIALECTS)('automations on %s', (dialect) => {
  test('a new order that meets the conditions is tagged, assigned in turn, confirmed and reminded of', async () => {
    const shop = await openAutomatedShop(dialect)
    const big = await shop.tag('Đơn lớn')
    const staff = [await shop.hire('An'), await shop.hire('Bình')]
    await shop.rule(
      'order_created',
      [
        { type: 'tag', add: [big] },
        { type: 'assign', user_ids: staff },
        { type: 'set_status', status: Confirmed },
        { type: 'remind', note: 'Call {{customer_name}} about {{total}}', in_minutes: 15 },
        { ...shop.tell('{{assignee}} has {{products}}, now {{status}} [{{tags}}]'), to_assignee: true },
      ],
      {
        name: 'Big',
        conditions: [when('total', 'at_least', 400_000), when('address', 'contains', 'ha noi')],
      },
    )
    const there = { full_address: '1 Hàng Bài, Hà Nội' }
    const ids = [
      await shop.sell(2, there),
      await shop.sell(1, there),
      await shop.sell(2),
      await shop.sell(3, there),
    ]
    expect(await shop.told()).toEqual([
      expect.stringMatching(/^An has Áo thun x2, now Confirmed \[.*Đơn lớn/),
      expect.stringMatching(/^Bình has Áo thun x3, now Confirmed \[.*Đơn lớn/),
    ])
    const orders = await shop.call('orders.get', { order_ids: ids })
    expect(orders.map((order) => [order.status, order.assignee_id, order.tag_ids.includes(big)])).toEqual([
      [Confirmed, staff[0], true],
      [New, null, false],
      [New, null, false],
      [Confirmed, staff[1], true],
    ])
    const reminders = await shop.db.selectFrom('call_reminders').selectAll().orderBy('id').execute()
    expect(reminders.map((one) => [one.order_id, one.assignee_id, one.due_at - one.inserted_at])).toEqual([
      [ids[0], staff[0], 15 * MINUTE],
      [ids[3], staff[1], 15 * MINUTE],
    ])
    expect(reminders[0].note).toMatch(/^Call Lan about 400.000/)
    expect((await shop.call('automations.notices', {}, { user_id: staff[0] })).total).toBe(1)
    const edits = await shop.db
      .selectFrom('order_edits')
      .select('changes')
      .where('order_id', '=', ids[0])
      .execute()
    expect(edits.flatMap(({ changes }) => JSON.parse(changes))).toContainEqual({
      field: 'automation',
      from: null,
      to: 'Big',
    })
    expect(await shop.problems()).toEqual([])
  })

  test('each trigger fires for its own change, and for no other', async () => {
    const shop = await openAutomatedShop(dialect)
    const level = (await shop.call('customers.saveLevel', { name: 'Vàng' })).id
    const says = (trigger, words) => shop.rule(trigger, [shop.tell(words)])
    await says('order_created', '1 created')
    await says({ type: 'order_status', statuses: [Shipped] }, '2 {{previous_status}} to {{status}}')
    await says('order_edited', '3 edited')
    await says('order_paid', '4 paid, {{cod}} left')
    await says({ type: 'order_shipment', states: ['undeliverable'] }, '5 {{tracking}}')
    await says('customer_created', '6 {{phone}}')
    await says('customer_edited', '7 blocked: {{is_blocked}}')
    await says('customer_level', '8 {{level}}')
    let known = []
    async function news() {
      const told = await shop.told()
      const fresh = told.filter(
        (words, place) => place - told.indexOf(words) >= known.filter((one) => one === words).length,
      )
      known = told
      return fresh
    }
    const order_id = await shop.sell()
    expect(await news()).toEqual(['1 created', '6 0912345678'])
    await shop.move(order_id, Confirmed)
    expect(await news()).toEqual([])
    await shop.call('orders.addPayment', { order_id, method: 'cash', amount: 50_000 })
    expect(await news()).toEqual([expect.stringMatching(/^4 paid, 150.000.* left/)])
    await shop.call('orders.addPayment', { order_id, method: 'cash', amount: -10_000 })
    expect(await news()).toEqual([])
    await shop.call('orders.annotate', { order_id, tracking: 'VD1' })
    expect(await news()).toEqual(['3 edited'])
    await shop.move(order_id, Shipped)
    expect(await news()).toEqual(['2 Confirmed to Shipped'])
    for (const state of ['out_for_delivery', 'undeliverable', 'undeliverable'])
      await shop.call('shipments.recordState', { tracking: 'VD1', state })
    expect(await news()).toEqual(['5 VD1'])
    const { customer_id: id } = await shop.getOrder(order_id)
    await shop.call('customers.block', { id, reason: 'Bom hàng' })
    for (const _twice of [1, 2]) await shop.call('customers.setLevel', { id, level_id: level })
    expect(await news()).toEqual(['7 blocked: yes', '8 Vàng'])
    await shop.refused('orders.create', { items: [{ variation_id: shop.shirt, quantity: 500 }] })
    expect(await news()).toEqual([])
  })

  test('stock is told of when it passes the threshold, in the chosen warehouse or in all', async () => {
    const shop = await openAutomatedShop(dialect)
    const { id: warehouse_id } = await shop.call('stock.saveWarehouse', { name: 'Cửa hàng' })
    await shop.rule({ type: 'stock_low', threshold: 10 }, [shop.tell('low {{sku}} {{sellable}}/{{on_hand}}')])
    await shop.rule({ type: 'stock_back', threshold: 10 }, [shop.tell('back {{sellable}}')])
    await shop.rule({ type: 'stock_back', threshold: 0, warehouse_id }, [shop.tell('there {{sellable}}')])
    await shop.sell(89)
    expect(await shop.told()).toEqual([])
    const last = await shop.sell(1)
    expect(await shop.told()).toEqual(['low AO-1 10/100'])
    await shop.sell(3)
    await shop.move(last, Shipped)
    expect(await shop.told()).toHaveLength(1)
    await shop.call('stock.adjust', { warehouse_id, lines: [{ variation_id: shop.shirt, quantity: 4 }] })
    expect(await shop.told()).toEqual(['back 11', 'low AO-1 10/100', 'there 4'])
  })

  test('a file of past orders fires nothing, not even for its new customers; a live one does', async () => {
    const shop = await openAutomatedShop(dialect)
    await shop.rule('order_created', [shop.tell('order {{order_number}}')])
    await shop.rule({ type: 'order_status', statuses: [Delivered] }, [shop.tell('delivered')])
    await shop.rule('order_paid', [shop.tell('paid')])
    await shop.rule('customer_created', [shop.tell('customer {{phone}}')])
    const past = [imported('H1', '0900000001', Delivered), imported('H2', '0900000002', 16)]
    await shop.call('imports.recordOrders', { documents: past, is_history: true })
    expect(await shop.db.selectFrom('orders').select('id').execute()).toHaveLength(2)
    expect(await shop.runs()).toEqual([])
    const late = { ...imported('H3', '0900000004', 16), inserted_at: Date.parse('2026-02-01') }
    await shop.call('imports.recordOrders', { documents: [late] })
    expect(await shop.db.selectFrom('orders').select('id').execute()).toHaveLength(3)
    expect(await shop.runs()).toEqual([])

    const begun = { kind: 'orders', origin: 'screen', sources: [{ path: 'a.csv', digest: 'a' }] }
    const { id: import_id } = await shop.call('importLog.begin', begun)
    const input = { documents: [imported('L1', '0900000003')] }
    await shop.call('importLog.write', { import_id, name: 'imports.recordOrders', input })
    expect(await shop.told()).toEqual(['customer 0900000003', 'order L1'])
    const { journal } = await shop.db.selectFrom('import_steps').selectAll().executeTakeFirst()
    expect(journal).not.toContain('automation')
  })

  test('a wait tests the conditions when it is over, and turning the rule off ends what waits', async () => {
    const shop = await openAutomatedShop(dialect)
    const id = await shop.rule('order_created', [{ type: 'set_status', status: Canceled }], {
      delay_minutes: 24 * 60,
      conditions: [when('status', 'one_of', [String(New)])],
    })
    const [forgotten, confirmed] = [await shop.sell(5), await shop.sell(1)]
    await shop.move(confirmed, Confirmed)
    shop.now += 23 * HOUR
    const later = await shop.sell(2)
    await shop.runDue()
    expect((await shop.runs()).map(({ state }) => state)).toEqual(['waiting', 'waiting', 'waiting'])
    shop.now += HOUR
    await shop.runDue()
    await shop.call('automations.turn', { id, is_on: false })
    await shop.call('automations.turn', { id, is_on: true })
    shop.now += 24 * HOUR
    await shop.runDue()
    expect((await shop.runs()).map((run) => [run.subject_id, run.state, run.reason])).toEqual([
      [forgotten, 'done', null],
      [confirmed, 'skipped', 'conditions'],
      [later, 'skipped', 'turnedOff'],
    ])
    expect(await shop.stock(shop.shirt)).toEqual([100, 97])
  })

  test('a failed action stops the rest and changes nothing; trying again goes on from it', async () => {
    const shop = await openAutomatedShop(dialect)
    const trigger = { type: 'order_status', statuses: [Restocking] }
    await shop.rule(trigger, [
      shop.tell('before'),
      { type: 'set_status', status: Confirmed },
      shop.tell('after'),
    ])
    const id = await shop.sell(120, { status: Restocking })
    expect(await shop.told()).toEqual(['before'])
    const [run] = await shop.runs({ state: 'failed' })
    expect(outcomes(run)).toEqual(['done', 'failed', 'notRun'])
    expect(run.steps[1].words).toContain('Áo thun')
    expect((await shop.getOrder(id)).status).toBe(Restocking)
    await shop.call('stock.adjust', { lines: [{ variation_id: shop.shirt, quantity: 20 }] })
    expect(outcomes(await shop.call('automations.retry', { run_id: run.id }))).toEqual([
      'done',
      'done',
      'done',
    ])
    expect(await shop.told()).toEqual(['after', 'before'])
    expect(await shop.refused('automations.retry', { run_id: run.id })).toMatchObject({
      message_code: 'automations.errors.notFailed',
    })
    expect(await shop.problems()).toEqual([])
  })

  test('an order that staff have taken further is not moved back', async () => {
    const shop = await openAutomatedShop(dialect)
    await shop.rule('order_created', [{ type: 'set_status', status: Confirmed }])
    const [printed, cancelled] = [await shop.sell(), await shop.sell()]
    await shop.move(printed, Printed)
    await shop.move(cancelled, Canceled)
    await shop.runDue()
    expect((await shop.runs()).map(outcomes)).toEqual([['unchanged'], ['unchanged']])
    const orders = await shop.call('orders.get', { order_ids: [printed, cancelled] })
    expect(orders.map(({ status }) => status)).toEqual([Printed, Canceled])
  })

  test('rules follow each other, and a loop among them is stopped and logged', async () => {
    const shop = await openAutomatedShop(dialect)
    const moving = (name, from, status) =>
      shop.rule({ type: 'order_status', statuses: [from] }, [{ type: 'set_status', status }], { name })
    await moving('There', Confirmed, Printed)
    await moving('Back', Printed, Confirmed)
    await shop.rule('order_edited', [{ type: 'tag', add: [await shop.tag('Đã sửa')] }], { name: 'Own' })
    const id = await shop.sell()
    await shop.move(id, Confirmed)
    await shop.call('orders.annotate', { order_id: id, note: 'Gọi trước' })
    await shop.runDue()
    expect(
      (await shop.runs()).map((run) => [run.automation_name, run.state, run.reason, run.led_by]),
    ).toEqual([
      ['There', 'done', null, []],
      ['Own', 'done', null, []],
      ['Back', 'done', null, ['There']],
      ['There', 'stopped', 'loop', ['There', 'Back']],
    ])
  })

  test('a loop through an outside program is stopped, and "once" outlasts the log', async () => {
    const shop = await openAutomatedShop(dialect)
    const every = await shop.rule('order_edited', [shop.tell('every')])
    const once = await shop.rule('order_edited', [shop.tell('once')], { is_once: true })
    const order_id = await shop.sell()
    for (let edit = 0; edit < 23; edit++)
      await shop.call('orders.annotate', { order_id, note: `Lần ${edit}` })
    expect(await shop.told()).toEqual([...Array(20).fill('every'), 'once'])
    expect((await shop.runs({ automation_id: every, state: 'stopped' })).map(({ reason }) => reason)).toEqual(
      ['tooOften'],
    )
    shop.now += 91 * 24 * HOUR
    for (const note of ['Sau', 'Sau nữa']) {
      await shop.call('orders.annotate', { order_id, note })
      await shop.runDue()
    }
    expect(await shop.told()).toEqual(['every', 'every'])
    expect(await shop.runs({ automation_id: once })).toEqual([])
  })

  test('the daily summary comes once at its time, however many processes ask, and once after days away', async () => {
    const shop = await openAutomatedShop(dialect)
    await shop.rule({ type: 'time', time: '21:00' }, [{ type: 'summary', user_ids: [shop.owner] }])
    const paid = { payments: [{ method: 'cash', amount: 100_000 }] }
    await shop.move(await shop.sell(2, { order_discount: 30_000, ...paid }), Confirmed)
    await shop.move(await shop.sell(3), Shipped, Delivered)
    await shop.move(await shop.sell(7), Canceled)
    await shop.sell(1)
    await shop.call('imports.recordOrders', {
      documents: [imported('H1', '0900000001', 2)],
      is_history: true,
    })
    expect(await shop.runDue()).toBe(Date.parse('2026-03-01T21:00+07:00'))
    expect(await shop.told()).toEqual([])
    shop.now = Date.parse('2026-03-01T21:00+07:00')
    await Promise.all([1, 2, 3].map(() => runnerOf(shop).runDue()))
    const told = await shop.told()
    expect(told.map((words) => words.replace(/\s₫/g, '').split('\n'))).toEqual([
      [
        'Tiệm Mây: summary of 01/03/2026',
        'New orders: 3',
        'Confirmed: 2',
        'Confirmed sales: 970.000',
        'Cancelled: 1',
        'Money collected: 100.000',
        'Parcels shipped: 1',
        'Parcels delivered: 1',
        'Parcels turned back: 0',
        'Still to confirm: 1',
        'Still to pack: 1',
        'Best sellers: Áo thun x5',
      ],
    ])
    shop.now = Date.parse('2026-03-05T08:00+07:00')
    expect(await shop.runDue()).toBe(Date.parse('2026-03-05T21:00+07:00'))
    expect((await shop.runs()).map(({ label }) => label)).toEqual(['01/03/2026', '04/03/2026'])
  })

  test('a webhook gets the rule, its subject and its words', async () => {
    const shop = await openAutomatedShop(dialect)
    await shop.call('allowedHosts.add', { address: 'https://hooks.invalid' })
    const hook = {
      name: 'Kho',
      url: 'https://hooks.invalid/a',
      events: [],
      key_id: v7(),
      sealed_secret: 'AAAA',
    }
    const { id: webhook_id } = await shop.call('webhooks.register', hook)
    const id = await shop.rule('order_created', [
      { type: 'webhook', webhook_id, words: 'For {{customer_name}}' },
    ])
    const order = await shop.getOrder(await shop.sell(1, { bill_full_name: '{{phone}} "Lan"' }))
    await shop.runDue()
    const { rows } = await shop.call('webhooks.deliveries')
    expect(rows.map(({ body }) => JSON.parse(body))).toMatchObject([
      {
        type: 'automation.ran',
        data: {
          automation: { id, name: 'Rule 1' },
          subject: { kind: 'order', id: order.id, code: order.display_id },
          message: 'For {{phone}} "Lan"',
        },
      },
    ])
    await shop.call('webhooks.remove', { id: webhook_id })
    expect((await shop.call('automations.list'))[0].problem).toEqual({
      message_code: 'automations.problems.gone',
    })
  })
})
