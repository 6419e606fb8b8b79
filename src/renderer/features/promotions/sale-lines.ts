import type { VariationView } from '@core/catalog/views'
import type { Message } from '@shared/failure'
import type { LineToPrice } from '@shared/order-totals'
import type { SaleLine } from '@shared/promotions/basket'
import type { Situation } from '@shared/promotions/offers'
import type { Pricing } from '@shared/promotions/price'
import { codeKey } from '@shared/text'
import { call } from '../../app/api'

/** A line whose variation has not come yet counts as none of a promotion's goods. */
export function withClasses(
  lines: readonly (LineToPrice & { variation_id: string })[],
  variations: Map<string, VariationView>,
): SaleLine[] {
  return lines.map((line) => {
    const { product_id = '', category_id = null } = variations.get(line.variation_id) ?? {}
    return { ...line, product_id, category_id }
  })
}

/** Why the code that was typed takes nothing off. */
export function couponTrouble(
  code: string,
  situation: Situation | undefined,
  { verdicts }: Pricing,
): Message | undefined {
  if (code.trim() === '') return undefined
  if (situation?.is_unknown_code) return { message_code: 'promotions.errors.unknownCode', params: { code } }
  return verdicts.find(({ offer }) => offer.code && codeKey(offer.code) === codeKey(code))?.reason
}

const MAX_CODE_LENGTH = 100

export async function isKnownCoupon(coupon_code: string): Promise<boolean> {
  if (coupon_code === '' || coupon_code.length > MAX_CODE_LENGTH) return false
  return !(await call('promotions.situation', { coupon_code })).is_unknown_code
}
