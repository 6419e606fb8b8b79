import type { SentMessage } from '@core/messages/tables'
import { findShop } from '@core/shop/store'
import { present } from '@shared/collections'
import { DAY_MS, MINUTE_MS } from '@shared/dates'
import { internationalPhone } from '@shared/messages'
import { z } from 'zod'
import { fault } from '../frame/faults'
import { jobType, type Trouble, type Work } from '../frame/types'
import type { MailConnector, Receipt, Sms, SmsConnector } from './kinds'

/** "Your parcel is on its way" is worse than nothing a week later. */
const WORTH_SENDING_MS = DAY_MS
const CLOCK_SLACK_MS = 10 * MINUTE_MS

const Payload = z.object({ id: z.uuid() })
type Outcome = Receipt | 'tooLate'

async function messageOf(work: Work, id: string): Promise<SentMessage> {
  return present(
    await work.read((db) =>
      db.selectFrom('sent_messages').selectAll().where('id', '=', id).executeTakeFirst(),
    ),
  )
}

async function smsOf(work: Work, { id, recipient, body }: SentMessage): Promise<Sms> {
  const to = internationalPhone(recipient, present(await work.read(findShop)).country_code)
  if (!to) throw fault('refused', recipient)
  return { id, key: work.jobId, to, body }
}

function isTooLate(work: Work, message: SentMessage): boolean {
  return work.now() - message.created_at > WORTH_SENDING_MS
}

function done(work: Work, { id }: { id: string }, outcome: Outcome): Promise<unknown> {
  return work.call(
    'messages.record',
    outcome === 'tooLate' ? { id, state: 'failed', problem: outcome } : { id, ...outcome },
  )
}

function failed(work: Work, { id }: { id: string }, { problem, detail }: Trouble): Promise<unknown> {
  const news = { id, detail: detail.slice(0, 1000) }
  if (problem === 'unknown' || problem === 'malformed')
    return work.call('messages.record', { ...news, state: 'unsure', problem })
  return work.call('messages.record', { ...news, state: 'failed', problem: 'refused' })
}

const sendSms = jobType({
  name: 'messages.sms',
  label: 'messages.jobs.sms',
  payload: Payload,
  async send(work: Work<SmsConnector>, { id }): Promise<Outcome> {
    const message = await messageOf(work, id)
    return isTooLate(work, message) ? 'tooLate' : work.connector.send(work, await smsOf(work, message))
  },
  async lookUp(work: Work<SmsConnector>, { id }) {
    const message = await messageOf(work, id)
    const sms = await smsOf(work, message)
    const alike = (await work.connector.findSent?.(work, sms, message.created_at - CLOCK_SLACK_MS)) ?? []
    const ids = alike.flatMap((receipt) => receipt.external_id ?? [])
    if (ids.length === 0) return undefined
    // The same words may well have gone to the same phone before, as another message.
    const others = await work.read((db) =>
      db
        .selectFrom('sent_messages')
        .select('external_id')
        .where('external_id', 'in', ids)
        .where('id', '!=', id)
        .execute(),
    )
    return alike.find((receipt) => !others.some((other) => other.external_id === receipt.external_id))
  },
  done,
  failed,
})

const sendMail = jobType({
  name: 'messages.mail',
  label: 'messages.jobs.mail',
  payload: Payload,
  async send(work: Work<MailConnector>, { id }): Promise<Outcome> {
    const message = await messageOf(work, id)
    if (isTooLate(work, message)) return 'tooLate'
    const { recipient, title, body } = message
    await work.connector.send(work, {
      id,
      to: recipient,
      title,
      body,
      shopName: present(await work.read(findShop)).name,
    })
    return { external_id: null, state: 'sent', detail: '' }
  },
  done,
  failed,
})

const takeReceipt = jobType({
  name: 'messages.receipt',
  label: 'messages.jobs.receipt',
  payload: Payload.extend({
    external_id: z.string(),
    state: z.enum(['delivered', 'undelivered']),
    detail: z.string(),
  }),
  repeatsSafely: true,
  send: (work, receipt) => work.call('messages.record', receipt),
})

export const sendingJobs = [sendSms, sendMail, takeReceipt]
