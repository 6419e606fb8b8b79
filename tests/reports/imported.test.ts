import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { openHostedShop } from './hosted-shop'

const FILE = `Outside id,Created,SKU,Quantity,Unit price,Order discount,Funded by the marketplace,Marketplace fee
A1,2026-03-01 10:00,HAT,3,100000,40000,10000,20000
A1,2026-03-01 10:00,BAG,1,100000,,,
R1,2026-03-09 10:00,BAG,-2,100000,,,
`

test('a return takes back its voucher but not the fee, and one without an order counts on its own day', async () => {
  const shop = await openHostedShop({ language: 'en' })
  const file = join(shop.folder, 'orders.csv')
  writeFileSync(file, FILE)
  await shop.report('Time.day', ['price'])
  await shop.call('imports.run', { kind: 'orders', files: [file], status: 3, is_history: true })
  const [{ id: order_id }] = await shop.call('orders.list')
  const [item_id] = await shop.itemIds(order_id)
  await shop.call('returns.create', { order_id, items: [{ item_id, quantity: 1 }] })

  const measures = ['revenue', 'marketplace_voucher', 'fee_marketplace', 'total_order_count']
  expect((await shop.report('Time.day', measures)).rows).toMatchObject([
    {
      key: '2026-03-01',
      success: { revenue: 400_000 - 40_000 + 10_000 - 20_000, total_order_count: 1 },
      returned: { revenue: 100_000 - 10_000 + 2500, marketplace_voucher: 2500, fee_marketplace: 0 },
    },
    { key: '2026-03-09', success: { revenue: 0, total_order_count: 0 }, net: { revenue: -200_000 } },
  ])
})
