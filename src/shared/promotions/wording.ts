import { unique } from '../collections'
import type { Translator } from '../translator'
import type { Rule } from './rule'

function reduction(isPercent: boolean, figure: number, cap: number, { t }: Translator): string {
  if (!isPercent) return t('promotions.terms.amount', { amount: figure })
  return t(cap > 0 ? 'promotions.terms.capped' : 'promotions.terms.percent', { percent: figure, amount: cap })
}

function benefit(rule: Rule, translator: Translator): string {
  const { t } = translator
  switch (rule.kind) {
    case 'combo': {
      if (rule.is_value_combo) return t('promotions.terms.value', { amount: rule.value_combo })
      const figure = rule.is_use_percent ? rule.discount_by_percent : rule.discount_amount
      return reduction(rule.is_use_percent, figure, rule.max_promotion_by_percent, translator)
    }
    case 'upsell':
    case 'fixed_prices': {
      const [amount, other] = unique(rule.items.map((item) => item.fixed_prices))
      if (other === undefined) return t('promotions.terms.price', { amount })
      return t('promotions.terms.prices', { count: rule.items.length })
    }
    case 'promotion_product':
      return reduction(true, rule.promotion_percent, 0, translator)
    case 'gift':
      return t('promotions.terms.gifts', { count: rule.gifts.length })
    default:
      return reduction(rule.is_percent, rule.discount, rule.max_discount_by_percent, translator)
  }
}

/** What a promotion gives and from how much, in a few words. */
export function termsText(rule: Rule, translator: Translator): string {
  const { t } = translator
  return [
    benefit(rule, translator),
    rule.min_quantity > 0 && t('promotions.terms.minQuantity', { quantity: rule.min_quantity }),
    rule.min_total > 0 && t('promotions.terms.minTotal', { amount: rule.min_total }),
  ]
    .filter(Boolean)
    .join(', ')
}

export function periodText({ starts_on, ends_on }: Rule, { t, dayRange }: Translator): string {
  if (starts_on && ends_on) return dayRange({ from: starts_on, to: ends_on })
  if (starts_on) return t('promotions.since', { day: starts_on })
  return ends_on ? t('promotions.until', { day: ends_on }) : t('promotions.always')
}

/** A coupon is known by its code. */
export function promotionLabel({ name, code }: { name: string; code?: string }): string {
  return code && code.toLowerCase() !== name.toLowerCase() ? `${name} (${code})` : name
}
