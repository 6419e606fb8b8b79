import { PROMOTION_KINDS } from '@shared/promotions/kinds'
import { applyPromotions, passedOver } from '@shared/promotions/price'
import { ruleProblems } from '@shared/promotions/problems'
import { blankRule } from '@shared/promotions/rule'
import * as fc from 'fast-check'
import { describe, expect, test } from 'vitest'

const GOODS = {
  shirtM: { product_id: 'shirt', category_id: 'tops', price: 200_000 },
  shirtL: { product_id: 'shirt', category_id: 'tops', price: 220_000 },
  skirt: { product_id: 'skirt', category_id: 'bottoms', price: 300_000 },
  socks: { product_id: 'socks', category_id: null, price: 30_000 },
}

const line = (variation_id, quantity = 1, more = {}) => ({
  ...GOODS[variation_id],
  variation_id,
  quantity_milli: Math.round(quantity * 1000),
  line_discount: 0,
  ...more,
})
const one = (variation_id, more = {}) => ({
  product_id: GOODS[variation_id].product_id,
  variation_id,
  ...more,
})
const any = (product_id, more = {}) => ({ product_id, variation_id: null, ...more })
const offer = (kind, fields = {}) => ({
  ...blankRule(kind),
  id: kind,
  name: kind,
  revision: 1,
  is_active: true,
  ...fields,
})
const coupon = (fields) => offer('coupon', { code: 'TET', ...fields })

const situation = (offers, more = {}) => ({
  offers,
  day: '2026-03-10',
  source: -1,
  warehouse_id: 'main',
  has_buyer: true,
  is_same_buyer: true,
  level_id: 'silver',
  allows_upsell: true,
  gift_stock: {},
  is_unknown_code: false,
  ...more,
})

/** For each offer, what it took off each line, its gifts, or the reason that it gave nothing. */
function outcome(lines, offers, more = {}, skipped = []) {
  return applyPromotions(lines, situation(offers, more), skipped).verdicts.map(({ granted, reason }) => {
    if (!granted)
      return [reason.message_code.split('.').at(-1), ...Object.values(reason.params ?? {})].join(' ')
    if (granted.kind === 'gift') return granted.gifts.map((gift) => [gift.variation_id, gift.quantity])
    return lines.map((_line, index) => granted.shares.find((share) => share.line === index)?.discount ?? 0)
  })
}

