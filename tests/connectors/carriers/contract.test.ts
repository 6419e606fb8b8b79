import { carrierFamily } from '@connectors/carriers'
import { checkSign } from '@connectors/carriers/spx/signature'
import { abilitiesOf } from '@shared/carriers/bookings'
import { CARRIER_SERVICES } from '@shared/connectors/carriers'
import { OrderStatus } from '@shared/order-status'
import { describe, expect, test } from 'vitest'
import { ahamoveStandIn } from './ahamove'
import { BARRED_PHONE } from './depot'
import { OLD_ADDRESS, openDesk, QUARTER_HOUR } from './desk'
import { ghnStandIn } from './ghn'
import { ghtkStandIn } from './ghtk'
import { jtStandIn } from './jt'
import { ninjaVanStandIn } from './ninja-van'
import { spxStandIn } from './spx'
import { viettelPostStandIn } from './viettel-post'

const OLD_PLACES = 'Phường Bến Nghé, Quận 1, Hồ Chí Minh'
const NEW_PLACES = 'Phường Ba Đình, Hà Nội'

/** What each is expected to offer, and how it spells the two addresses. `books` is part of the path that books. */
const CARRIERS = [
  {
    service: 'ghn',
    start: ghnStandIn,
    books: '/create',
    key: 'token',
    vouches: 'shop_id',
    label: 'html',
    amends: true,
  },
  { service: 'ghtk', start: ghtkStandIn, books: '/order/', key: 'token', label: 'pdf' },
  {
    ...{ service: 'viettel_post', start: viettelPostStandIn, books: 'createOrder', key: 'password' },
    ...{ vouches: 'webhook_token', label: 'html', amends: true, isMute: true },
    places: [OLD_ADDRESS, '5 Kim Mã, Phường Ba Đình, Thành phố Hà Nội'],
  },
  {
    ...{
      service: 'jt',
      start: jtStandIn,
      books: 'addOrder',
      key: 'private_key',
      vouches: 'private_key',
      label: 'pdf',
    },
    places: [NEW_PLACES, NEW_PLACES],
    oldAddress: '25 Lê Thánh Tôn, Phường Trúc Bạch, Quận Ba Đình, Thành phố Hà Nội',
  },
  {
    ...{ service: 'spx', start: spxStandIn, books: 'create_order', key: 'app_secret', vouches: 'app_secret' },
    ...{ label: 'pdf', amends: true },
    places: ['Phường Bến Nghé, Quận 1, TP. Hồ Chí Minh', NEW_PLACES],
  },
  {
    service: 'ninja_van',
    start: ninjaVanStandIn,
    books: '4.2/orders',
    key: 'client_secret',
    vouches: 'client_secret',
    label: 'pdf',
  },
  {
    ...{ service: 'ahamove', start: ahamoveStandIn, books: '/v3/orders', key: 'api_key' },
    places: [OLD_ADDRESS, '5 Kim Mã, Phường Ba Đình, Thành phố Hà Nội'],
  },
]

test('every carrier has a card, a connector and these tests, which agree on what it offers', () => {
  const services = CARRIERS.map(({ service }) => service)
  expect(CARRIER_SERVICES.map(({ id }) => id)).toEqual(services)
  expect(carrierFamily.connectors.map(({ service }) => service)).toEqual(services)
  for (const [index, { service, label, amends = false }] of CARRIERS.entries()) {
    const { change, redeliver, label: fetchLabel } = carrierFamily.connectors[index]
    expect([Boolean(change), Boolean(redeliver), Boolean(fetchLabel)]).toEqual([
      amends,
      amends,
      Boolean(label),
    ])
    expect(abilitiesOf(service)).toMatchObject({
      changes: amends,
      redelivers: amends,
      hasLabel: Boolean(label),
    })
  }
})

test('SPX’s published signature example matches', () => {
  const body =
    '{"user_id":239404781503925,"user_secret":"85f0d570-a265-4d9d-857e-b30aa57c4fbe","service_type":1}'
  expect(
    checkSign('H25HY53GO4BA2GQ', { appId: '100000', timestamp: '1677918414', random: '926611981', body }),
  ).toBe('97e21b23940e4ddc96fb4d2474f02425353d2b0e23aee384f3f94c3d0b9ba17d')
})

