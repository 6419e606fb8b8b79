import { present, unique } from '@shared/collections'
import { formatDay } from '@shared/dates'
import { fieldRefusal, refusal } from '@shared/failure'
import {
  buyerOf,
  InvoiceCan,
  type InvoiceKind,
  InvoiceStatus,
  invoiceLabel,
  isUnnumbered,
  MAX_INVOICES_AT_ONCE,
  OWN_PROVIDER,
} from '@shared/invoices'
import { LOCALES } from '@shared/locales'
import { Can } from '@shared/permissions'
import { z } from 'zod'
import type { CommandContext } from '../engine/context'
import { command } from '../engine/entries'
import { Code, Id, text } from '../engine/fields'
import { closedThrough } from '../money/period'
import type { Db } from '../tables'
import { checkBuyer, suggestBuyer } from './buyer'
import { bookingsFor, contentOf } from './content'
import { mainInvoice } from './dues'
import { comesToNothing, readSales, type Sale, uninvoiced } from './sales'
import { type InvoiceSettings, requireInvoiceSettings, type Series } from './settings'
import { type Outcome, outcomeOf, requireInvoice, saveInvoice } from './store'
import type { Invoice } from './tables'

export const Reason = text(500).min(1)
export const ManyIds = z.array(Id).min(1).max(MAX_INVOICES_AT_ONCE)

export async function saleOf(db: Db, { order_id }: Invoice): Promise<Sale> {
  return present((await readSales(db, [order_id])).get(order_id))
}

/** An invoice of a closed period stays in that period's totals. It can only be adjusted, on an open day. */
export async function assertChangeable(db: Db, invoice: Invoice): Promise<void> {
  const closed = await closedThrough(db)
  if (closed !== null && invoice.business_date <= closed)
    throw refusal('invoices.errors.closed', { invoice: invoiceLabel(invoice), day: formatDay(closed) })
}

export function assertNoDraft(sale: Sale): void {
  if (sale.invoices.some(isUnnumbered)) throw refusal('invoices.errors.hasDraft')
}

export function inSeries(series: Series): Pick<Invoice, 'series' | 'provider' | 'signature_type'> {
  const { code, provider, signature_type } = series
  return { series: code, provider, signature_type: provider === OWN_PROVIDER ? null : signature_type }
}

/** A sale stays with the provider that first invoiced it. */
function seriesFor({ series }: InvoiceSettings, origin: Invoice | undefined): Series {
  return present(series.find(({ provider }) => !origin || provider === origin.provider))
}

async function draft(
  tx: Db,
  context: CommandContext,
  settings: InvoiceSettings,
  sale: Sale,
  { kind, reason }: { kind: InvoiceKind; reason: string },
): Promise<Invoice> {
  const origin = mainInvoice(sale)
  const invoice: Invoice = {
    ...{ id: context.newId(), kind, reason, origin_id: origin?.id ?? null },
    ...{ order_id: sale.order.id, order_number: sale.order.display_id, customer_id: sale.order.customer_id },
    ...{ status: InvoiceStatus.NotIssued, number: null, lookup_code: '', note: '' },
    ...{ history: '[]', search_text: '', revision: 0 },
    ...inSeries(seriesFor(settings, origin)),
    ...(origin ? buyerOf(latestWord(sale, origin)) : await suggestBuyer(tx, sale.order)),
    ...(await contentOf(tx, context.shop, bookingsFor(kind, sale))),
    business_date: context.businessDate,
    seller: JSON.stringify(settings.seller),
  }
  await saveInvoice(tx, context, invoice, 'created')
  return invoice
}

/** An adjustment may have corrected the buyer. */
function latestWord({ invoices }: Sale, origin: Invoice): Invoice {
  return invoices.findLast(({ status }) => status === InvoiceStatus.Adjustment) ?? origin
}

function whatIsDue(sale: Sale, { shop }: CommandContext): { kind: InvoiceKind; reason: string } {
  assertNoDraft(sale)
  const origin = mainInvoice(sale)
  const bookings = uninvoiced(sale)
  if (comesToNothing(bookings)) {
    if (origin) throw refusal('invoices.errors.invoiced', { invoice: invoiceLabel(origin) })
    throw refusal(bookings.length > 0 ? 'invoices.errors.nothingKept' : 'invoices.errors.notBooked')
  }
  if (!origin) return { kind: 'original', reason: '' }
  const { returned, changed } = LOCALES[shop.language].invoices.reasons
  const cameBack = bookings.some(({ entry }) => entry.side === 'return' && entry.total_price < 0)
  return { kind: 'adjustment', reason: cameBack ? returned : changed }
}