describe('a combo', () => {
  const set = [any('shirt', { quantity: 1 }), one('skirt', { quantity: 1 })]
  const combo = (fields) => offer('combo', { combo_product_variations: set, ...fields })
  const outfit = [line('shirtM'), line('skirt')]

  test.each([
    // 500,000 for 450,000, shared 2 : 3.
    ['at a fixed value', { is_value_combo: true, value_combo: 450_000 }, [20_000, 30_000]],
    ['at a value above its goods', { is_value_combo: true, value_combo: 500_001 }, 'notCheaper'],
    // 12.5% of 500,000 is 62,500.
    [
      'by a percentage, where a cap of 0 is none',
      { is_use_percent: true, discount_by_percent: 12.5 },
      [25_000, 37_500],
    ],
    [
      'by a percentage with a cap',
      { is_use_percent: true, discount_by_percent: 12.5, max_promotion_by_percent: 40_000 },
      [16_000, 24_000],
    ],
    // 4,000.4 and 6,000.6: the odd đồng goes to the larger remainder.
    ['by an amount', { discount_amount: 10_001 }, [4000, 6001]],
    ['by more than its goods cost', { discount_amount: 900_000 }, [200_000, 300_000]],
  ])('%s', (_name, fields, expected) => {
    expect(outcome(outfit, [combo(fields)])).toEqual([expected])
  })

  test('repeats for each whole set, from the dearest pieces, with its cap on each', () => {
    const lines = [line('shirtM', 2), line('shirtL'), line('skirt', 2)]
    // L and a skirt: 520,000 − 416,000 = 104,000, as 44,000 and 60,000. M and a skirt: 84,000, as 33,600 and 50,400.
    expect(outcome(lines, [combo({ is_value_combo: true, value_combo: 416_000 })])).toEqual([
      [33_600, 44_000, 110_400],
    ])
    const capped = combo({ is_use_percent: true, discount_by_percent: 50, max_promotion_by_percent: 10_000 })
    expect(outcome([line('shirtM', 900_000), line('skirt', 1_000_000)], [capped])).toEqual([
      [3_600_000_000, 5_400_000_000],
    ])
  })

  test('says what it lacks', () => {
    const three = offer('combo', {
      combo_product_variations: [any('shirt', { quantity: 3 })],
      discount_amount: 1,
    })
    expect(outcome([line('shirtM')], [three])).toEqual(['comboLacks 2'])
    expect(outcome([line('socks')], [three])).toEqual(['noGoods'])
  })

  test('takes its pieces only where it beats what they would get alone, and leaves the rest to that', () => {
    const tenth = offer('promotion_product', { promotion_percent: 10 })
    expect(outcome(outfit, [combo({ discount_amount: 50_000 }), tenth])).toEqual([
      'betterOnGoods',
      [20_000, 30_000],
    ])
    expect(outcome([line('shirtM', 2), line('skirt')], [combo({ discount_amount: 60_000 }), tenth])).toEqual([
      [24_000, 36_000],
      [20_000, 0],
    ])
  })

  test('of two that want the same piece, the one that saves more has it', () => {
    const other = combo({
      id: 'other',
      combo_product_variations: [set[1], one('socks', { quantity: 1 })],
      discount_amount: 33_000,
    })
    expect(outcome([...outfit, line('socks')], [combo({ discount_amount: 30_000 }), other])).toEqual([
      'betterOnGoods',
      [0, 30_000, 3000],
    ])
  })
})

describe('on goods', () => {
  test('a percentage is for its products and categories, and is rounded half up', () => {
    const lines = [line('shirtM', 1, { price: 99_990 }), line('skirt', 0.5), line('socks')]
    const percent = offer('promotion_product', {
      promotion_percent: 15,
      category_ids: ['tops'],
      goods: [any('skirt')],
    })
    // 14,998.5 and 22,500.
    expect(outcome(lines, [percent])).toEqual([[14_999, 22_500, 0]])
  })

  test('a fixed price never raises one, and the better of it and a percentage applies', () => {
    const fixed = offer('fixed_prices', {
      items: [any('shirt', { fixed_prices: 199_000 }), one('socks', { fixed_prices: 35_000 })],
    })
    const lines = [line('shirtM', 2), line('shirtL'), line('socks')]
    expect(outcome(lines, [fixed])).toEqual([[2000, 21_000, 0]])
    expect(outcome([line('socks')], [fixed])).toEqual(['notCheaper'])
    expect(outcome(lines, [fixed, offer('promotion_product', { promotion_percent: 5 })])).toEqual([
      [0, 21_000, 0],
      [20_000, 0, 1500],
    ])
  })

  test('minimums count its own goods, after staff’s discount', () => {
    const percent = (fields) =>
      offer('promotion_product', { promotion_percent: 10, goods: [any('shirt')], ...fields })
    const lines = [line('shirtM', 1, { line_discount: 5000 }), line('shirtL'), line('skirt')]
    expect(outcome(lines, [percent({ min_quantity: 3 })])).toEqual(['morePieces 1'])
    expect(outcome(lines, [percent({ min_total: 420_000 })])).toEqual(['moreMoney 5000'])
    expect(outcome(lines, [percent({ min_quantity: 2, min_total: 415_000 })])).toEqual([[20_000, 22_000, 0]])
  })

  test('with staff’s own discount, a line stops at 0', () => {
    const half = offer('promotion_product', { promotion_percent: 50 })
    expect(outcome([line('socks', 1, { line_discount: 25_000 })], [half])).toEqual([[5000]])
    expect(outcome([line('socks', 1, { line_discount: 30_000 })], [half])).toEqual(['nothingLeft'])
  })

  test('an upsell item is suggested once it is earned, and is cheap up to its quantity', () => {
    const upsell = offer('upsell', {
      min_total: 200_000,
      items: [one('socks', { fixed_prices: 9000, quantity: 2 })],
    })
    const suggested = (lines) => applyPromotions(lines, situation([upsell])).suggestions
    expect(suggested([line('shirtM')])).toEqual([
      { promotion_id: 'upsell', variation_id: 'socks', price: 9000 },
    ])
    expect(outcome([line('shirtM')], [upsell])).toEqual(['upsellWaits'])
    expect(suggested([line('shirtM'), line('socks')])).toEqual([])
    expect(outcome([line('shirtM'), line('socks', 3)], [upsell])).toEqual([[0, 42_000]])
    // Its own items do not earn it.
    expect(outcome([line('socks', 10)], [upsell])).toEqual(['noGoods'])
    expect(outcome([line('shirtM'), line('socks')], [upsell], { allows_upsell: false })).toEqual([
      'upsellIsOff',
    ])
  })
})

