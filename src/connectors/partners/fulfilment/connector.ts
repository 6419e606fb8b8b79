import { randomUUID } from 'node:crypto'
import { PartnerNews } from '@core/fulfilment/news'
import { z } from 'zod'
import type { Connector, HttpReply, Link } from '../../frame/types'
import { receiveSigned, signedHeaders } from '../signed'

export const NEWS_JOB = 'partners.news'

const Message = z.discriminatedUnion('type', [
  z.object({ type: z.literal('fulfilment.news'), data: PartnerNews }),
  z.object({ type: z.literal('webhook.test') }),
])

/** `id` is the same on every try, so that the partner can drop a repeat. */
export function tell(link: Link, id: string, type: string, data: object): Promise<HttpReply> {
  const body = JSON.stringify({
    id,
    type,
    timestamp: new Date(link.now()).toISOString(),
    partner_id: Number(link.field('partner_id')),
    customer_code: link.field('customer_code'),
    data,
  })
  return link.http({ url: link.field('url'), headers: signedHeaders(link, id, body), body })
}

/** The partner leaves out those that it does not have. */
export async function askAbout(link: Link, ids: readonly string[]): Promise<PartnerNews[]> {
  const reply = await tell(link, randomUUID(), 'fulfilment.asked', { ids })
  return reply
    .json(z.object({ fulfilments: z.array(PartnerNews) }))
    .fulfilments.filter(({ id }) => ids.includes(id))
}

export const fulfilmentPartner: Connector = {
  service: 'fulfilment_partner',
  async test(link) {
    await (link.field('can_be_asked') ? askAbout(link, []) : tell(link, randomUUID(), 'webhook.test', {}))
    return undefined
  },
  receive: (work, request) =>
    receiveSigned(work, request, Message, (message, key) => ({
      jobs:
        message.type === 'webhook.test'
          ? []
          : [
              {
                type: NEWS_JOB,
                key,
                subject: message.data.tracking ?? '',
                subject_id: `news ${message.data.id}`,
                payload: message.data,
              },
            ],
    })),
}
