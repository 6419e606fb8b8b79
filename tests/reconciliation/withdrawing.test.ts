import { FirstAccount } from '@core/money/accounts'
import { describe, expect, test } from 'vitest'
import { DIALECTS } from '../support/shop'
import { GHN, line, openDesk } from './support'

describe.each(DIALECTS)('on %s', (dialect) => {
  test('withdrawing a statement puts orders, stock, money and disputes back, and it can be imported again', async () => {
    const desk = await openDesk(dialect)
    const { shop } = desk
    const ids = [
      await desk.parcel('PAID', [1], { partner_id: undefined }),
      await desk.parcel('SHORT', [2, 3, 16]),
      await desk.parcel('BACK'),
      await desk.parcel('LOST'),
      await desk.parcel('OLD'),
    ]
    await desk.record([line('OLD', 150_000)])
    const lines = [
      line('PAID', 200_000, 25_000),
      line('SHORT', 170_000, 25_000),
      line('BACK', 0, 30_000, { state: 'returned' }),
      line('LOST', 120_000, 0, { state: 'lost' }),
      line('OLD', 50_000),
      line('NOBODY', 90_000),
    ]
    const { id, verdicts } = await desk.record(lines)
    await desk.close(id, 500_000)
    await shop.call('reconciliation.withdraw', { statement_id: id })

    expect(await Promise.all(ids.map(desk.status))).toEqual([1, 16, 2, 2, 3])
    expect((await shop.getOrder(ids[0])).partner_id).toBeNull()
    expect(await shop.stock(desk.goods)).toEqual([992, 990])
    expect(await desk.books()).toEqual({ bank: 0, unassigned: 350_000, carrier: 50_000, buyers: 400_000 })
    expect([await desk.disputes(), await desk.spentOn('carriage')]).toEqual([[['short', -50_000]], 0])
    expect(await shop.problems()).toEqual([])
    expect(await desk.record(lines)).toMatchObject({ verdicts, created: 6 })
  })

  test('a statement that others rest on stays, and a parcel that staff received is not moved', async () => {
    const desk = await openDesk(dialect)
    const { shop } = desk
    const [back] = [await desk.parcel('BACK'), await desk.parcel('SHORT')]
    const returned = line('BACK', 0, 30_000, { state: 'returned' })
    const first = await desk.record([returned])
    const second = await desk.record([returned, line('NOBODY', 1000)])
    const third = await desk.record([line('SHORT', 150_000)])
    await desk.settle('accepted')
    await shop.move(back, 5)
    const refusalOf = async ({ id }) =>
      (await shop.refused('reconciliation.withdraw', { statement_id: id })).message_code
    expect(await refusalOf(first)).toBe('reconciliation.errors.builtOn')
    expect(await refusalOf(third)).toBe('reconciliation.errors.movedOn')
    for (const { id } of [second, first]) await shop.call('reconciliation.withdraw', { statement_id: id })
    expect([await desk.status(back), await desk.spentOn('carriage')]).toEqual([5, 0])
    expect(await shop.problems()).toEqual([])
  })
})

test('a statement that calls a parcel lost does not unpay a COD that is in hand and partly refunded', async () => {
  const desk = await openDesk('sqlite')
  const { shop } = desk
  const order_id = await desk.parcel('PAID', [2, 3])
  const payment = { kind: 'receipt', account_id: FirstAccount.bank, amount: 200_000 }
  await shop.call('debts.pay', { party_kind: 'carrier', party_id: String(GHN), ...payment })
  await shop.move(order_id, 4, 5)
  await shop.call('orders.addPayment', { order_id, method: 'cash', amount: -50_000 })
  await desk.record([line('PAID', 0, 25_000, { state: 'lost' })])
  expect(await shop.problems()).toEqual([])
  expect((await desk.books()).buyers).toBe(-150_000)
})
