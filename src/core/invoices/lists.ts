import { byId, present } from '@shared/collections'
import { InvoiceCan, InvoiceStatus, isUnnumbered, STATUSES_IN_FORCE } from '@shared/invoices'
import { createTranslator } from '@shared/translator'
import { sql } from 'kysely'
import { z } from 'zod'
import { query } from '../engine/entries'
import { Day, Id, NoInput, page, text } from '../engine/fields'
import { forKeys } from '../engine/rows'
import { holdsWords } from '../engine/word-search'
import { findByReference } from '../orders/store'
import type { Db } from '../tables'
import { toPaper } from './describe'
import { dueOf, mainInvoice } from './dues'
import { readSales } from './sales'
import { sendingView } from './sendings'
import { readInvoiceSettings } from './settings'
import { findInvoice, lastNumber } from './store'
import { DueStage, type InvoiceEvent } from './tables'

const LISTED = [
  ...['id', 'order_id', 'order_number', 'kind', 'status', 'provider', 'series', 'number'],
  ...['business_date', 'lookup_code', 'revenue', 'vat'],
  ...['buyer_name', 'buyer_company', 'buyer_tax_code', 'buyer_address', 'buyer_email'],
] as const

const COUNT = sql<number>`count(*)`.as('total')

async function dueStage(db: Db): Promise<number> {
  return (await readInvoiceSettings(db))?.due_at === 'pickup' ? DueStage.PickedUp : DueStage.Delivered
}

/** Orders that lack an invoice or an adjustment, oldest first. */
const due = query({
  name: 'invoices.due',
  needs: InvoiceCan.View,
  reads: ['invoice_dues', 'invoice_settings'],
  input: z.strictObject({
    kind: z.enum(['original', 'adjustment']).default('original'),
    /** An order's number, outside id or tracking code. */
    search: text(200).default(''),
    from: Day.optional(),
    to: Day.optional(),
    ...page,
  }),
  async run(db, { kind, search, from = '', to = '9', offset, limit }) {
    const named = search ? (await findByReference(db, search)).map(({ id }) => id) : undefined
    const matching = db
      .selectFrom('invoice_dues')
      .where('kind', '=', kind)
      .where('stage', '>=', await dueStage(db))
      .where((row) => (named ? row('id', 'in', ['', ...named]) : row.between('since', from, to)))
    const totals = await matching
      .select([COUNT, sql<number>`cast(coalesce(sum(total), 0) as bigint)`.as('amount')])
      .executeTakeFirstOrThrow()
    const window = matching.select(['id', 'since', 'total']).orderBy('since').orderBy('id')
    const dues = await window.limit(limit).offset(offset).execute()
    const ids = dues.map(({ id }) => id)
    const orders = byId(
      await forKeys(ids, (some) =>
        db
          .selectFrom('orders')
          .select(['id', 'display_id', 'custom_id', 'source', 'status', 'bill_full_name'])
          .where('id', 'in', some),
      ),
    )
    const invoices = Map.groupBy(
      await forKeys(ids, (some) => db.selectFrom('invoices').selectAll().where('order_id', 'in', some)),
      (invoice) => invoice.order_id,
    )
    const rows = dues.map((one) => {
      const main = mainInvoice({ invoices: invoices.get(one.id) ?? [] })
      const invoice = main ? { id: main.id, series: main.series, number: main.number } : null
      return { ...present(orders.get(one.id)), ...one, invoice }
    })
    return { ...totals, rows }
  },
})