/** Drafts what each order lacks: its invoice, or an adjustment of the one that it has. */
const create = command({
  name: 'invoices.create',
  kind: 'online',
  needs: Can.CreateInvoices,
  input: z.strictObject({ order_ids: ManyIds }),
  async run(tx, { order_ids }, context) {
    const settings = await requireInvoiceSettings(tx)
    const sales = await readSales(tx, order_ids)
    const outcomes: Outcome[] = []
    for (const id of unique(order_ids)) {
      const sale = sales.get(id)
      const subject = { order_number: sale?.order.display_id ?? '', invoice_id: null }
      const outcome = await outcomeOf(subject, async () => {
        if (!sale) throw refusal('orders.errors.notFound', { order: id })
        return draft(tx, context, settings, sale, whatIsDue(sale, context))
      })
      outcomes.push(outcome)
    }
    return outcomes
  },
})

/** Drafts a replacement, or an adjustment, which may change only the buyer's details. */
const amend = command({
  name: 'invoices.amend',
  kind: 'online',
  needs: Can.CreateInvoices,
  input: z.strictObject({ id: Id, kind: z.enum(['replacement', 'adjustment']), reason: Reason }),
  async run(tx, { id, kind, reason }, context) {
    const origin = await requireInvoice(tx, id)
    const sale = await saleOf(tx, origin)
    if (mainInvoice(sale)?.id !== id) throw refusal('invoices.errors.notInForce')
    assertNoDraft(sale)
    if (kind === 'replacement') {
      if (origin.status === InvoiceStatus.Adjusted) throw refusal('invoices.errors.adjusted')
      if (comesToNothing(sale.bookings)) throw refusal('invoices.errors.nothingKept')
      await assertChangeable(tx, origin)
    }
    const settings = await requireInvoiceSettings(tx)
    return { id: (await draft(tx, context, settings, sale, { kind, reason })).id }
  },
})

async function requireDraft(db: Db, id: string): Promise<Invoice> {
  const invoice = await requireInvoice(db, id)
  if (invoice.status !== InvoiceStatus.NotIssued) throw refusal('invoices.errors.notADraft')
  return invoice
}

const edit = command({
  name: 'invoices.edit',
  kind: 'online',
  needs: InvoiceCan.Edit,
  input: z.strictObject({
    id: Id,
    revision: z.int(),
    series: Code,
    buyer_name: text(500),
    buyer_company: text(500),
    buyer_tax_code: Code,
    buyer_address: text(1000),
    buyer_email: text(500),
    note: text(1000),
  }),
  async run(tx, { id, revision, series: code, ...words }, context) {
    const invoice = await requireDraft(tx, id)
    if (invoice.revision !== revision) throw refusal('errors.changedMeanwhile')
    checkBuyer(words, context.shop)
    const series = (await requireInvoiceSettings(tx)).series.find((one) => one.code === code)
    if (!series) throw fieldRefusal('series', 'errors.invalid')
    if (invoice.origin_id && (series.provider === OWN_PROVIDER) !== (invoice.provider === OWN_PROVIDER))
      throw fieldRefusal('series', 'invoices.errors.otherSort')
    await saveInvoice(tx, context, { ...invoice, ...words, ...inSeries(series) }, 'edited')
    return { id }
  },
})

/** A draft has taken no number, so it leaves nothing behind. */
const discard = command({
  name: 'invoices.discard',
  kind: 'online',
  needs: InvoiceCan.Edit,
  input: z.strictObject({ ids: ManyIds }),
  async run(tx, { ids }, context) {
    for (const id of unique(ids)) {
      const { order_id } = await requireDraft(tx, id)
      await tx.deleteFrom('invoice_sendings').where('id', '=', id).execute()
      await tx.deleteFrom('invoices').where('id', '=', id).execute()
      context.emit({ type: 'invoices.outdated', ids: [order_id] })
    }
    return { count: unique(ids).length }
  },
})

export const draftingEntries = [create, amend, edit, discard] as const
