import { sum } from '@shared/arithmetic'
import { Can } from '@shared/permissions'
import { z } from 'zod'
import { query } from '../engine/entries'
import { Id, NoInput } from '../engine/fields'
import { readOffers } from './offers'

/** For the screens that price goods as they are added to an order. */
const offers = query({
  name: 'affiliates.offers',
  needs: Can.ManageOrders,
  reads: ['warehouses', 'categories'],
  input: NoInput,
  run: (db) => readOffers(db),
})

const shareOfOrder = query({
  name: 'affiliates.ofOrder',
  needs: [Can.ManageOrders, Can.ViewAffiliatePrice],
  reads: ['affiliate_lines'],
  input: z.strictObject({ order_id: Id }),
  async run(db, { order_id }) {
    const lines = await db
      .selectFrom('affiliate_lines')
      .selectAll()
      .where('order_id', '=', order_id)
      .execute()
    return { affiliate_price: sum(lines, (line) => line.affiliate_price) }
  },
})

export const affiliateEntries = [offers, shareOfOrder]