/** Without a status, all that have a number, newest first. Those that have none are listed oldest first. */
const list = query({
  name: 'invoices.page',
  needs: InvoiceCan.View,
  reads: ['invoices', 'invoice_sendings'],
  input: z.strictObject({
    status: z.enum(InvoiceStatus).optional(),
    /** Words of the invoice. An order's number, outside id or tracking code is found whatever the days. */
    search: text(200).default(''),
    from: Day.optional(),
    to: Day.optional(),
    ...page,
  }),
  async run(db, { status, search, from = '', to = '9', offset, limit }, reader) {
    const areDrafts = status !== undefined && isUnnumbered({ status })
    const named = search ? (await findByReference(db, search)).map(({ id }) => id) : []
    let matching = db.selectFrom('invoices').where('number', areDrafts ? 'is' : 'is not', null)
    if (status !== undefined) matching = matching.where('status', '=', status)
    if (named.length > 0) matching = matching.where('order_id', 'in', named)
    else {
      matching = matching
        .where((row) => row.between('business_date', from, to))
        .where(holdsWords(search, reader))
    }
    const counts = sql`number is null or status in (${sql.join(STATUSES_IN_FORCE.map((one) => sql.lit(one)))})`
    const sums = (['revenue', 'vat'] as const).map((column) =>
      sql<number>`cast(coalesce(sum(case when ${counts} then ${sql.ref(column)} end), 0) as bigint)`.as(
        column,
      ),
    )
    const totals = await matching.select([COUNT, ...sums]).executeTakeFirstOrThrow()
    const ordered = areDrafts
      ? matching.orderBy('id')
      : matching.orderBy('business_date', 'desc').orderBy('series', 'desc').orderBy('number', 'desc')
    const ids = (await ordered.select('id').limit(limit).offset(offset).execute()).map(({ id }) => id)
    const rows = byId(
      await forKeys(ids, (some) => db.selectFrom('invoices').select(LISTED).where('id', 'in', some)),
    )
    const sendings = byId(
      await forKeys(ids, (some) =>
        db.selectFrom('invoice_sendings').select(['id', 'state']).where('id', 'in', some),
      ),
    )
    return {
      ...totals,
      rows: ids.map((id) => ({ ...present(rows.get(id)), sending_state: sendings.get(id)?.state ?? null })),
    }
  },
})

const counts = query({
  name: 'invoices.counts',
  needs: InvoiceCan.View,
  reads: ['invoices', 'invoice_dues', 'invoice_settings'],
  input: NoInput,
  async run(db) {
    const dues = await db
      .selectFrom('invoice_dues')
      .select(['kind', COUNT])
      .where('stage', '>=', await dueStage(db))
      .groupBy('kind')
      .execute()
    const unnumbered = await db
      .selectFrom('invoices')
      .select(['status', COUNT])
      .where('number', 'is', null)
      .groupBy('status')
      .execute()
    return {
      original: dues.find(({ kind }) => kind === 'original')?.total ?? 0,
      adjustment: dues.find(({ kind }) => kind === 'adjustment')?.total ?? 0,
      drafts: unnumbered.find(({ status }) => status === InvoiceStatus.NotIssued)?.total ?? 0,
      waiting: unnumbered.find(({ status }) => status === InvoiceStatus.Waiting)?.total ?? 0,
    }
  },
})

const ofOrder = query({
  name: 'invoices.ofOrder',
  needs: InvoiceCan.View,
  reads: ['invoices', 'sale_entries', 'invoice_settings'],
  input: z.strictObject({ order_id: Id }),
  async run(db, { order_id }) {
    const sale = (await readInvoiceSettings(db)) && (await readSales(db, [order_id])).get(order_id)
    const all = db.selectFrom('invoices').select(LISTED).where('order_id', '=', order_id).orderBy('id')
    // An order from before the first day can still be invoiced when its buyer asks.
    return { invoices: await all.execute(), lacks: (sale && dueOf(sale, '')) ?? null }
  },
})

/** Null for a draft that has been discarded. */
const get = query({
  name: 'invoices.get',
  needs: InvoiceCan.View,
  reads: ['invoices', 'invoice_sendings', 'connections'],
  input: z.strictObject({ id: Id }),
  async run(db, { id }, { shop }) {
    const invoice = await findInvoice(db, id)
    if (!invoice) return null
    const origin = invoice.origin_id ? await findInvoice(db, invoice.origin_id) : undefined
    return {
      ...toPaper(invoice, origin, createTranslator(shop.language, shop).t),
      history: JSON.parse(invoice.history) as InvoiceEvent[],
      ...(await sendingView(db, shop, invoice)),
    }
  },
})

const nextNumber = query({
  name: 'invoices.nextNumber',
  needs: InvoiceCan.View,
  reads: ['invoices'],
  input: z.strictObject({ series: text(100) }),
  run: async (db, { series }) => ((await lastNumber(db, series)) ?? 0) + 1,
})

export const listEntries = [due, list, counts, ofOrder, get, nextNumber] as const
