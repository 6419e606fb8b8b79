import { type Message, refusal } from '@shared/failure'
import { type InvoiceProvider, SignatureType } from '@shared/invoices'
import { cancelUntriedJob, dropStoppedJobs, enqueueJobs } from '../connections/outbox'
import { activeConnections, type Connection } from '../connections/store'
import type { CommandContext } from '../engine/context'
import { saveRows } from '../engine/rows'
import type { ShopEvent } from '../events'
import type { Shop } from '../shop/tables'
import type { Db } from '../tables'
import type { Seller } from './settings'
import type { Invoice, InvoiceSending } from './tables'

export const ISSUE_JOB = 'invoices.issue'

const SERVICES: Partial<Record<InvoiceProvider, string>> = {
  viettel: 'viettel_sinvoice',
  misa: 'misa_meinvoice',
}

/** Why an invoice is to be issued in the provider's portal, by hand. */
export type Unsendable = 'notConnected' | 'otherTaxCode' | 'usbToken' | 'currency'

export function findSending(db: Db, id: string): Promise<InvoiceSending | undefined> {
  return db.selectFrom('invoice_sendings').selectAll().where('id', '=', id).executeTakeFirst()
}

async function connectionsOf(db: Db, { provider }: Invoice): Promise<Connection[]> {
  const service = SERVICES[provider]
  return service ? (await activeConnections(db, 'einvoice')).filter((one) => one.service === service) : []
}

/** An account issues for one tax code, which must be the seller's. */
export async function providerConnection(db: Db, invoice: Invoice): Promise<Connection | undefined> {
  const { tax_code } = JSON.parse(invoice.seller) as Seller
  return (await connectionsOf(db, invoice)).find(({ settings }) => settings.tax_code === tax_code)
}

export async function whyUnsendable(db: Db, shop: Shop, invoice: Invoice): Promise<Unsendable | undefined> {
  if ((await connectionsOf(db, invoice)).length === 0) return 'notConnected'
  if (!(await providerConnection(db, invoice))) return 'otherTaxCode'
  if (shop.currency !== 'VND' || shop.decimals !== 0) return 'currency'
  // MISA's call for a USB token needs its own signing program on the caller's computer.
  return invoice.provider === 'misa' && invoice.signature_type === SignatureType.UsbToken
    ? 'usbToken'
    : undefined
}

interface SendingView {
  sending:
    | (Pick<InvoiceSending, 'state' | 'connection_id' | 'tax_office_code'> & { problem: Message | null })
    | null
  unsendable: Unsendable | null
}

export async function sendingView(db: Db, shop: Shop, invoice: Invoice): Promise<SendingView> {
  const unsendable = (await whyUnsendable(db, shop, invoice)) ?? null
  const sending = await findSending(db, invoice.id)
  if (!sending) return { sending: null, unsendable }
  const { state, connection_id, tax_office_code, problem } = sending
  return {
    sending: { state, connection_id, tax_office_code, problem: problem ? JSON.parse(problem) : null },
    unsendable,
  }
}

function jobOf({ id, connection_id, round }: InvoiceSending): {
  connection_id: string
  type: string
  key: string
} {
  return { connection_id, type: ISSUE_JOB, key: `${id} ${round}` }
}

/** Queues a waiting invoice for its provider, if that is connected. */
export async function sendIfConnected(tx: Db, context: CommandContext, invoice: Invoice): Promise<void> {
  const connection = await providerConnection(tx, invoice)
  if (!connection || (await whyUnsendable(tx, context.shop, invoice))) return
  const round = ((await findSending(tx, invoice.id))?.round ?? 0) + 1
  const { id, order_number: subject, series } = invoice
  const sending: InvoiceSending = {
    ...{ id, connection_id: connection.id, state: 'sending', round },
    ...{ reference: '', issued_at: null, tax_office_code: '', problem: null },
  }
  await saveRows(tx, 'invoice_sendings', [sending])
  await dropStoppedJobs(tx, connection.id, subject)
  // Providers number a series one request at a time, and so in the order of approval.
  await enqueueJobs(tx, context, [
    { ...jobOf(sending), subject, subject_id: `series ${series}`, payload: { id, round } },
  ])
}

/** A person takes an invoice over. While the provider may be issuing it, that would be the way to issue it twice. */
export async function takeOver(tx: Db, context: CommandContext, invoice: Invoice): Promise<void> {
  const sending = await findSending(tx, invoice.id)
  if (!sending || sending.state === 'byHand') return
  if (sending.state === 'issued') throw refusal('einvoices.errors.fromProvider')
  if (sending.state === 'sending' && !(await cancelUntriedJob(tx, context.now, jobOf(sending)))) {
    throw refusal('einvoices.errors.beingSent')
  }
  await dropStoppedJobs(tx, sending.connection_id, invoice.order_number)
  await saveRows(tx, 'invoice_sendings', [
    { ...sending, state: 'byHand', round: sending.round + 1, problem: null },
  ])
}

/** A removed connection's jobs go with it, and nobody is left to ask what became of them. */
export async function followSendings(tx: Db, events: readonly ShopEvent[]): Promise<void> {
  for (const event of events.filter((one) => one.type === 'connections.removed')) {
    await tx
      .updateTable('invoice_sendings')
      .set({ state: 'unsure', problem: JSON.stringify({ message_code: 'einvoices.problems.disconnected' }) })
      .where('connection_id', '=', event.id)
      .where('state', 'in', ['sending', 'signing'])
      .execute()
  }
}
