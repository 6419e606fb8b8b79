import { FULFILMENT_TABS, type FulfilmentTab } from '@shared/fulfilment'
import { Can } from '@shared/permissions'
import { type RawBuilder, sql } from 'kysely'
import { z } from 'zod'
import { query } from '../engine/entries'
import { Id, page, text } from '../engine/fields'
import { holdsWords } from '../engine/word-search'
import { listAccounts, saveFees } from './accounts'
import { recordNews, recordTold, recordTrouble } from './news'
import { dismissProblem, recall, sendConfirmed, sendOrders } from './send'
import { fulfilmentsOf } from './store'

const IN_TAB: Record<FulfilmentTab, RawBuilder<boolean>> = {
  all: sql`1 = 1`,
  open: sql`is_open = 1`,
  trouble: sql`problem <> ''`,
}

const fulfilmentPage = query({
  name: 'fulfilment.page',
  needs: Can.ManageOrders,
  reads: ['fulfilments', 'orders'],
  input: z.strictObject({
    tab: z.enum(FULFILMENT_TABS).default('all'),
    connection_id: Id.optional(),
    search: text(200).default(''),
    ...page,
  }),
  async run(db, { tab, connection_id, search, offset, limit }) {
    let found = db.selectFrom('fulfilments').where(holdsWords(search))
    if (connection_id) found = found.where('connection_id', '=', connection_id)
    const counts = { all: 0, open: 0, trouble: 0 }
    for (const name of FULFILMENT_TABS) {
      const counted = found.where(IN_TAB[name]).select(({ fn }) => fn.countAll<number>().as('count'))
      counts[name] = Number((await counted.executeTakeFirstOrThrow()).count)
    }
    const shown = found.where(IN_TAB[tab])
    const fees = await shown
      .select(sql<number | null>`sum(coalesce(fee, expected_fee))`.as('sum'))
      .where('state', 'not in', ['failed', 'refused', 'canceled'])
      .executeTakeFirstOrThrow()
    const rows = await db
      .selectFrom(
        shown.selectAll().orderBy('at', 'desc').orderBy('id', 'desc').limit(limit).offset(offset).as('sent'),
      )
      .innerJoin('orders', 'orders.id', 'sent.order_id')
      .selectAll('sent')
      .select(['display_id', 'bill_full_name', 'cod'])
      .orderBy('sent.at', 'desc')
      .orderBy('sent.id', 'desc')
      .execute()
    return { rows, total: counts[tab], counts, fees: Number(fees.sum ?? 0) }
  },
})

const ofOrder = query({
  name: 'fulfilment.ofOrder',
  needs: Can.ManageOrders,
  reads: ['fulfilments'],
  input: z.strictObject({ order_id: Id }),
  run: (db, { order_id }) => fulfilmentsOf(db, order_id),
})

export const fulfilmentEntries = [
  fulfilmentPage,
  ofOrder,
  listAccounts,
  saveFees,
  sendOrders,
  sendConfirmed,
  recall,
  dismissProblem,
  recordNews,
  recordTold,
  recordTrouble,
] as const
