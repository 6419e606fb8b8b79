import { findSending, ISSUE_JOB } from '@core/invoices/sendings'
import { findInvoice } from '@core/invoices/store'
import type { Invoice } from '@core/invoices/tables'
import { findShop } from '@core/shop/store'
import { present } from '@shared/collections'
import { MINUTE_MS } from '@shared/dates'
import { type Message, Refusal } from '@shared/failure'
import { InvoiceStatus } from '@shared/invoices'
import { sql } from 'kysely'
import { z } from 'zod'
import { notYet } from '../frame/faults'
import { jobType, poll, type Work } from '../frame/types'
import { isRefusal, messageOf } from '../trouble'
import { documentOf, namedOf } from './document'
import type { InvoiceConnector, Issued, Standing } from './provider'

type InvoiceWork = Work<InvoiceConnector>

const NUMBERING_MS = 30_000
const SIGNED_AT_ONCE = 20

const Round = z.object({ id: z.string(), round: z.int() })
type Round = z.output<typeof Round>

type Outcome = Exclude<Standing, 'numbering'> | { unsure: Message } | 'withdrawn'

/** Nothing, once a person has taken it back or recorded it. */
function invoiceToSend(work: InvoiceWork, { id, round }: Round): Promise<Invoice | undefined> {
  return work.read(async (db) => {
    const invoice = await findInvoice(db, id)
    const isCurrent =
      invoice?.status === InvoiceStatus.Waiting && (await findSending(db, id))?.round === round
    return isCurrent ? invoice : undefined
  })
}

function numbered<Known>(standing: Known | 'numbering'): Known {
  if (standing === 'numbering') throw notYet(NUMBERING_MS)
  return standing
}

/** A number that the books cannot take must still be shown to someone, since the invoice exists. */
async function recordIssued(work: InvoiceWork, round: Round, issued: Issued): Promise<void> {
  try {
    await work.call('invoices.recordIssued', { ...round, ...issued })
  } catch (error) {
    if (!(error instanceof Refusal)) throw error
    const params = { name: work.connection.name, number: issued.number }
    const problem = { message_code: 'einvoices.problems.notRecorded', params }
    await work.call('invoices.recordUnissued', { ...round, state: 'unsure', problem })
  }
}

async function lookUp(work: InvoiceWork, round: Round): Promise<Outcome | undefined> {
  const invoice = await invoiceToSend(work, round)
  if (!invoice) return 'withdrawn'
  try {
    return numbered(await work.connector.find(work, namedOf(work, invoice)))
  } catch (error) {
    // Refusing to look does not say that it was not issued.
    if (isRefusal(error)) return { unsure: messageOf(work, error) }
    throw error
  }
}

export const issueJob = jobType<InvoiceConnector, Round, Outcome>({
  name: ISSUE_JOB,
  label: 'einvoices.jobs.issue',
  payload: Round,

  // Even the first try asks first: a shop restored from a backup has forgotten what it sent since.
  async send(work, round) {
    const invoice = await invoiceToSend(work, round)
    if (!invoice) return 'withdrawn'
    const isFirst = round.round === 1
    const found = isFirst
      ? await work.connector.find(work, namedOf(work, invoice))
      : await lookUp(work, round)
    if (found) return numbered(found)
    const document = await work.read(async (db) => documentOf(db, present(await findShop(db)), work, invoice))
    return numbered(await work.connector.issue(work, document))
  },

  lookUp,

  async done(work, round, outcome) {
    if (outcome === 'withdrawn') return
    if (outcome === 'signing') await work.call('invoices.recordUnissued', { ...round, state: 'signing' })
    else if ('unsure' in outcome)
      await work.call('invoices.recordUnissued', { ...round, state: 'unsure', problem: outcome.unsure })
    else await recordIssued(work, round, outcome)
  },

  failed(work, round, trouble) {
    const isUnsent =
      trouble.problem === 'refused' || String(trouble.failure?.message_code).startsWith('einvoices.problems.')
    const state = isUnsent ? 'refused' : 'unsure'
    return work.call('invoices.recordUnissued', { ...round, state, problem: messageOf(work, trouble) })
  },
})

/** Drafts that wait in the provider's portal are numbered when someone signs them there. */
export const signingPoll = poll<InvoiceConnector, string>({
  name: 'invoices.signed',
  label: 'einvoices.jobs.signed',
  kind: 'einvoice',
  everyMs: 5 * MINUTE_MS,
  async run(work, after = '') {
    const waiting = await work.read((db) =>
      db
        .selectFrom('invoice_sendings')
        .select(['id', 'round'])
        .where('connection_id', '=', work.connection.id)
        .where('state', '=', sql.lit('signing' as const))
        .where('id', '>', after)
        .orderBy('id')
        .limit(SIGNED_AT_ONCE)
        .execute(),
    )
    let count = 0
    for (const round of waiting) {
      const invoice = await invoiceToSend(work, round)
      const found = invoice && (await work.connector.find(work, namedOf(work, invoice)))
      if (!found || found === 'numbering') continue
      await recordIssued(work, round, found)
      count++
    }
    const hasMore = waiting.length === SIGNED_AT_ONCE
    return { cursor: hasMore ? waiting.at(-1)?.id : '', count, hasMore }
  },
})
