import { present, unique } from '@shared/collections'
import { formatDay } from '@shared/dates'
import { fieldRefusal, refusal } from '@shared/failure'
import {
  InvoiceStatus,
  invoiceLabel,
  isInForce,
  MAX_INVOICE_NUMBER,
  MAX_INVOICES_AT_ONCE,
  OWN_PROVIDER,
  STATUS_WHEN_ISSUED,
} from '@shared/invoices'
import { Can } from '@shared/permissions'
import { z } from 'zod'
import type { CommandContext } from '../engine/context'
import { command } from '../engine/entries'
import { Code, Day, Id } from '../engine/fields'
import { forKeys, insertRows } from '../engine/rows'
import { assertPeriodOpen } from '../money/period'
import type { Db } from '../tables'
import { checkBuyer } from './buyer'
import { bookingsFor, contentOf, entryIdsOf } from './content'
import { assertChangeable, assertNoDraft, inSeries, ManyIds, Reason, saleOf } from './drafting'
import { comesToNothing, readSales, type Sale } from './sales'
import { sendIfConnected, takeOver } from './sendings'
import { InvoiceNumber, type InvoiceSettings, requireInvoiceSettings } from './settings'
import { findInvoice, lastNumber, type Outcome, outcomeOf, requireInvoice, saveInvoice } from './store'
import type { Invoice } from './tables'

async function freeEntries(tx: Db, invoiceId: string): Promise<void> {
  await tx.deleteFrom('invoiced_entries').where('invoice_id', '=', invoiceId).execute()
}

/** Puts an invoice that has its number in force, whoever gave the number. */
async function issue(
  tx: Db,
  context: CommandContext,
  invoice: Invoice,
  action: 'approved' | 'recorded',
): Promise<void> {
  if (invoice.origin_id) {
    const origin = await requireInvoice(tx, invoice.origin_id)
    const isReplaced = invoice.kind === 'replacement'
    if (isReplaced) await freeEntries(tx, origin.id)
    const status = isReplaced ? InvoiceStatus.Replaced : InvoiceStatus.Adjusted
    await saveInvoice(tx, context, { ...origin, status })
  }
  await saveInvoice(tx, context, { ...invoice, status: STATUS_WHEN_ISSUED[invoice.kind] }, action)
  const entries = await forKeys(JSON.parse(invoice.entry_ids) as string[], (some) =>
    tx.selectFrom('sale_entries').select(['id', 'document_id']).where('id', 'in', some).orderBy('id'),
  )
  await insertRows(
    tx,
    'invoiced_entries',
    entries.map((entry) => ({ ...entry, invoice_id: invoice.id, order_id: invoice.order_id })),
  )
}

async function assertOriginChangeable(db: Db, { kind, origin_id }: Invoice): Promise<void> {
  if (kind === 'replacement') await assertChangeable(db, await requireInvoice(db, present(origin_id)))
}

/** Nobody approves figures that they have not seen: a draft that its order has left behind is renewed, and waits. */
async function assertCurrent(tx: Db, context: CommandContext, invoice: Invoice, sale: Sale): Promise<void> {
  const bookings = bookingsFor(invoice.kind, sale)
  const changesOnlyWords = invoice.kind === 'adjustment' && invoice.lines === '[]'
  if (comesToNothing(bookings) && !changesOnlyWords) throw refusal('invoices.errors.nothingLeft')
  if (entryIdsOf(bookings) === invoice.entry_ids) return
  await saveInvoice(tx, context, { ...invoice, ...(await contentOf(tx, context.shop, bookings)) })
  throw refusal('invoices.errors.renewed')
}

async function approveOne(
  tx: Db,
  context: CommandContext,
  settings: InvoiceSettings,
  draft: Invoice,
  sale: Sale,
): Promise<Invoice> {
  if (draft.status !== InvoiceStatus.NotIssued) throw refusal('invoices.errors.notADraft')
  await assertCurrent(tx, context, draft, sale)
  await assertOriginChangeable(tx, draft)
  checkBuyer(draft, context.shop)
  const series = present(settings.series.find(({ code }) => code === draft.series))
  const approved = { ...draft, ...inSeries(series), seller: JSON.stringify(settings.seller) }
  if (series.provider !== OWN_PROVIDER) {
    const waiting = { ...approved, status: InvoiceStatus.Waiting }
    await saveInvoice(tx, context, waiting, 'approved')
    await sendIfConnected(tx, context, waiting)
    return waiting
  }
  await assertPeriodOpen(tx, context.businessDate)
  const number = ((await lastNumber(tx, series.code)) ?? series.first_number - 1) + 1
  if (number > MAX_INVOICE_NUMBER) throw refusal('invoices.errors.seriesFull', { code: series.code })
  const numbered = { ...approved, number, business_date: context.businessDate }
  await issue(tx, context, numbered, 'approved')
  return { ...numbered, status: STATUS_WHEN_ISSUED[draft.kind] }
}