describe.each(CARRIERS)(
  '$service',
  ({ service, start, books, key, vouches, label, amends, isMute, ...spelling }) => {
    const { places = [OLD_PLACES, NEW_PLACES], oldAddress = OLD_ADDRESS } = spelling

    test('quotes, books in both address formats, labels, tracks, changes and cancels', async () => {
      const desk = await openDesk('sqlite', [start])
      const { shop, frame, depot, id } = desk
      await frame.ask('connections.test', { id })
      /** News reaches the shop by asking, or from a carrier that cannot be asked, by webhook. */
      async function moved(tracking, state) {
        depot.move(tracking, state, shop.now + 60_000)
        shop.now += QUARTER_HOUR
        if (isMute) await frame.hook(id, depot.hook(tracking))
        await frame.runDue()
      }

      const [quote] = await frame.ask('bookings.quote', { order_id: await desk.order() })
      expect([quote.problem, quote.offers[0]?.fee ?? null]).toEqual([null, depot.fee])
      expect(depot.parcels).toEqual([])

      const old = await desk.booked({ full_address: oldAddress })
      const one = await desk.booked()
      expect(depot.parcels.map(({ to, cod, code }) => [to.places, to.name, to.phone, cod, code])).toEqual([
        [places[0], 'Trần Thị Mai', '0987654321', 300_000, old.code],
        [places[1], 'Trần Thị Mai', '0987654321', 300_000, one.code],
      ])
      const { tracking } = depot.parcels[1]
      expect(one).toMatchObject({ status: 'booked', tracking, fee: depot.fee, problem: null })
      expect(await shop.getOrder(one.order_id)).toMatchObject({
        tracking,
        partner_id: abilitiesOf(service).partner_id,
      })
      const file = (await desk.files()).find((kept) => kept.tracking === tracking)
      expect(file?.media).toBe(label)
      const content = Buffer.from(file?.content ?? '', 'base64').toString()
      if (label) expect(content).toContain(tracking)
      if (label === 'html') expect(content).toContain('src="data:image/png;base64,')

      await shop.call('orders.addPayment', { order_id: one.order_id, method: 'cash', amount: 100_000 })
      await desk.edit(one.order_id, { bill_phone_number: '0977111222' })
      await frame.runDue()
      expect(depot.parcels[1]).toMatchObject(
        amends
          ? { cod: 200_000, to: { phone: '0977111222' } }
          : { cod: 300_000, to: { phone: '0987654321' } },
      )
      expect(await desk.booking(one.order_id)).toMatchObject({
        is_outdated: Number(!amends),
        needs_attention: Number(!amends),
      })

      await moved(tracking, 'out_for_delivery')
      expect((await shop.getOrder(one.order_id)).status).toBe(OrderStatus.Shipped)
      await shop.call('bookings.cancel', { order_ids: [one.order_id, old.order_id] })
      await frame.runDue()
      expect(await desk.booking(old.order_id)).toMatchObject({ status: 'canceled', problem: null })
      expect(await shop.getOrder(old.order_id)).toMatchObject({
        tracking: null,
        status: OrderStatus.Confirmed,
      })
      expect(await desk.booking(one.order_id)).toMatchObject({
        status: 'booked',
        problem: { message_code: 'connections.faults.refused' },
      })
      expect(depot.parcels.map(({ state }) => state)).toEqual(['canceled', 'out_for_delivery'])

      await moved(tracking, 'undeliverable')
      const named = { id: one.id, order_id: one.order_id }
      if (amends) await shop.call('bookings.redeliver', named)
      else
        expect((await shop.refused('bookings.redeliver', named)).message_code).toBe(
          'bookings.errors.notOffered',
        )
      await frame.runDue()
      expect(depot.parcels[1].redeliveries).toBe(amends ? 1 : 0)
      await moved(tracking, 'delivered')
      const asked = amends ? ['redelivery_asked'] : []
      expect(await desk.history(one.order_id)).toEqual([
        'request_received',
        'out_for_delivery',
        'undeliverable',
        ...asked,
        'delivered',
      ])
      expect((await shop.getOrder(one.order_id)).status).toBe(OrderStatus.Delivered)

      const back = await desk.booked()
      for (const state of ['on_the_way', 'returning', 'returned']) await moved(back.tracking, state)
      expect((await desk.history(back.order_id)).slice(-2)).toEqual(['returning', 'returned'])
      expect((await shop.getOrder(back.order_id)).status).toBe(OrderStatus.Returning)

      const before = desk.carrier.requests.length
      await frame.pass(QUARTER_HOUR)
      expect(desk.carrier.requests.length, 'parcels that have ended are not asked about').toBe(before)
      expect(await shop.problems()).toEqual([])
    })

    test('ends every fault in a clear state, with no parcel lost or doubled and no secret stored', async () => {
      const desk = await openDesk('sqlite', [start])
      const { shop, frame, carrier, depot, id } = desk

      const barred = await desk.booked({ bill_phone_number: BARRED_PHONE })
      expect(barred).toMatchObject({ status: 'refused', needs_attention: 1 })
      expect(barred.problem.params.detail).toContain('Số điện thoại không hợp lệ')

      for (const kind of ['throttled', 'down', 'malformed', 'empty', 'lostReply', 'slow']) {
        const count = depot.parcels.length
        carrier.fail(kind, { path: books })
        const { order_id, status } = await desk.booked()
        expect(status, kind).toBe('queued')
        await frame.pass(60_000)
        expect(depot.parcels.length, kind).toBe(count + 1)
        const { tracking } = depot.parcels.at(-1)
        if (isMute && ['lostReply', 'slow'].includes(kind)) {
          expect(await desk.booking(order_id)).toMatchObject({ status: 'unsure', needs_attention: 1 })
          expect((await desk.ask(order_id))[0].refusal.message_code).toBe('bookings.obstacles.booked')
          await frame.hook(id, depot.hook(tracking))
          await frame.runDue()
        } else if (['lostReply', 'slow'].includes(kind)) {
          const sendings = carrier.requests.filter(({ method, path, text }) => {
            return method === 'POST' && path.includes(books) && text.includes(depot.parcels.at(-1).code)
          })
          expect(sendings, 'it is looked up, and not sent again').toHaveLength(1)
        }
        expect(await desk.booking(order_id), kind).toMatchObject({
          status: 'booked',
          tracking,
          problem: null,
        })
      }

      const wrong = { ...carrier.fields, auto_booking: 'off', [key]: 'a-wrong-key-0000' }
      await frame.connect(service, wrong, { id })
      expect((await frame.refused('connections.test', { id })).message_code).toBe(
        'connections.faults.wrongKey',
      )
      const held = await desk.booked()
      await frame.pass(QUARTER_HOUR)
      expect([(await desk.booking(held.order_id)).status, (await frame.connection(id)).problem]).toEqual([
        'queued',
        'wrongKey',
      ])
      await frame.connect(service, { ...wrong, ...carrier.fields }, { id })
      await frame.runDue()
      const { tracking, status } = await desk.booking(held.order_id)
      expect([status, depot.parcels.length]).toEqual(['booked', 7])

      depot.move(tracking, 'delivered')
      if (vouches) {
        const forged = await frame.hook(id, depot.hook(tracking, { ...carrier.fields, [vouches]: '999' }))
        expect(forged.status).toBe(401)
      }
      await frame.runDue()
      expect(await desk.history(held.order_id)).toEqual(['request_received'])
      for (const _ of [1, 2]) {
        expect((await frame.hook(id, depot.hook(tracking))).status).toBe(200)
        await frame.runDue()
      }
      expect(await desk.history(held.order_id)).toEqual(['request_received', 'delivered'])
      const { shipments } = await shop.call('shipments.ofOrder', { order_id: held.order_id })
      expect(shipments[0].state_at, 'the carrier’s time, in its zone').toBe(depot.byTracking(tracking).at)

      const stored = await frame.storedText()
      const secrets = CARRIER_SERVICES.find((one) => one.id === service).fields.filter(
        ({ type }) => type === 'secret',
      )
      for (const { name } of secrets) expect(stored).not.toContain(carrier.fields[name])
    })
  },
)
