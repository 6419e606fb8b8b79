import type { VariationView } from '@core/catalog/views'
import type { Cart } from '@core/counter/carts'
import { byId } from '@shared/collections'
import { type Failure, toFailure } from '@shared/failure'
import { COUNTER } from '@shared/promotions/kinds'
import type { Situation } from '@shared/promotions/offers'
import { applyPromotions, NO_PRICING, type Pricing } from '@shared/promotions/price'
import { isLimited } from '@shared/promotions/rule'
import { toMilli } from '@shared/quantity'
import { call, type InputOf, useRead } from '../../app/api'
import { withClasses } from '../promotions/sale-lines'
import { lineAmounts } from './cart'
import { tillWarehouse, useTillOptions } from './use-till-options'

type Choices = NonNullable<Cart['promotions']>

export function choicesOf(cart: Cart | null): Choices {
  return cart?.promotions ?? { coupon_code: '', skipped_ids: [], granted: [] }
}

function situationInput(
  cart: Cart | null,
  warehouse_id: string | undefined,
): InputOf<'promotions.situation'> {
  const { coupon_code } = choicesOf(cart)
  return {
    sale_id: cart?.id,
    source: COUNTER,
    warehouse_id,
    bill_phone_number: cart?.bill_phone_number,
    coupon_code,
  }
}

function priceCart(cart: Cart | null, situation: Situation, variations: readonly VariationView[]): Pricing {
  const lines = (cart?.lines ?? []).map((line) => ({
    variation_id: line.variation_id,
    price: line.price,
    quantity_milli: toMilli(line.quantity),
    line_discount: lineAmounts(line).discount,
  }))
  return applyPromotions(withClasses(lines, byId(variations)), situation, choicesOf(cart).skipped_ids)
}

const variationsOf = (cart: Cart | null): InputOf<'catalog.variations'> => ({
  variation_ids: cart?.lines.map((line) => line.variation_id) ?? [],
})

/** For the reasons and the upsell items. What the buyer pays comes from the cart alone. */
export function useTillPricing(cart: Cart | null): Pricing & { situation?: Situation } {
  const { warehouse_id } = useTillOptions()
  const quietly = { keepPrevious: true, quiet: true }
  const situation = useRead('promotions.situation', situationInput(cart, warehouse_id), quietly).data
  const variations = useRead('catalog.variations', variationsOf(cart), quietly).data
  return situation ? { ...priceCart(cart, situation, variations ?? []), situation } : NO_PRICING
}

/** Gives back the use of a coupon that the sale holds, if it holds one. */
export async function releaseCoupon(cart: Cart): Promise<void> {
  if (!cart.promotions) return
  const { hold } = await call('promotions.situation', { sale_id: cart.id, source: COUNTER })
  if (hold) await call('promotions.releaseCoupon', { sale_id: cart.id })
}

/**
 * The cart with what its promotions now give. A limited coupon counts only once the authority holds a use of it for
 * this sale: if it will not or cannot, the coupon is taken off, and `failure` says why.
 */
export async function promoted(cart: Cart): Promise<{ cart: Cart; failure?: Failure }> {
  const { warehouse_id } = await tillWarehouse()
  const { hold, ...situation } = await call('promotions.situation', situationInput(cart, warehouse_id))
  if (situation.offers.length === 0 && !cart.promotions) return { cart }
  const { granted, verdicts } = priceCart(
    cart,
    situation,
    await call('catalog.variations', variationsOf(cart)),
  )
  const coupon = verdicts.find(({ offer }) => offer.code)
  const code = coupon?.offer.code
  const needsHold = coupon?.granted && isLimited(coupon.offer) && !(hold?.code === code && hold?.is_for_buyer)
  if (code && needsHold) {
    try {
      await call('promotions.holdCoupon', {
        sale_id: cart.id,
        code,
        bill_phone_number: cart.bill_phone_number,
      })
    } catch (error) {
      const failure = toFailure(error)
      const isOffline = failure.message_code === 'sync.errors.needsConnection'
      const without = await promoted({ ...cart, promotions: { ...choicesOf(cart), coupon_code: '' } })
      return {
        ...without,
        failure: isOffline
          ? { ...failure, message_code: 'promotions.errors.needsConnection', params: { code } }
          : failure,
      }
    }
  } else if (hold && hold.code !== code) await call('promotions.releaseCoupon', { sale_id: cart.id })
  return { cart: { ...cart, promotions: { ...choicesOf(cart), granted } } }
}
