import { LINK_STANDINGS, linkStanding } from '@shared/payments/links'
import { Can } from '@shared/permissions'
import { type SqlBool, sql } from 'kysely'
import { z } from 'zod'
import { query } from '../engine/entries'
import { Code, Id, page } from '../engine/fields'
import { forKeys } from '../engine/rows'
import { accountOf, refundDueOn } from '../returns/account'
import { linkCommands } from './links'
import { refundable, refundCommands } from './refunds'
import { orderOf } from './store'

const ofOrder = query({
  name: 'paymentLinks.ofOrder',
  needs: Can.ManageOrders,
  reads: ['payment_links', 'payment_refunds', 'money_entries', 'orders', 'connections'],
  input: z.strictObject({ order_id: Id }),
  async run(db, { order_id }, { now }) {
    const merged = await db.selectFrom('orders').select('id').where('merged_into_id', '=', order_id).execute()
    const links = await forKeys([order_id, ...merged.map(({ id }) => id)], (ids) =>
      db
        .selectFrom('payment_links as link')
        .leftJoin('connections', 'connections.id', 'link.connection_id')
        .selectAll('link')
        .select('connections.name as connection_name')
        .where('order_id', 'in', ids)
        .where('url', '!=', '')
        .orderBy('link.id', 'desc'),
    )
    const refunds = await forKeys(
      links.map(({ id }) => id),
      (ids) => db.selectFrom('payment_refunds').selectAll().where('link_id', 'in', ids).orderBy('id'),
    )
    const order = links.length > 0 ? await orderOf(db, { order_id }) : undefined
    const due_back = order ? refundDueOn(order, await accountOf(db, order)) : 0
    const views = []
    for (const link of links) {
      views.push({
        ...link,
        standing: linkStanding(link, now),
        refundable: await refundable(db, link),
        due_back,
        refunds: refunds.filter(({ link_id }) => link_id === link.id),
      })
    }
    return views
  },
})

/** `linkStanding`, for a filter. */
function standingAt(now: number): ReturnType<typeof sql<string>> {
  return sql<string>`case
    when state = 'paid' and refunded >= paid then 'refunded'
    when state = 'paid' and is_posted = 0 then 'unclaimed'
    when state = 'paid' then 'paid'
    when state = 'closed' or expires_at <= ${now} then 'closed'
    when state = 'withdrawn' then 'withdrawn'
    else 'open' end`
}

const list = query({
  name: 'paymentLinks.list',
  needs: Can.ManageOrders,
  reads: ['payment_links', 'payment_refunds'],
  input: z.strictObject({
    id: Id.optional(),
    standing: z.enum(LINK_STANDINGS).optional(),
    search: Code.default(''),
    ...page,
  }),
  async run(db, { id, standing, search, offset, limit }, { now }) {
    let chosen = db
      .selectFrom('payment_links')
      .where('url', '!=', '')
      // An order that is out of the user's sight hides its links too.
      .where(
        sql<SqlBool>`((is_at_counter = 1 and is_posted = 0) or exists (select 1 from ${sql.table('orders')} where orders.id = order_id))`,
      )
    if (id) chosen = chosen.where('id', '=', id)
    if (standing) chosen = chosen.where(standingAt(now), '=', standing)
    if (search) {
      const sought = search.toUpperCase().replace(/[%_\\]/g, '')
      chosen = chosen.where(
        sql<SqlBool>`upper(order_number || ' ' || code || ' ' || replace(transaction_code, '_', '')) like ${`%${sought}%`}`,
      )
    }
    const { total } = await chosen.select(db.fn.countAll<number>().as('total')).executeTakeFirstOrThrow()
    const rows = await chosen.selectAll().orderBy('id', 'desc').offset(offset).limit(limit).execute()
    return { total, rows: rows.map((row) => ({ ...row, standing: linkStanding(row, now) })) }
  },
})

export const paymentLinkEntries = [...linkCommands, ...refundCommands, ofOrder, list]
