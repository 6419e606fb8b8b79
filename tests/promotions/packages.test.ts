import { MODULES } from '@shared/modules'
import { describe, expect, test } from 'vitest'
import { DIALECTS, openTestShop } from '../support/shop'
import { addStation, openAuthority, openItems, settle } from '../sync/network'
import { MAI, why } from './shop'

async function withPackage(shop) {
  await shop.call('crm.configure', { is_use_service_package: true })
  const service = async (name) =>
    (
      await shop.call('catalog.createProduct', {
        name,
        kind: 'service',
        variations: [{ retail_price: 300_000 }],
      })
    ).variation_ids[0]
  const [massage, wrapping] = [await service('Gội đầu'), await service('Gói quà')]
  await shop.call('servicePackages.define', { variation_id: massage, valid_days: 30 })
  async function sell(quantity, fields = {}) {
    const buyer = { bill_full_name: 'Trần Mai', bill_phone_number: MAI, received_at_shop: true }
    const order_id = await shop.order(
      [
        [massage, quantity],
        [wrapping, 1],
      ],
      { ...buyer, ...fields },
    )
    const { items } = await shop.getOrder(order_id)
    return { order_id, item_id: items[0].id }
  }
  const soldIn = async ({ order_id }) => (await shop.call('servicePackages.ofOrder', { order_id }))[0]
  return { massage, wrapping, sell, soldIn }
}

describe.each(DIALECTS)('a service package on %s', (dialect) => {
  test('has its quantity less the sessions used, deducted in 1, 3 and 16 while one remains', async () => {
    const shop = await openTestShop(dialect)
    const { massage, sell, soldIn } = await withPackage(shop)
    const line = await sell(3)
    const refused = () => shop.refused('servicePackages.deduct', line).then(why)
    expect(await soldIn(line)).toMatchObject({
      quantity: 3,
      used: 0,
      remaining: 3,
      can_deduct: false,
      expires_on: '2026-03-30',
    })
    expect(await refused()).toBe('wrongStatus')

    const sessions = []
    for (const status of [1, 3, 16]) {
      await shop.move(line.order_id, status)
      sessions.push(await shop.call('servicePackages.deduct', { ...line, note: `Buổi ${status}` }))
    }
    expect(sessions.map(({ remaining }) => remaining)).toEqual([2, 1, 0])
    expect(await refused()).toBe('noneLeft')
    expect((await shop.call('servicePackages.page')).counts).toEqual({ open: 0, finished: 1, all: 1 })

    const undo = { order_id: line.order_id, session_id: sessions[1].id }
    await shop.call('servicePackages.undo', undo)
    expect(why(await shop.refused('servicePackages.undo', undo))).toBe('changedMeanwhile')
    const { customer_id, items } = await shop.getOrder(line.order_id)
    const [sold, ...others] = await shop.call('servicePackages.ofCustomer', { customer_id })
    expect([sold.remaining, sold.can_deduct, others]).toEqual([1, true, []])
    expect(sold.sessions.map(({ note, is_undone }) => [note, is_undone])).toEqual([
      ['Buổi 16', false],
      ['Buổi 3', true],
      ['Buổi 1', false],
    ])
    const found = async (search) => (await shop.call('servicePackages.page', { tab: 'open', search })).total
    expect([await found(''), await found('tran goi dau'), await found('000001'), await found('lan')]).toEqual(
      [1, 1, 1, 0],
    )

    expect(why(await shop.refused('servicePackages.deduct', { ...line, item_id: items[1].id }))).toBe(
      'notAPackage',
    )
    expect(
      why(await shop.refused('servicePackages.define', { variation_id: await shop.product('AO') })),
    ).toBe('notAService')
    expect(why(await shop.refused('servicePackages.undefine', { variation_id: massage }))).toBe('inUse')
    await shop.call('shop.setModule', { id: MODULES.crm.id, is_active: false })
    expect([await refused(), await soldIn(line)]).toEqual(['off', undefined])
    await shop.call('shop.setModule', { id: MODULES.crm.id, is_active: true })
    await shop.call('crm.configure', { is_use_service_package: false })
    expect(await refused()).toBe('off')
  })

  test('keeps its used sessions through an edit, a split, a merge, a cancellation and a return', async () => {
    const shop = await openTestShop(dialect)
    const { massage, sell, soldIn } = await withPackage(shop)
    const older = await sell(1)
    const line = await sell(5, { status: 1 })
    const { order_id, item_id } = line
    for (const _session of [1, 2]) await shop.call('servicePackages.deduct', line)
    const pieces = (quantity) => [{ item_id, quantity }]
    const edit = (quantity) => ({
      order_id,
      revision: 1,
      items: [{ id: item_id, variation_id: massage, quantity }],
    })
    const refusals = [
      await shop.refused('orders.update', edit(1)),
      await shop.refused('orders.split', { order_id, revision: 1, pieces: pieces(4) }),
      await shop.refused('orders.merge', { order_ids: [older.order_id, order_id] }),
      await shop.refused('orders.changeStatus', { order_ids: [order_id], to: 6 }),
    ]
    await shop.call('orders.update', edit(4))
    await shop.move(order_id, 16)
    refusals.push(await shop.refused('returns.create', { order_id, items: pieces(3) }))
    refusals.push(await shop.refused('orders.receivePieces', { order_id, pieces: pieces(3) }))
    refusals.push(await shop.refused('orders.changeStatus', { order_ids: [order_id], to: 4 }))
    expect(refusals.map(why)).toEqual(Array(7).fill('sessionsUsed'))
    expect((await shop.call('returns.create', { order_id, items: pieces(1) })).refund).toBe(300_000)
    expect(await soldIn(line)).toMatchObject({ quantity: 3, used: 2, remaining: 1 })
  })

  test('records a last session that two stations each gave, and flags the second', async () => {
    const main = await openAuthority(dialect)
    const { sell, soldIn } = await withPackage(main)
    const line = await sell(1, { status: 16 })
    const stations = [await addStation(main), await addStation(main, { holds_confidential: false })]
    for (const station of stations) await station.call('servicePackages.deduct', line)
    await settle(main, stations)
    expect(await soldIn(line)).toMatchObject({ used: 2, remaining: -1, can_deduct: false })
    expect(await openItems(main)).toMatchObject([
      { kind: 'flagged', reasons: [{ message_code: 'servicePackages.errors.noneLeft' }] },
    ])
  })
})
