import { reasonsText } from '@shared/attention'
import { createTranslator } from '@shared/translator'
import { expect, test } from 'vitest'
import { addStation, openAuthority, openItems, settle } from '../sync/network'

test('a change to a refused order is explained without the order’s id', async () => {
  const main = await openAuthority()
  const variation_id = await main.product('AO', { stock: 1 })
  const station = await addStation(main)
  const { id } = await station.call('orders.create', { items: [{ variation_id, quantity: 1 }] })
  await station.call('orders.changeStatus', { order_ids: [id], to: 1 })
  await main.order([[variation_id, 1]])
  await settle(main, [station])

  const [, dependent] = await openItems(station)
  expect(reasonsText(dependent, createTranslator('en'))).toMatch(/^Order \D+$/)
})
