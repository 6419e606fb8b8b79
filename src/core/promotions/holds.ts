import { refusal } from '@shared/failure'
import { Can } from '@shared/permissions'
import type { Granted } from '@shared/promotions/granted'
import { isLimited } from '@shared/promotions/rule'
import { z } from 'zod'
import { type CommandContext, stamp } from '../engine/context'
import { command } from '../engine/entries'
import { Code, Id } from '../engine/fields'
import { saveRows } from '../engine/rows'
import { typedPhone } from '../shop/typed-phone'
import type { Db } from '../tables'
import { findCoupon, findPromotion } from './store'
import { beyondLimits, buyerWith } from './uses'

/**
 * A counter sale is a fact, and cannot be refused once it is made. So the authority first sets one use of a limited
 * coupon aside for it. A sale holds one use: asking again replaces it.
 */
export const holdCoupon = command({
  name: 'promotions.holdCoupon',
  kind: 'online',
  needs: Can.ManageOrders,
  input: z.strictObject({ sale_id: Id, code: Code.min(1), bill_phone_number: Code.default('') }),
  async run(tx, { sale_id: id, code: typed, bill_phone_number }, context) {
    const coupon = await findCoupon(tx, typed)
    if (!coupon) throw refusal('promotions.errors.unknownCode', { code: typed })
    if (await tx.selectFrom('orders').select('id').where('id', '=', id).executeTakeFirst()) {
      throw refusal('counter.errors.alreadySold')
    }
    const { id: promotion_id, code } = coupon
    const phone = typedPhone(bill_phone_number, context.shop, 'bill_phone_number')
    const beyond = await beyondLimits(tx, {
      promotion_id,
      code,
      use_id: id,
      buyer: await buyerWith(tx, phone),
    })
    if (beyond) throw beyond
    await saveRows(tx, 'coupon_holds', [{ id, promotion_id, code, phone, ...stamp(context) }])
    return { id }
  },
})

export const releaseCoupon = command({
  name: 'promotions.releaseCoupon',
  kind: 'request',
  needs: { anyOf: [Can.ManageOrders, Can.UpdatePromotions] },
  input: z.strictObject({ sale_id: Id }),
  async run(tx, { sale_id: id }) {
    await tx.deleteFrom('coupon_holds').where('id', '=', id).execute()
    return { id }
  },
})

/** Turns a counter sale's hold into its use. Without one, only the authority can tell that a use is left. */
export async function takeHold(
  tx: Db,
  context: CommandContext,
  sale: { id: string; phone: string },
  granted: readonly Granted[],
): Promise<void> {
  const hold = await tx.selectFrom('coupon_holds').selectAll().where('id', '=', sale.id).executeTakeFirst()
  for (const { promotion_id, code } of granted.filter(({ kind }) => kind === 'coupon')) {
    if (hold?.promotion_id === promotion_id && hold.code === code && hold.phone === sale.phone) continue
    const coupon = await findPromotion(tx, promotion_id)
    if (!coupon || !isLimited(coupon)) continue
    if (context.isFirstRun && !context.isAuthority)
      throw refusal('promotions.errors.needsConnection', { code })
    const beyond = await beyondLimits(tx, {
      promotion_id,
      code,
      use_id: sale.id,
      buyer: await buyerWith(tx, sale.phone),
    })
    if (beyond) context.conflict(beyond)
  }
  if (hold) await tx.deleteFrom('coupon_holds').where('id', '=', sale.id).execute()
}