/** Sampan's own invoices take their numbers in the order given. A provider's wait for theirs. */
const approve = command({
  name: 'invoices.approve',
  kind: 'online',
  needs: Can.ApproveInvoices,
  input: z.strictObject({ ids: ManyIds }),
  async run(tx, { ids }, context) {
    const settings = await requireInvoiceSettings(tx)
    const drafts = new Map<string, Invoice | undefined>()
    for (const id of unique(ids)) drafts.set(id, await findInvoice(tx, id))
    // An order has one draft at most, so approving one changes no other's sale.
    const sales = await readSales(
      tx,
      [...drafts.values()].flatMap((draft) => draft?.order_id ?? []),
    )
    const outcomes: Outcome[] = []
    for (const draft of drafts.values()) {
      const subject = { order_number: draft?.order_number ?? '', invoice_id: draft?.id ?? null }
      const outcome = await outcomeOf(subject, async () => {
        if (!draft) throw refusal('invoices.errors.notFound')
        return approveOne(tx, context, settings, draft, present(sales.get(draft.order_id)))
      })
      outcomes.push(outcome)
    }
    return outcomes
  },
})

const Issued = z.strictObject({ id: Id, number: InvoiceNumber, lookup_code: Code.default('') })

export async function recordOne(
  tx: Db,
  context: CommandContext,
  { id, ...given }: z.output<typeof Issued> & { business_date: string },
  /** The field that a person typed the number in. None where the provider gave it. */
  field?: string,
): Promise<void> {
  const invoice = await requireInvoice(tx, id)
  const isWaiting = invoice.status === InvoiceStatus.Waiting
  if (invoice.provider === OWN_PROVIDER || !(isWaiting || isInForce(invoice)))
    throw refusal('invoices.errors.notWaiting')
  const numbered = { ...invoice, ...given }
  const said = (one: Invoice): string => [one.number, one.business_date, one.lookup_code].join()
  if (said(numbered) === said(invoice)) return
  if (field) await takeOver(tx, context, invoice)
  const holder = await tx
    .selectFrom('invoices')
    .select(['id', 'order_number'])
    .where('series', '=', invoice.series)
    .where('number', '=', given.number)
    .executeTakeFirst()
  if (holder && holder.id !== id) {
    const params = { invoice: invoiceLabel(numbered), order: holder.order_number }
    throw fieldRefusal(field ?? 'number', 'invoices.errors.numberTaken', params)
  }
  const origin = invoice.origin_id ? await requireInvoice(tx, invoice.origin_id) : undefined
  if (origin && given.business_date < origin.business_date)
    throw fieldRefusal('business_date', 'invoices.errors.beforeOrigin', {
      day: formatDay(origin.business_date),
    })
  if (isWaiting) {
    await assertOriginChangeable(tx, invoice)
    return issue(tx, context, numbered, 'recorded')
  }
  await assertChangeable(tx, invoice)
  await saveInvoice(
    tx,
    context,
    numbered,
    'corrected',
    `${invoiceLabel(invoice)} → ${invoiceLabel(numbered)}`,
  )
}

/** The provider has issued these, all on one day. Saying so again changes nothing, or corrects a slip. */
const record = command({
  name: 'invoices.record',
  kind: 'online',
  needs: Can.ApproveInvoices,
  input: z.strictObject({ business_date: Day, issued: z.array(Issued).min(1).max(MAX_INVOICES_AT_ONCE) }),
  async run(tx, { business_date, issued }, context) {
    if (business_date > context.businessDate) throw fieldRefusal('business_date', 'cashbook.errors.future')
    await assertPeriodOpen(tx, business_date)
    for (const [place, one] of issued.entries())
      await recordOne(tx, context, { ...one, business_date }, `issued.${place}.number`)
    return { count: issued.length }
  },
})

/** The provider has refused it, or it was never entered there. */
const sendBack = command({
  name: 'invoices.sendBack',
  kind: 'online',
  needs: Can.ApproveInvoices,
  input: z.strictObject({ id: Id, reason: Reason }),
  async run(tx, { id, reason }, context) {
    const invoice = await requireInvoice(tx, id)
    if (invoice.status !== InvoiceStatus.Waiting) throw refusal('invoices.errors.notWaiting')
    await takeOver(tx, context, invoice)
    await saveInvoice(tx, context, { ...invoice, status: InvoiceStatus.NotIssued }, 'sentBack', reason)
    return { id }
  },
})

/** It keeps its number, and what it stood for is due again. */
const cancel = command({
  name: 'invoices.cancel',
  kind: 'online',
  needs: Can.ManageInvoices,
  input: z.strictObject({ id: Id, reason: Reason }),
  async run(tx, { id, reason }, context) {
    const invoice = await requireInvoice(tx, id)
    if (!isInForce(invoice)) throw refusal('invoices.errors.notInForce')
    if (invoice.status === InvoiceStatus.Adjusted) throw refusal('invoices.errors.cancelAdjustmentsFirst')
    const sale = await saleOf(tx, invoice)
    assertNoDraft(sale)
    await assertChangeable(tx, invoice)
    if (invoice.kind === 'adjustment') {
      const adjustments = sale.invoices.filter(({ status }) => status === InvoiceStatus.Adjustment)
      if (adjustments.at(-1)?.id !== id) throw refusal('invoices.errors.cancelAdjustmentsFirst')
      const origin = await requireInvoice(tx, present(invoice.origin_id))
      const status = adjustments.length > 1 ? origin.status : STATUS_WHEN_ISSUED[origin.kind]
      await saveInvoice(tx, context, { ...origin, status })
    }
    await freeEntries(tx, id)
    await saveInvoice(tx, context, { ...invoice, status: InvoiceStatus.Cancelled }, 'cancelled', reason)
    return { id }
  },
})

export const issuingEntries = [approve, record, sendBack, cancel] as const
