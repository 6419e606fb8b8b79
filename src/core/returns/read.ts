import { sum } from '@shared/arithmetic'
import { byId, present } from '@shared/collections'
import { amountOwed } from '@shared/order-totals'
import { Can } from '@shared/permissions'
import { fromMilli } from '@shared/quantity'
import { z } from 'zod'
import { query } from '../engine/entries'
import { Id } from '../engine/fields'
import { forKeys } from '../engine/rows'
import { requireOrder } from '../orders/store'
import type { Db } from '../tables'
import { accountOf, debtOn, isParcel, refundDueOn } from './account'
import { returnedLines } from './create'
import { displayStatusesOf } from './display'
import { parcelLines } from './parcel'
import { withReturnItems } from './store'
import { countsOf, type PieceCount, viewDocuments, viewParcels } from './views'

export interface LineView extends PieceCount {
  id: string
  name: string
  variation_name: string
  value: number
}

interface Line {
  id: string
  variation_id: string
  name: string
  total: number
  discount: number
  tax: number
}

async function viewLines<One extends Line, Counts extends PieceCount>(
  db: Db,
  lines: readonly One[],
  count: (line: One) => Counts,
): Promise<(LineView & Counts)[]> {
  const variations = byId(
    await forKeys(
      lines.map((line) => line.variation_id),
      (ids) => db.selectFrom('variations').select(['id', 'name']).where('id', 'in', ids),
    ),
  )
  return lines.map((line) => ({
    id: line.id,
    name: line.name,
    variation_name: variations.get(line.variation_id)?.name ?? '',
    value: line.total - line.discount + line.tax,
    ...count(line),
  }))
}

/** Null if the id is not a return document's. */
export const returnDetail = query({
  name: 'returns.detail',
  needs: Can.ManageOrders,
  reads: ['returns', 'orders'],
  input: z.strictObject({ return_id: Id }),
  async run(db, { return_id }) {
    const [found] = await withReturnItems(
      db,
      await db.selectFrom('returns').selectAll().where('id', '=', return_id).execute(),
    )
    if (!found) return null
    const { document, items } = found
    const row = present((await viewDocuments(db, [document]))[0])
    const exchange = row.exchange && (await requireOrder(db, row.exchange.id)).order
    const paidOut = Math.max(0, -(exchange?.prepaid ?? 0))
    const leftOver = exchange ? Math.max(0, -amountOwed(exchange)) : 0
    return {
      ...row,
      note: document.note,
      points_credit: document.points_credit,
      /** The credit that paid for an exchange's new goods. */
      spent: Math.max(0, (exchange?.exchange_payment ?? 0) - paidOut - leftOver),
      refunded: document.refunded + paidOut,
      lines: await viewLines(db, items, (item) => countsOf(document, item)),
    }
  },
})

/** An order's returns, what of it may still come back, and where its money stands. */
export const returnsOfOrder = query({
  name: 'returns.ofOrder',
  needs: Can.ManageOrders,
  reads: ['returns', 'orders'],
  input: z.strictObject({ order_id: Id }),
  async run(db, { order_id }) {
    const found = await requireOrder(db, order_id)
    const { order } = found
    const account = await accountOf(db, order)
    const returned = await returnedLines(db, order_id)
    const paidBy = await db
      .selectFrom('returns')
      .selectAll()
      .where('id', '=', order.exchange_return_id ?? '')
      .execute()
    const lines = await viewLines(db, await parcelLines(db, found), (line) => ({
      quantity: fromMilli(line.quantity_milli),
      received: fromMilli(line.received_milli),
      damaged: fromMilli(line.damaged_milli),
      missing: 0,
      returnable: fromMilli(
        line.quantity_milli -
          sum(returned, (item) => (item.order_item_id === line.id ? item.quantity_milli : 0)),
      ),
    }))
    return {
      display: (await displayStatusesOf(db, [order])).get(order_id) ?? null,
      parcel: isParcel(order.status) ? present((await viewParcels(db, [order]))[0]) : null,
      /** The return that paid for it, if it is an exchange, and then its own. */
      documents: await viewDocuments(db, [...paidBy, ...account.documents]),
      lines,
      refund_due: refundDueOn(order, account),
      refundable: Math.max(0, account.held),
      debt: debtOn(order, account),
    }
  },
})
