import type { Message } from '../failure'
import type { MessageKey } from '../locales'
import { COUPON_LIMITS, type Item, isItem, isWholeRate, type Rule } from './rule'

export const MAX_CODES_AT_ONCE = 10_000

const WHOLE_PERCENT = 100
const CODE = /^[\p{L}\p{N}][\p{L}\p{N}_-]{2,39}$/u

type Problem = [field: string, message: MessageKey]

const when = (isWrong: boolean, ...problem: Problem): Problem[] => (isWrong ? [problem] : [])

function ofPercent(field: string, percent: number): Problem[] {
  const isPercent = percent > 0 && percent <= WHOLE_PERCENT && isWholeRate(percent)
  return when(!isPercent, field, 'promotions.errors.notAPercent')
}

function aboveZero(field: string, figure: number): Problem[] {
  return when(figure <= 0, field, 'promotions.errors.aboveZero')
}

function notNegative(field: string, figure: number): Problem[] {
  return when(figure < 0, field, 'promotions.errors.negative')
}

/** `ofEach` judges one item, whose fields start with `path`. */
function ofItems<One extends Item>(
  field: string,
  items: readonly One[],
  ofEach: (item: One, path: string) => Problem[],
): Problem[] {
  return [
    ...when(items.length === 0, field, 'promotions.errors.noGoods'),
    ...items.flatMap((item, index) => {
      const overlaps = items.slice(0, index).some((other) => isItem(other, item) || isItem(item, other))
      return [
        ...when(overlaps, `${field}.${index}.product_id`, 'promotions.errors.listedTwice'),
        ...ofEach(item, `${field}.${index}`),
      ]
    }),
  ]
}

function ofCombo(rule: Rule): Problem[] {
  const parts = rule.combo_product_variations
  const isOnePiece = parts.length === 1 && parts.every(({ quantity }) => quantity > 0 && quantity <= 1)
  const ofParts = [
    ...ofItems('combo_product_variations', parts, (part, path) =>
      aboveZero(`${path}.quantity`, part.quantity),
    ),
    ...when(isOnePiece, 'combo_product_variations', 'promotions.errors.comboOfOne'),
  ]
  if (rule.is_value_combo && rule.is_use_percent)
    return [['is_use_percent', 'promotions.errors.valueOrPercent']]
  if (rule.is_value_combo) return [...ofParts, ...aboveZero('value_combo', rule.value_combo)]
  if (!rule.is_use_percent) return [...ofParts, ...aboveZero('discount_amount', rule.discount_amount)]
  return [
    ...ofParts,
    ...ofPercent('discount_by_percent', rule.discount_by_percent),
    ...notNegative('max_promotion_by_percent', rule.max_promotion_by_percent),
  ]
}

function ofOrderDiscount({ is_percent, discount, max_discount_by_percent }: Rule): Problem[] {
  if (is_percent) {
    return [
      ...ofPercent('discount', discount),
      ...notNegative('max_discount_by_percent', max_discount_by_percent),
    ]
  }
  return [
    ...aboveZero('discount', discount),
    ...when(!Number.isInteger(discount), 'discount', 'errors.invalid'),
  ]
}

function ofLimits(rule: Rule): Problem[] {
  const [, ...narrower] = COUPON_LIMITS
  return [
    ...COUPON_LIMITS.flatMap((limit) => notNegative(limit, rule[limit])),
    ...narrower.flatMap((limit) =>
      when(rule.max_uses > 0 && rule[limit] > rule.max_uses, limit, 'promotions.errors.overAllUses'),
    ),
  ]
}

const OF_KIND: Record<Rule['kind'], (rule: Rule) => Problem[]> = {
  combo: ofCombo,
  upsell: ({ items }) =>
    ofItems('items', items, (item, path) => [
      ...when(item.variation_id === null, `${path}.product_id`, 'promotions.errors.oneVariation'),
      ...notNegative(`${path}.fixed_prices`, item.fixed_prices),
      ...aboveZero(`${path}.quantity`, item.quantity),
    ]),
  fixed_prices: ({ items }) =>
    ofItems('items', items, (item, path) => notNegative(`${path}.fixed_prices`, item.fixed_prices)),
  promotion_product: (rule) => ofPercent('promotion_percent', rule.promotion_percent),
  order_discount: ofOrderDiscount,
  coupon: (rule) => [...ofOrderDiscount(rule), ...ofLimits(rule)],
  gift: ({ gifts, repeats, min_quantity, min_total }) => [
    ...ofItems('gifts', gifts, (gift, path) => aboveZero(`${path}.quantity`, gift.quantity)),
    ...when(repeats && min_quantity <= 0 && min_total <= 0, 'min_quantity', 'promotions.errors.repeatsWhat'),
  ],
}

/** What is wrong with a rule, by the path of each field. The form asks at every keystroke, and the command again. */
export function ruleProblems(rule: Rule): Record<string, Message> {
  const { name, starts_on, ends_on } = rule
  const problems = [
    ...when(name.trim() === '', 'name', 'errors.required'),
    ...when(
      starts_on !== null && ends_on !== null && ends_on < starts_on,
      'ends_on',
      'promotions.errors.endsEarly',
    ),
    ...notNegative('min_quantity', rule.min_quantity),
    ...notNegative('min_total', rule.min_total),
    ...OF_KIND[rule.kind](rule),
  ]
  return Object.fromEntries(problems.toReversed().map(([field, message_code]) => [field, { message_code }]))
}

/** Codes are said over the phone and pasted from chats, so they hold no spaces or signs. */
export function isCouponCode(code: string): boolean {
  return CODE.test(code)
}
