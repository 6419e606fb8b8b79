import { allocate, scale, sum } from '../arithmetic'
import type { Message } from '../failure'
import { type LineToPrice, lineTotal, WHOLE_RATE } from '../order-totals'
import { fromMilli, toMilli } from '../quantity'
import type { Granted } from './granted'
import { type Offer, reason } from './offers'
import { isItem, rateOf } from './rule'

export interface SaleLine extends Pick<LineToPrice, 'price' | 'quantity_milli' | 'line_discount'> {
  variation_id: string
  product_id: string
  category_id: string | null
}

export interface BasketLine extends SaleLine {
  index: number
  /** The pieces that no combo, upsell or item promotion has taken. */
  free_milli: number
  /** What it still costs. */
  left: number
  is_reduced: boolean
}

export function worth({ price }: SaleLine, milli: number): number {
  return lineTotal({ price, quantity_milli: milli })
}

/** A percentage of an amount, and at most `cap` unless that is 0. */
export function percentOf(amount: number, percent: number, cap = 0): number {
  const part = scale(amount, rateOf(percent), WHOLE_RATE)
  return cap > 0 ? Math.min(part, cap) : part
}

export function isAbout({ goods, category_ids }: Offer, line: SaleLine): boolean {
  if (goods.length === 0 && category_ids.length === 0) return true
  return goods.some((item) => isItem(item, line)) || category_ids.some((id) => id === line.category_id)
}

/** What these lines lack of a promotion's minimums. */
export function shortfall(offer: Offer, lines: readonly BasketLine[]): Message | undefined {
  if (lines.length === 0) return reason('noGoods')
  const pieces = toMilli(offer.min_quantity) - sum(lines, (line) => line.quantity_milli)
  if (pieces > 0) return reason('morePieces', { quantity: fromMilli(pieces) })
  const amount = offer.min_total - sum(lines, (line) => line.left)
  return amount > 0 ? reason('moreMoney', { amount }) : undefined
}

/** A sale's lines while promotions are taken off them, with what each promotion gave or why it gave nothing. */
export class Basket {
  readonly lines: BasketLine[]
  /** In the order in which they were applied. */
  readonly granted = new Map<Offer, Granted>()
  readonly reasons = new Map<Offer, Message>()

  constructor(lines: readonly SaleLine[]) {
    this.lines = lines.flatMap((line, index) => {
      const left = Math.max(0, lineTotal(line) - line.line_discount)
      const free_milli = line.quantity_milli
      return free_milli > 0 ? { ...line, index, free_milli, left, is_reduced: false } : []
    })
  }

  grant(offer: Offer): Granted {
    const { id: promotion_id, revision, name, kind, code = '' } = offer
    const granted = this.granted.get(offer) ?? {
      promotion_id,
      revision,
      name,
      kind,
      code,
      shares: [],
      gifts: [],
    }
    this.granted.set(offer, granted)
    return granted
  }

  /** Spreads a discount over lines by largest remainder. No line gives more than it still costs. */
  reduce(offer: Offer, discount: number, lines: readonly BasketLine[], weights: readonly number[]): void {
    const wanted = allocate(discount, weights)
    for (const [place, line] of lines.entries()) {
      const part = Math.min(wanted[place] ?? 0, line.left)
      if (part <= 0) continue
      const { shares } = this.grant(offer)
      const share = shares.find((one) => one.line === line.index)
      if (share) share.discount += part
      else shares.push({ line: line.index, discount: part })
      line.left -= part
      line.is_reduced = true
    }
  }

  /** The first reason stands, and counts only if the promotion gives nothing in the end. */
  refuse(offer: Offer, why: Message): void {
    if (!this.reasons.has(offer)) this.reasons.set(offer, why)
  }

  /** Whether the lines meet the promotion's minimums. If not, it is refused for that. */
  meets(offer: Offer, lines: readonly BasketLine[]): boolean {
    const lack = shortfall(offer, lines)
    if (lack) this.refuse(offer, lack)
    return !lack
  }
}
