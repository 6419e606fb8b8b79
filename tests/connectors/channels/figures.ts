import { requireOrder } from '@core/orders/store'
import { accountOf } from '@core/returns/account'

export const linesOf = (order) => order.items.map(({ quantity, price }) => [quantity, price])

export async function moneyOn(shop, { id }) {
  const entries = await shop.db
    .selectFrom('money_entries')
    .selectAll()
    .where('document_id', '=', id)
    .orderBy('id')
    .execute()
  return entries.map(({ kind, amount }) => [kind, amount])
}

export const refundDue = async (shop, { id }) =>
  (await accountOf(shop.db, (await requireOrder(shop.db, id)).order)).balance

export async function returnsOf(shop, { id }) {
  const rows = await shop.db
    .selectFrom('returns')
    .innerJoin('return_items', 'return_items.return_id', 'returns.id')
    .select(['quantity_milli', 'return_items.total', 'return_items.discount'])
    .where('order_id', '=', id)
    .execute()
  return rows.map(({ quantity_milli, total, discount }) => [quantity_milli / 1000, total - discount])
}