describe('on the order', () => {
  const lines = [line('shirtM'), line('skirt')]

  test.each([
    ['an amount', { discount: 30_000 }, [12_000, 18_000]],
    ['an amount above the order', { discount: 600_000 }, [200_000, 300_000]],
    ['a percentage, where a cap of 0 is none', { is_percent: true, discount: 20 }, [40_000, 60_000]],
    [
      'a percentage above its cap',
      { is_percent: true, discount: 20, max_discount_by_percent: 50_000 },
      [20_000, 30_000],
    ],
    [
      'a percentage below its cap',
      { is_percent: true, discount: 5, max_discount_by_percent: 50_000 },
      [10_000, 15_000],
    ],
    ['an amount on some goods', { discount: 250_000, category_ids: ['tops'] }, [200_000, 0]],
    ['nothing below its minimum', { discount: 1, min_total: 500_001 }, 'moreMoney 1'],
    ['nothing without its code', { discount: 1, code: undefined }, 'needsCode'],
    ['nothing once its uses are taken', { discount: 1, max_uses: 3, usage: { all: 3 } }, 'usedUp 3'],
    ['its last use', { discount: 5, max_uses: 3, usage: { all: 2 } }, [2, 3]],
    ['nothing for a used code', { discount: 1, max_uses_per_code: 1, usage: { of_code: 1 } }, 'codeUsedUp 1'],
    [
      'nothing to a buyer who has had it',
      { discount: 1, max_uses_per_customer: 2, usage: { of_customer: 2 } },
      'buyerUsedUp 2',
    ],
  ])('a coupon gives %s', (_name, fields, expected) => {
    expect(outcome(lines, [coupon(fields)])).toEqual([expected])
  })

  test('each step works on what the one before left', () => {
    const offers = [
      offer('gift', { min_total: 378_001, gifts: [one('socks', { quantity: 1 })] }),
      coupon({ is_percent: true, discount: 10 }),
      offer('order_discount', { discount: 40_000 }),
      offer('order_discount', { id: 'weaker', is_percent: true, discount: 8 }),
      offer('promotion_product', { promotion_percent: 20, goods: [any('shirt')] }),
    ]
    // 160,000 and 300,000; less 40,000 (8% would be 36,800) is 146,087 and 273,913; less 42,000 is 378,000.
    expect(outcome(lines, offers)).toEqual([
      'moreMoney 1',
      [14_609, 27_391],
      [13_913, 26_087],
      'betterOnOrder order_discount',
      [40_000, 0],
    ])
  })

  test('a coupon may leave reduced goods out', () => {
    const percent = offer('promotion_product', { promotion_percent: 20, goods: [any('shirt')] })
    const strict = coupon({ is_percent: true, discount: 10, skips_promoted: true })
    expect(outcome(lines, [percent, strict])[1]).toEqual([0, 30_000])
    expect(outcome([lines[0]], [percent, strict])[1]).toBe('alreadyReduced')
  })

  test('gifts repeat with the minimum, as far as the stock that is not bought goes', () => {
    const gift = (fields) =>
      offer('gift', {
        min_quantity: 2,
        goods: [any('shirt')],
        gifts: [one('socks', { quantity: 2 })],
        ...fields,
      })
    const five = [line('shirtM', 5), line('socks')]
    expect(outcome(five, [gift()])).toEqual([[['socks', 2]]])
    expect(outcome(five, [gift({ repeats: true })])).toEqual([[['socks', 4]]])
    expect(outcome(five, [gift({ repeats: true })], { gift_stock: { socks: 4000 } })).toEqual([
      [['socks', 2]],
    ])
    expect(outcome(five, [gift()], { gift_stock: { socks: 2000 } })).toEqual(['giftOutOfStock'])
  })
})

