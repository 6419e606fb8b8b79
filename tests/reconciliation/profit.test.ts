import { expect, test } from 'vitest'
import { openHostedShop } from '../reports/hosted-shop'
import { connectCarrier } from '../support/connected-carrier'
import { line } from './support'

test('real fees and an accepted loss reach profit, and a returned parcel’s fee stays spent', async () => {
  const shop = await openHostedShop()
  const [goods] = await shop.product('Áo', {
    retail_price: 100_000,
    cost: 40_000,
    opening_stock: [{ quantity: 9 }],
  })
  for (const tracking of ['A', 'B'])
    await shop.order('2026-03-01T03:00Z', [[goods, 2]], { tracking, status: 2 })
  const net = async () =>
    (await shop.report('Time.day', ['profit', 'partner_fee', 'partner_gain'])).totals.net
  expect((await net()).profit).toBe(240_000)

  const lines = [line('A', 170_000, 25_000), line('B', 0, 37_500, { state: 'returned' })]
  await shop.call('reconciliation.recordStatement', {
    name: 'COD',
    lines: lines.map((one) => ({ ...one, position: 2 })),
  })
  const [{ id }] = (await shop.call('reconciliation.disputes')).rows
  await shop.call('reconciliation.settleDisputes', { ids: [id], way: 'accepted' })
  expect(await net()).toEqual({ profit: 27_500, partner_fee: 62_500, partner_gain: -30_000 })
})

test('the fee that a carrier states at booking stands in until its statement comes', async () => {
  const shop = await openHostedShop()
  const connection_id = await connectCarrier(shop)
  await shop.call('connections.pause', { id: connection_id, is_paused: true })
  const [goods] = await shop.product('Áo', {
    retail_price: 100_000,
    cost: 40_000,
    opening_stock: [{ quantity: 9 }],
  })
  const buyer = {
    bill_full_name: 'Mai',
    bill_phone_number: '0987000111',
    full_address: '5 Kim Mã',
    partner_id: 11,
  }
  const fee = async () => (await shop.report('Time.day', ['partner_fee'])).totals.net.partner_fee
  async function book(tracking, stated, more = {}) {
    const order_id = await shop.order('2026-03-01T03:00Z', [[goods, 2]], { ...buyer, status: 1, ...more })
    const [{ id }] = await shop.call('bookings.ofOrder', { order_id })
    await shop.call('bookings.recordBooked', { id, tracking, fee: stated })
    return id
  }
  await book('A', 22_000)
  const cancelled = await book('B', 30_000)
  await book('C', 17_000, { carriage_payer: 'buyer' })
  expect(await fee()).toBe(52_000)

  await shop.call('bookings.recordNews', {
    id: cancelled,
    news: [{ tracking: 'B', state: 'canceled', note: '' }],
  })
  expect(await fee()).toBe(22_000)

  await shop.call('reconciliation.recordStatement', {
    name: 'COD',
    lines: [{ ...line('A', 200_000, 26_500), position: 2 }],
  })
  expect(await fee()).toBe(26_500)
  const { rows } = await shop.call('reconciliation.disputes')
  expect(rows.map(({ kind, amount }) => [kind, amount])).toEqual([['overcharged', -4500]])
})
