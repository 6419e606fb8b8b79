import { sum } from '@shared/arithmetic'
import { Can } from '@shared/permissions'
import { fromMilli } from '@shared/quantity'
import { isInWarrantyTab, WARRANTY_TABS, WarrantyStatus } from '@shared/warranties'
import type { SelectQueryBuilder } from 'kysely'
import { z } from 'zod'
import { query } from '../engine/entries'
import { Id, page, text } from '../engine/fields'
import { forKeys } from '../engine/rows'
import { holdsWords } from '../engine/word-search'
import { requireOrder } from '../orders/store'
import type { Db, Tables } from '../tables'
import { warrantableLines } from './lines'
import type { Warranty } from './tables'

export interface WarrantyRow extends Omit<Warranty, 'quantity_milli' | 'search_text'> {
  quantity: number
  order_number: string
  bill_full_name: string
  bill_phone_number: string
}

async function rowsOf(
  db: Db,
  chosen: SelectQueryBuilder<Tables, 'warranties', unknown>,
): Promise<WarrantyRow[]> {
  const warranties = await chosen.selectAll().orderBy('inserted_at', 'desc').orderBy('id', 'desc').execute()
  const orders = await forKeys(
    warranties.map(({ order_id }) => order_id),
    (ids) =>
      db
        .selectFrom('orders')
        .select(['id', 'display_id as order_number', 'bill_full_name', 'bill_phone_number'])
        .where('id', 'in', ids),
  )
  const buyers = new Map(orders.map(({ id, ...buyer }) => [id, buyer]))
  return warranties.flatMap(({ quantity_milli, search_text: _searchText, ...warranty }) => {
    const buyer = buyers.get(warranty.order_id)
    return buyer ? { ...warranty, ...buyer, quantity: fromMilli(quantity_milli) } : []
  })
}

export const warrantiesPage = query({
  name: 'warranties.page',
  needs: Can.ManageOrders,
  reads: ['warranties', 'orders'],
  input: z.strictObject({
    tab: z.literal(WARRANTY_TABS).default('all'),
    search: text(200).default(''),
    ...page,
  }),
  async run(db, { tab, search, offset, limit }) {
    const found = db.selectFrom('warranties').where(holdsWords(search))
    const counts = await found
      .select(({ fn }) => ['status', fn.countAll<number>().as('count')])
      .groupBy('status')
      .execute()
    const statuses = Object.values(WarrantyStatus).filter((status) => isInWarrantyTab(tab, status))
    return {
      rows: await rowsOf(db, found.where('status', 'in', statuses).limit(limit).offset(offset)),
      total: sum(counts, (one) => (statuses.includes(one.status) ? one.count : 0)),
      counts,
    }
  },
})

export const warrantyDetail = query({
  name: 'warranties.detail',
  needs: Can.ManageOrders,
  reads: ['warranties', 'warranty_steps', 'orders'],
  input: z.strictObject({ warranty_id: Id }),
  async run(db, { warranty_id }) {
    const [row] = await rowsOf(db, db.selectFrom('warranties').where('id', '=', warranty_id))
    const steps = await db
      .selectFrom('warranty_steps as step')
      .leftJoin('users', 'users.id', 'step.user_id')
      .select(['step.id', 'step.status', 'step.note', 'step.at', 'users.name as user_name'])
      .where('step.warranty_id', '=', warranty_id)
      .orderBy('step.at', 'desc')
      .orderBy('step.id', 'desc')
      .execute()
    return row ? { ...row, steps } : null
  },
})

export const warrantiesOfOrder = query({
  name: 'warranties.ofOrder',
  needs: Can.ManageOrders,
  reads: ['warranties', 'orders', 'order_items', 'returns'],
  input: z.strictObject({ order_id: Id }),
  async run(db, { order_id }) {
    const { order } = await requireOrder(db, order_id)
    const lines = await warrantableLines(db, order)
    return {
      rows: await rowsOf(db, db.selectFrom('warranties').where('order_id', '=', order_id)),
      lines: lines
        .filter(({ held_milli }) => held_milli > 0)
        .map(({ held_milli, ...line }) => ({ ...line, held: fromMilli(held_milli) })),
    }
  },
})
