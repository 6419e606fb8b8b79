import { present } from '@shared/collections'
import { fieldRefusal } from '@shared/failure'
import { type LineToPrice, lineTotal } from '@shared/order-totals'
import type { SaleLine } from '@shared/promotions/basket'
import {
  type Granted,
  type LinePromotion,
  type PromotedLine,
  promotionColumns,
  promotionsOf,
} from '@shared/promotions/granted'
import { toMilli } from '@shared/quantity'
import { requireVariations } from '../catalog/store'
import { prepared } from '../engine/prepared'
import { forKeys } from '../engine/rows'
import type { Db } from '../tables'

interface Line extends LineToPrice, PromotedLine {
  /** Of a line that the order already has. */
  id?: string
  variation_id: string
  name: string
  is_upsale?: number
  parts?: string | null
}

const classesOf = prepared((db, ids: string[]) =>
  db
    .selectFrom('variations')
    .innerJoin('products', 'products.id', 'variations.product_id')
    .select(['variations.id', 'product_id', 'category_id'])
    .where('variations.id', 'in', ids),
)

export async function saleLinesOf(db: Db, lines: readonly Omit<Line, 'name'>[]): Promise<SaleLine[]> {
  const rows = await forKeys(
    lines.map((line) => line.variation_id),
    (ids) => classesOf(db, ids),
  )
  const classes = new Map(rows.map(({ id, ...row }) => [id, row]))
  return lines.map((line) => ({ ...line, ...present(classes.get(line.variation_id)) }))
}

interface Granting {
  orderId: string
  /** The lines that the order had, its gifts too. */
  sold?: readonly Line[]
}

/** The bought lines with what their promotions take off, and after them a line for each gift. */
export async function withGranted<Bought extends Line>(
  db: Db,
  bought: readonly Bought[],
  granted: readonly Granted[],
  { orderId, sold = [] }: Granting,
): Promise<{ bought: Bought[]; gifts: (Line & { variation_name: string })[] }> {
  const earlier = sold.flatMap(promotionsOf)
  const entryOf = (
    { promotion_id, revision, name, kind, code }: Granted,
    discount: number,
  ): LinePromotion => {
    const use_id = earlier.find((one) => one.promotion_id === promotion_id)?.use_id ?? orderId
    return { promotion_id, revision, name, kind, code, use_id, discount }
  }
  const entries = bought.map((): LinePromotion[] => [])
  for (const one of granted) {
    const isAmiss = one.kind === 'gift' ? one.shares.length > 0 : one.gifts.length > 0
    if (isAmiss || one.shares.some(({ line }) => line >= bought.length))
      throw fieldRefusal('promotions', 'errors.invalid')
    for (const { line, discount } of one.shares) entries[line]?.push(entryOf(one, discount))
  }
  const promoted = bought.map((line, index) => {
    const columns = promotionColumns(entries[index] ?? [])
    if (line.line_discount + columns.promotion_discount > lineTotal(line)) {
      throw fieldRefusal(`items.${index}.line_discount`, 'orders.errors.discountTooLarge')
    }
    const isNewAddOn = !line.id && entries[index]?.some(({ kind }) => kind === 'upsell')
    return { ...line, ...columns, ...(isNewAddOn && { is_upsale: 1 }) }
  })

  const given = granted.flatMap((one) => one.gifts.map((gift) => ({ ...gift, entry: entryOf(one, 0) })))
  const variations = await requireVariations(
    db,
    given.map((gift) => gift.variation_id),
  )
  const gifts = given.map(({ variation_id, quantity, entry }) => {
    const { product_name, name } = present(variations.get(variation_id))
    const same = sold.find(
      (line) =>
        line.variation_id === variation_id &&
        promotionsOf(line).some(
          ({ promotion_id, kind }) => kind === 'gift' && promotion_id === entry.promotion_id,
        ),
    )
    return {
      id: same?.id,
      parts: same?.parts,
      variation_id,
      name: same?.name ?? product_name,
      variation_name: name,
      quantity_milli: toMilli(quantity),
      price: 0,
      line_discount: 0,
      ...promotionColumns([entry]),
    }
  })
  return { bought: promoted, gifts }
}
