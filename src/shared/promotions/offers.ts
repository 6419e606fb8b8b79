import type { Day } from '../dates'
import type { Message, MessageParams } from '../failure'
import type { MessageKey } from '../locales'
import type { SaleSource } from './kinds'
import type { Promotion } from './rule'

/** How often a coupon has been used by other orders: in all, with this code, and by this buyer. */
export interface Usage {
  all: number
  of_code: number
  of_customer: number
}

/** A promotion as one sale meets it. Its `category_ids` include the categories below those that were chosen. */
export interface Offer extends Promotion {
  /** The coupon's code, if the sale gives one. */
  code?: string
  usage?: Usage
  /** The order being edited already has it, under this revision. Its period, pause and limits no longer matter. */
  is_kept?: boolean
  /** The most that it may take off, where the rest went to another part of a split order. */
  most?: number
}

/** All that pricing needs to know of a sale, beside its lines. */
export interface Situation {
  /** Oldest first. */
  offers: Offer[]
  day: Day
  source: SaleSource | null
  warehouse_id: string
  has_buyer: boolean
  /** False for an edited order whose buyer is no longer the one who got its promotions. */
  is_same_buyer: boolean
  level_id: string | null
  allows_upsell: boolean
  /** What can be sold of each gift whose stock counts, in thousandths. */
  gift_stock: Record<string, number>
  /** A code was given that no coupon has. */
  is_unknown_code: boolean
}

type ReasonOf<Key> = Key extends `promotions.reasons.${infer Name}` ? Name : never

export function reason(name: ReasonOf<MessageKey>, params?: MessageParams): Message {
  return { message_code: `promotions.reasons.${name}`, params }
}

function whenObstacle({ is_active, starts_on, ends_on }: Offer, day: Day): Message | undefined {
  if (!is_active) return reason('paused')
  if (starts_on && day < starts_on) return reason('notStarted', { day: starts_on })
  return ends_on && day > ends_on ? reason('ended', { day: ends_on }) : undefined
}

function whereObstacle({ sources, warehouse_ids }: Offer, sale: Situation): Message | undefined {
  if (sources.length > 0 && !sources.some((source) => source === sale.source)) return reason('otherSource')
  const isElsewhere = warehouse_ids.length > 0 && !warehouse_ids.includes(sale.warehouse_id)
  return isElsewhere ? reason('otherWarehouse') : undefined
}

/** Why this buyer may not use a coupon once more. */
export function buyerLimit(offer: Offer, hasBuyer: boolean): Message | undefined {
  const limit = offer.max_uses_per_customer
  if (limit === 0) return undefined
  if (!hasBuyer) return reason('needsBuyer')
  return (offer.usage?.of_customer ?? 0) >= limit ? reason('buyerUsedUp', { count: limit }) : undefined
}

/** Why nobody may use a coupon once more. */
export function totalLimit({ max_uses, max_uses_per_code, usage }: Offer): Message | undefined {
  if (max_uses > 0 && (usage?.all ?? 0) >= max_uses) return reason('usedUp', { count: max_uses })
  const isCodeSpent = max_uses_per_code > 0 && (usage?.of_code ?? 0) >= max_uses_per_code
  return isCodeSpent ? reason('codeUsedUp', { count: max_uses_per_code }) : undefined
}

function whoObstacle(offer: Offer, sale: Situation): Message | undefined {
  if (offer.level_ids.length > 0 && !offer.level_ids.some((id) => id === sale.level_id)) {
    return reason(sale.has_buyer ? 'otherLevel' : 'needsBuyer')
  }
  return buyerLimit(offer, sale.has_buyer)
}

/** Why a promotion is not for this sale, whatever its goods are. */
export function obstacleTo(offer: Offer, sale: Situation): Message | undefined {
  if (offer.is_kept) {
    return whereObstacle(offer, sale) ?? (sale.is_same_buyer ? undefined : whoObstacle(offer, sale))
  }
  return (
    whenObstacle(offer, sale.day) ??
    (offer.kind === 'upsell' && !sale.allows_upsell ? reason('upsellIsOff') : undefined) ??
    whereObstacle(offer, sale) ??
    (offer.kind === 'coupon' && !offer.code ? reason('needsCode') : undefined) ??
    totalLimit(offer) ??
    whoObstacle(offer, sale)
  )
}
