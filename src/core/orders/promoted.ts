import { fieldRefusal, Refusal, refusal } from '@shared/failure'
import { type Granted, promotionsOf } from '@shared/promotions/granted'
import { applyPromotions } from '@shared/promotions/price'
import { codeKey } from '@shared/text'
import type { CommandContext } from '../engine/context'
import { saleLinesOf, withGranted } from '../promotions/lines'
import { situationOf } from '../promotions/situation'
import { beyondLimits, buyerWith } from '../promotions/uses'
import type { Db } from '../tables'
import type { PromotionChoices } from './input'
import type { LineDraft } from './record'
import type { Order, OrderWithItems } from './tables'

interface Sale {
  order: Pick<Order, 'id' | 'warehouse_id'> & Partial<Pick<Order, 'source' | 'bill_phone_number'>>
  choices: PromotionChoices | undefined
  before?: OrderWithItems
}

async function workOut(
  db: Db,
  context: CommandContext,
  lines: readonly LineDraft[],
  { order, choices, before }: Sale,
): Promise<Granted[]> {
  const coupon_code = choices?.coupon_code ?? ''
  const situation = await situationOf(db, {
    id: order.id,
    day: context.businessDate,
    source: order.source ?? null,
    warehouse_id: order.warehouse_id,
    phone: order.bill_phone_number ?? '',
    coupon_code,
    before,
    isKeptOnly: !choices,
  })
  if (situation.is_unknown_code)
    throw fieldRefusal('coupon_code', 'promotions.errors.unknownCode', { code: coupon_code })
  const { granted, verdicts } = applyPromotions(await saleLinesOf(db, lines), situation, choices?.skipped_ids)
  const typed = verdicts.find(({ offer }) => offer.code && codeKey(offer.code) === codeKey(coupon_code))
  if (typed?.reason) throw new Refusal({ errors: { coupon_code: typed.reason } })
  if (choices?.granted && JSON.stringify(choices.granted) !== JSON.stringify(granted)) {
    throw refusal('promotions.errors.changedMeanwhile')
  }
  return granted
}

/** A station has already told its user the total, so only a coupon's limits can still speak against it. */
async function honour(
  db: Db,
  context: CommandContext,
  granted: Granted[],
  { order, before }: Sale,
): Promise<Granted[]> {
  const kept = before?.items.flatMap(promotionsOf) ?? []
  for (const { promotion_id, code, kind } of granted) {
    if (kind !== 'coupon' || kept.some((one) => one.promotion_id === promotion_id)) continue
    const buyer = await buyerWith(db, order.bill_phone_number ?? '')
    const beyond = await beyondLimits(db, { promotion_id, code, use_id: order.id, buyer })
    if (beyond) context.conflict(beyond)
  }
  return granted
}

/** The bought lines with their promotions, and after them the gifts. */
export async function promotedLines(
  db: Db,
  context: CommandContext,
  lines: readonly LineDraft[],
  sale: Sale,
): Promise<LineDraft[]> {
  const quoted = context.numberedBefore && sale.choices?.granted
  const granted = quoted ? await honour(db, context, quoted, sale) : await workOut(db, context, lines, sale)
  const { bought, gifts } = await withGranted(db, lines, granted, {
    orderId: sale.order.id,
    sold: sale.before?.items,
  })
  return [...bought, ...gifts]
}