describe('for whom', () => {
  const tenth = (fields) => offer('promotion_product', { promotion_percent: 10, ...fields })

  test.each([
    [{ starts_on: '2026-03-10', ends_on: '2026-03-10' }, {}, [3000]],
    [{ starts_on: '2026-03-11' }, {}, 'notStarted 2026-03-11'],
    [{ ends_on: '2026-03-09' }, {}, 'ended 2026-03-09'],
    [{ is_active: false }, {}, 'paused'],
    [{ sources: [-1, -8] }, {}, [3000]],
    [{ sources: ['counter'] }, {}, 'otherSource'],
    [{ sources: [-1] }, { source: null }, 'otherSource'],
    [{ warehouse_ids: ['shop'] }, {}, 'otherWarehouse'],
    [{ level_ids: ['silver', 'gold'] }, {}, [3000]],
    [{ level_ids: ['gold'] }, {}, 'otherLevel'],
    [{ level_ids: ['gold'] }, { level_id: null, has_buyer: false }, 'needsBuyer'],
    [{ is_kept: true, ends_on: '2026-03-01', level_ids: ['gold'] }, {}, [3000]],
    [{ is_kept: true, level_ids: ['gold'] }, { is_same_buyer: false }, 'otherLevel'],
  ])('%j in %j', (fields, more, expected) => {
    expect(outcome([line('socks')], [tenth(fields)], more)).toEqual([expected])
  })

  test('one that is switched off makes way for the next best, and an old order passes over both', () => {
    const offers = [tenth(), tenth({ id: 'fifth', promotion_percent: 20 })]
    expect(outcome([line('socks')], offers, {}, ['fifth'])).toEqual([[3000], 'skipped'])
    expect(passedOver([line('socks')], situation(offers))).toEqual(['fifth', 'promotion_product'])
  })
})

test.each([
  ['promotion_product', { promotion_percent: 100.01 }, { promotion_percent: 'notAPercent' }],
  [
    'promotion_product',
    { promotion_percent: 0.005, min_total: -1 },
    { promotion_percent: 'notAPercent', min_total: 'negative' },
  ],
  [
    'promotion_product',
    { promotion_percent: 0.07, starts_on: '2026-03-02', ends_on: '2026-03-01' },
    { ends_on: 'endsEarly' },
  ],
  [
    'combo',
    { discount_amount: 1, combo_product_variations: [any('shirt', { quantity: 1 })] },
    { combo_product_variations: 'comboOfOne' },
  ],
  [
    'combo',
    {
      is_value_combo: true,
      combo_product_variations: [any('shirt', { quantity: 1 }), one('shirtM', { quantity: 0 })],
    },
    {
      value_combo: 'aboveZero',
      'combo_product_variations.1.product_id': 'listedTwice',
      'combo_product_variations.1.quantity': 'aboveZero',
    },
  ],
  ['fixed_prices', {}, { items: 'noGoods' }],
  [
    'upsell',
    { items: [any('socks', { fixed_prices: -1, quantity: 1 })] },
    { 'items.0.product_id': 'oneVariation', 'items.0.fixed_prices': 'negative' },
  ],
  ['coupon', { discount: 1, max_uses: 5, max_uses_per_code: 6 }, { max_uses_per_code: 'overAllUses' }],
  ['gift', { repeats: true, gifts: [one('socks', { quantity: 1 })] }, { min_quantity: 'repeatsWhat' }],
])('a %s rule with %j is refused with its reasons', (kind, fields, expected) => {
  const problems = Object.entries(ruleProblems(offer(kind, fields)))
  expect(
    Object.fromEntries(problems.map(([path, { message_code }]) => [path, message_code.split('.').at(-1)])),
  ).toEqual(expected)
})

