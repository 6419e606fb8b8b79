import { createHmac } from 'node:crypto'
import { claimDue } from '@core/webhooks/queue'
import { sealSecret } from '@hub/api/webhooks/keys'
import { WebhookSender } from '@hub/api/webhooks/sender'
import { WEBHOOK_EVENTS } from '@shared/integrations'
import { OrderStatus } from '@shared/order-status'
import { describe, expect, test, vi } from 'vitest'
import { DIALECTS } from '../support/shop'
import { listen, openServedShop } from './support'

const SECOND = 1000
const HOUR = 3600 * SECOND
const KEY = Buffer.alloc(32, 7)

/** Stands for one computer's keychain. */
function sealerOf(computer) {
  return {
    seal: async (text) => computer + text,
    unseal: async (sealed) => (sealed.startsWith(computer) ? sealed.slice(computer.length) : undefined),
  }
}

async function setUp(dialect, events = ['order.created']) {
  vi.stubEnv('SAMPAN_ALLOW_PRIVATE_HOSTS', '1')
  const shop = await openServedShop(dialect)
  const receiver = await listen()
  const clock = { now: Date.now() }
  const newSender = (computer = 'first') =>
    new WebhookSender(shop.backend, sealerOf(computer), () => clock.now)
  const sender = newSender()
  const variation = await shop.product('AO-1', { stock: 100 })
  const host = await shop.call('allowedHosts.add', { address: receiver.origin })
  await sender.sendDue()
  async function sealed() {
    const key = await shop.call('webhooks.key')
    return { key_id: key.id, sealed_secret: sealSecret(key.public_key, `whsec_${KEY.toString('base64')}`) }
  }
  const fields = { name: 'Books', url: `${receiver.origin}/hook`, events }
  const { id } = await shop.call('webhooks.register', { ...fields, ...(await sealed()) })
  return {
    ...{ shop, receiver, clock, sender, newSender, variation, host, sealed, fields, id },
    order: () => shop.order([[variation, 2]]),
    log: async (filter = {}) => (await shop.call('webhooks.deliveries', filter)).rows,
    received: () =>
      receiver.requests.map(({ body }) => JSON.parse(body)).sort((a, b) => a.sequence - b.sequence),
    async sentAfter(wait) {
      clock.now += wait
      await sender.sendDue()
      return receiver.requests.length
    },
  }
}

const answering =
  (status, headers = {}) =>
  (_request, response) =>
    response.writeHead(status, headers).end()

describe.each(DIALECTS)('webhooks on %s', (dialect) => {
  test('each change is told once, signed, and a refused command tells nothing', async () => {
    const { shop, receiver, variation, order, sentAfter, received, clock } = await setUp(
      dialect,
      WEBHOOK_EVENTS,
    )
    const id = await order()
    await shop.refused('orders.create', { items: [{ variation_id: variation, quantity: 99 }] })
    await shop.call('orders.addPayment', { order_id: id, method: 'cash', amount: 50_000 })
    await shop.move(id, OrderStatus.Shipped, OrderStatus.Delivered)
    const [line] = (await shop.getOrder(id)).items
    await shop.call('returns.create', { order_id: id, items: [{ item_id: line.id, quantity: 1 }] })
    await sentAfter(0)

    const level = (actual_remain_quantity, remain_quantity) => ({
      custom_id: 'AO-1',
      actual_remain_quantity,
      remain_quantity,
    })
    expect(received()).toMatchObject([
      { sequence: 1, type: 'order.created', shop_id: shop.id, data: { id, status: 0, cod: 200_000 } },
      { sequence: 2, type: 'stock.changed', data: level(100, 98) },
      { sequence: 3, type: 'order.updated', data: { id, cod: 150_000 } },
      { sequence: 4, type: 'order.status_changed', data: { id, previous_status: 0, status: 2 } },
      { sequence: 5, type: 'stock.changed', data: level(98, 98) },
      { sequence: 6, type: 'order.status_changed', data: { id, previous_status: 2, status: 3 } },
      { sequence: 7, type: 'return.updated', data: { order_id: id } },
    ])
    for (const { headers, body } of receiver.requests) {
      const signed = `${JSON.parse(body).id}.${Math.floor(clock.now / 1000)}.${body}`
      expect(headers['webhook-signature']).toBe(
        `v1,${createHmac('sha256', KEY).update(signed).digest('base64')}`,
      )
      expect(`${headers['webhook-id']}.${headers['webhook-timestamp']}.${body}`).toBe(signed)
    }
    expect(await sentAfter(100 * HOUR)).toBe(7)
  })

  test('a failing message backs off, is given up after ten tries, and can be sent again', async () => {
    const { shop, receiver, order, sentAfter, log, id, received } = await setUp(dialect)
    receiver.answer = answering(503)
    await order()
    expect(await sentAfter(0)).toBe(1)
    const waits = [10, 60, 300, 1800, 7200, 21_600, 43_200, 86_400, 86_400]
    for (const [index, seconds] of waits.entries()) {
      expect(await sentAfter(seconds * SECOND - 1)).toBe(index + 1)
      expect(await sentAfter(1)).toBe(index + 2)
    }
    expect(await sentAfter(100 * HOUR)).toBe(10)
    const [failed] = await log({ state: 'failed' })
    expect(failed.attempts.map(({ status }) => status)).toEqual(Array(10).fill(503))
    expect(await shop.call('webhooks.list')).toMatchObject([{ waiting: 0, failing: 1 }])

    receiver.answer = answering(204)
    expect(await shop.call('webhooks.resendFailed', { id })).toEqual({ count: 1 })
    expect(await sentAfter(0)).toBe(11)
    await shop.call('webhooks.resend', { delivery_id: failed.id })
    expect(await sentAfter(0)).toBe(12)
    expect(await log()).toMatchObject([{ state: 'delivered' }])
    expect(new Set(received().map((message) => message.id)).size).toBe(1)

    await order()
    await sentAfter(31 * 24 * HOUR)
    expect((await log()).map(({ sequence }) => sequence)).toEqual([2])
  })
})

