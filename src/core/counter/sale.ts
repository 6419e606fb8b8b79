import { sum } from '@shared/arithmetic'
import { present } from '@shared/collections'
import { fieldRefusal } from '@shared/failure'
import { MAX_AMOUNT } from '@shared/money'
import { lineTotal, ownDiscount } from '@shared/order-totals'
import { PAYMENT_METHODS } from '@shared/payment-methods'
import { GrantedList } from '@shared/promotions/granted'
import { toMilli } from '@shared/quantity'
import { z } from 'zod'
import { requireVariations } from '../catalog/store'
import { Amount, Code, Id, Quantity, says, TaxRate, text } from '../engine/fields'
import type { LineDraft } from '../orders/record'
import { ChosenList, PricedBy } from '../price-lists/chosen'
import { withGranted } from '../promotions/lines'
import type { Db } from '../tables'

export const MAX_LINES = 2000

export const Tenders = z
  .array(z.strictObject({ method: z.enum(PAYMENT_METHODS), amount: Amount.positive() }))
  .max(50)

/** What a sale is, before it is paid. It carries its own prices, promotions and tax, so nothing ever reprices it. */
export const Sale = z.strictObject({
  /** Made at the first scan. It becomes the order's id. */
  id: Id,
  warehouse_id: Id.optional(),
  price_list_id: ChosenList.optional(),
  bill_full_name: text(250).default(''),
  bill_phone_number: Code.default(''),
  items: z
    .array(
      z.strictObject({
        variation_id: Id,
        quantity: Quantity,
        price: Amount,
        price_list: PricedBy,
        line_discount: Amount.default(0),
        tax_rate: TaxRate.default(0),
        is_upsale: z.boolean().optional(),
      }),
    )
    .min(1, says('orders.errors.noItems'))
    .max(MAX_LINES),
  /** What its promotions gave, gifts too. */
  promotions: GrantedList.optional(),
  order_discount: Amount.default(0),
  tax_included: z.boolean().default(false),
})

export type Sale = z.output<typeof Sale>

export async function saleLines(
  db: Db,
  { id, items, promotions = [], order_discount }: Sale,
): Promise<(LineDraft & { variation_name: string })[]> {
  const variations = await requireVariations(
    db,
    items.map((item) => item.variation_id),
  )
  const lines = items.map(({ quantity, is_upsale = false, ...item }) => {
    const { product_name, name } = present(variations.get(item.variation_id))
    return {
      ...item,
      name: product_name,
      variation_name: name,
      quantity_milli: toMilli(quantity),
      is_upsale: Number(is_upsale),
    }
  })
  if (sum(lines, lineTotal) > MAX_AMOUNT) throw fieldRefusal('items', 'orders.errors.lineTooLarge')
  const overDiscounted = lines.findIndex((line) => line.line_discount > lineTotal(line))
  if (overDiscounted >= 0) {
    throw fieldRefusal(`items.${overDiscounted}.line_discount`, 'orders.errors.discountTooLarge')
  }
  const { bought, gifts } = await withGranted(db, lines, promotions, { orderId: id })
  if (order_discount > sum(bought, (line) => lineTotal(line) - ownDiscount(line))) {
    throw fieldRefusal('order_discount', 'orders.errors.discountTooLarge')
  }
  return [...bought, ...gifts]
}
