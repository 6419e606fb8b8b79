import { z } from 'zod'
import { fault, forged } from '../../frame/faults'
import { basicAuth } from '../../frame/signing'
import type { HttpReply, HttpRequest, Link } from '../../frame/types'
import type { Receipt, SmsConnector } from '../kinds'
import { isSignedByTwilio } from './signature'

const ORIGIN = 'https://api.twilio.com'
const PAGE_SIZE = 100
const MOST_PAGES = 10
const MESSAGING_SERVICE = /^MG[\da-fA-F]{32}$/

const STATES: Record<string, Receipt['state']> = {
  delivered: 'delivered',
  read: 'delivered',
  undelivered: 'undelivered',
  failed: 'undelivered',
  canceled: 'undelivered',
}

const Account = z.object({ friendly_name: z.string().nullish(), status: z.string() })
const Message = z.object({
  sid: z.string(),
  status: z.string(),
  body: z.string().nullish(),
  date_created: z.string().nullish(),
  error_code: z.union([z.number(), z.string()]).nullish(),
  error_message: z.string().nullish(),
})
const Messages = z.object({ messages: z.array(Message), next_page_uri: z.string().nullish() })

function accountPath(link: Link): string {
  return `/2010-04-01/Accounts/${link.field('account_sid')}`
}

function request(link: Link, path: string, more: Partial<HttpRequest> = {}): Promise<HttpReply> {
  const authorization = basicAuth(link.field('account_sid'), link.field('auth_token'))
  return link.http({ url: ORIGIN + path, headers: { authorization }, ...more })
}

function toReceipt({ sid, status, error_code, error_message }: z.output<typeof Message>): Receipt {
  return {
    external_id: sid,
    state: STATES[status] ?? 'sent',
    detail: [error_code, error_message].filter(Boolean).join(': '),
  }
}

export const twilio: SmsConnector = {
  service: 'twilio',

  async test(link) {
    const { friendly_name, status } = (await request(link, `${accountPath(link)}.json`)).json(Account)
    if (status !== 'active') throw fault('refused', status)
    return friendly_name ?? undefined
  },

  async send(link, { id, to, body }) {
    const sender = link.field('sender')
    const form = {
      To: to,
      Body: body,
      [MESSAGING_SERVICE.test(sender) ? 'MessagingServiceSid' : 'From']: sender,
      StatusCallback: link.hookUrl && `${link.hookUrl}?message=${id}`,
    }
    return toReceipt((await request(link, `${accountPath(link)}/Messages.json`, { form })).json(Message))
  },

  /** No day is asked for, because a message that Twilio still queues has none. A trial account puts words before the body. */
  async findSent(link, { to, body }, since) {
    const found: Receipt[] = []
    let path: string | null | undefined =
      `${accountPath(link)}/Messages.json?${new URLSearchParams({ To: to, PageSize: String(PAGE_SIZE) })}`
    for (let page = 0; path && page < MOST_PAGES; page++) {
      if (!path.startsWith(`${accountPath(link)}/`)) throw fault('malformed', 'next_page_uri')
      const { messages, next_page_uri }: z.output<typeof Messages> = (await request(link, path)).json(
        Messages,
      )
      const recent = messages.filter((message) => Date.parse(message.date_created ?? '') >= since)
      found.push(...recent.filter((message) => message.body?.endsWith(body.trim())).map(toReceipt))
      path = recent.length > 0 ? next_page_uri : null
    }
    return found
  },

  async receiptOf(link, sid) {
    return toReceipt(
      (await request(link, `${accountPath(link)}/Messages/${encodeURIComponent(sid)}.json`)).json(Message),
    )
  },

  async receive(work, { url, headers, query, body }) {
    const fields = new URLSearchParams(body.toString())
    if (!isSignedByTwilio(work.field('auth_token'), url, fields, headers['x-twilio-signature']))
      throw forged()
    const [sid, status] = [fields.get('MessageSid'), fields.get('MessageStatus')]
    const reply = { status: 200, body: '<Response/>', type: 'text/xml' }
    if (!sid || !status || !STATES[status] || !z.uuid().safeParse(query.message).success)
      return { jobs: [], reply }
    const payload = { id: query.message, ...toReceipt({ sid, status, error_code: fields.get('ErrorCode') }) }
    return { jobs: [{ type: 'messages.receipt', key: `${sid} ${status}`, payload }], reply }
  },
}