test('a message that a dead sender had claimed goes out when the claim lapses', async () => {
  const { shop, order, sentAfter, id, clock } = await setUp('sqlite')
  await order()
  await shop.backend.write((tx) => claimDue(tx, id, 'dead', clock.now))
  expect([await sentAfter(59 * SECOND), await sentAfter(SECOND)]).toEqual([0, 1])
})

test('a paused webhook keeps its messages, and a test is tried once', async () => {
  const { shop, receiver, order, sentAfter, id, log } = await setUp('sqlite')
  await shop.call('webhooks.pause', { id, is_paused: true })
  await order()
  expect(await sentAfter(HOUR)).toBe(0)
  await shop.call('webhooks.pause', { id, is_paused: false })
  expect(await sentAfter(0)).toBe(1)

  receiver.answer = (request) => request.socket.destroy()
  const { delivery_id } = await shop.call('webhooks.sendTest', { id })
  expect([await sentAfter(0), await sentAfter(HOUR)]).toEqual([2, 2])
  expect(await log({ id: delivery_id })).toMatchObject([
    { type: 'webhook.test', state: 'failed', attempts: [{ problem: 'unreachable' }] },
  ])
})

test('webhooks go only to allowed hosts, and only for what their maker may see', async () => {
  const { shop, receiver, order, sentAfter, log, id, fields, host } = await setUp('sqlite')
  const other = await listen()
  const { errors } = await shop.refused('webhooks.update', { ...fields, id, url: other.origin })
  expect(errors.url.message_code).toBe('integrations.errors.hostNotAllowed')

  receiver.answer = answering(307, { location: other.origin })
  await order()
  await sentAfter(0)
  await shop.call('allowedHosts.remove', { id: host.id })
  expect(await sentAfter(HOUR)).toBe(1)
  expect((await log())[0].attempts.map(({ problem }) => problem)).toEqual(['notAllowed', 'notAllowed'])
  expect(other.connections).toBe(0)

  for (const { origin } of [receiver, other]) await shop.call('allowedHosts.add', { address: origin })
  await sentAfter(HOUR)
  expect(other.requests).toMatchObject([{ method: 'POST', body: receiver.requests[0].body }])

  const { id: user_id } = await shop.call('staff.save', { name: 'Lan', permissions: ['connect_third_party'] })
  const redirected = { ...fields, id, events: ['stock.changed'] }
  expect((await shop.refused('webhooks.update', redirected, { user_id })).permission).toBe('ql_donhang')
  expect(await shop.call('webhooks.deliveries', {}, { user_id })).toEqual({ total: 0, rows: [] })

  const [warehouse] = await shop.call('stock.listWarehouses')
  await shop.call('staff.save', {
    id: user_id,
    name: 'Lan',
    permissions: ['connect_third_party', 'ql_donhang'],
    warehouses: { [warehouse.id]: [] },
  })
  expect((await shop.refused('webhooks.sendTest', { id }, { user_id })).message_code).toBe(
    'integrations.errors.limitedUser',
  )
})

test('on a computer that cannot read the secret, messages wait for a new one', async () => {
  const { shop, receiver, order, newSender, id, sealed } = await setUp('sqlite')
  const state = async () => (await shop.call('webhooks.list'))[0].state
  await order()
  await newSender('second').sendDue()
  expect([await state(), receiver.requests.length]).toEqual(['secretLost', 0])
  await newSender('first').sendDue()
  expect([await state(), receiver.requests.length]).toEqual(['on', 1])

  await order()
  const second = newSender('second')
  await second.sendDue()
  await shop.call('webhooks.setSecret', { id, ...(await sealed()) })
  await second.sendDue()
  expect([await state(), receiver.requests.length]).toEqual(['on', 2])
})

test('staff are told once of a webhook that keeps failing', async () => {
  const { shop, receiver, order, sentAfter } = await setUp('sqlite')
  async function toldAfter(wait) {
    await sentAfter(wait)
    await shop.call('notifications.gather')
    const { notices } = await shop.call('notifications.list')
    return notices.filter(({ kind }) => kind === 'failing_webhook').length
  }
  receiver.answer = answering(500)
  await order()
  const told = [await toldAfter(0), await toldAfter(HOUR), await toldAfter(HOUR), await toldAfter(HOUR)]
  expect(told).toEqual([0, 0, 1, 1])
})