test('whatever the rules, no line goes below 0, and every offer gives something or says why not', () => {
  const variation = fc.constantFrom(...Object.keys(GOODS))
  const quantity = fc.constantFrom(1, 1, 2, 3, 7, 0.5, 1.333)
  const amount = fc.integer({ min: 1, max: 400_001 })
  const percent = fc.integer({ min: 1, max: 10_000 }).map((rate) => rate / 100)
  const items = fc.uniqueArray(fc.tuple(variation, quantity, amount), {
    minLength: 1,
    maxLength: 3,
    selector: ([id]) => id,
  })
  const rule = fc
    .tuple(fc.constantFrom(...PROMOTION_KINDS), items, amount, percent, fc.nat(2), fc.nat(3))
    .map(([kind, listed, size, rate, mode, least]) => {
      const rows = listed.map(([id, count, price]) => one(id, { quantity: count, fixed_prices: price }))
      const ofCombo = {
        is_value_combo: mode === 0,
        value_combo: size,
        is_use_percent: mode === 1,
        discount_by_percent: rate,
      }
      const ofOrder = {
        is_percent: mode > 0,
        discount: mode > 0 ? rate : size,
        max_discount_by_percent: mode === 2 ? size : 0,
      }
      const lists = { combo_product_variations: rows, items: rows, gifts: rows }
      const code = kind === 'coupon' ? 'TET' : undefined
      return offer(kind, {
        ...ofCombo,
        ...ofOrder,
        ...lists,
        code,
        discount_amount: size,
        promotion_percent: rate,
        min_quantity: least,
      })
    })
  const sold = fc
    .tuple(variation, quantity, fc.nat(333_333), fc.nat(4))
    .map(([id, count, price, quarters]) => {
      const total = Math.round((price * Math.round(count * 1000)) / 1000)
      return line(id, count, { price, total, line_discount: Math.floor((total * quarters) / 4) })
    })
  const property = fc.property(
    fc.array(sold, { maxLength: 5 }),
    fc.array(rule, { maxLength: 7 }),
    (lines, rules) => {
      const offers = rules.map((drawn, index) => ({ ...drawn, id: String(index) }))
      const { granted, verdicts } = applyPromotions(lines, situation(offers))
      const shares = granted.flatMap((given) => given.shares)
      expect(shares.filter(({ discount }) => !Number.isInteger(discount) || discount <= 0)).toEqual([])
      for (const [index, { total, line_discount }] of lines.entries()) {
        const off = shares.reduce((sum, share) => sum + (share.line === index ? share.discount : 0), 0)
        expect(off + line_discount).toBeLessThanOrEqual(total)
      }
      expect(verdicts.filter((verdict) => Boolean(verdict.granted) === Boolean(verdict.reason))).toEqual([])
      for (const kind of ['coupon', 'order_discount'])
        expect(granted.filter((given) => given.kind === kind).length).toBeLessThan(2)
    },
  )
  fc.assert(property, { seed: 2026, numRuns: 600 })
})
