import { Can } from '@shared/permissions'
import { z } from 'zod'
import { query } from '../engine/entries'
import { Id, page } from '../engine/fields'

/** The orders that stand and have a promotion, newest first, each with what it got. */
export const ordersOfPromotion = query({
  name: 'promotions.orders',
  needs: [Can.ViewPromotions, Can.ManageOrders],
  reads: ['promotion_uses', 'orders'],
  input: z.strictObject({ id: Id, ...page }),
  async run(db, { id, offset, limit }) {
    const uses = db.selectFrom('promotion_uses').where('promotion_id', '=', id).where('is_void', '=', 0)
    // It may count orders of a warehouse that the user does not see; joining them all to count would be slow.
    const { total } = await uses
      .select(({ fn }) => fn.countAll<number>().as('total'))
      .executeTakeFirstOrThrow()
    const rows = await uses
      .innerJoin('orders', 'orders.id', 'promotion_uses.order_id')
      .select(['promotion_uses.id', 'order_id', 'code', 'promotion_uses.discount'])
      .select(['display_id', 'status', 'business_date', 'bill_full_name', 'total_price'])
      .orderBy('order_id', 'desc')
      .limit(limit)
      .offset(offset)
      .execute()
    return { rows, total }
  },
})
