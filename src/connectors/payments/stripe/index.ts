import { z } from 'zod'
import { fault, forged } from '../../frame/faults'
import { parseJson, parseShape } from '../../frame/http'
import { hmac, isFresh, sameText, signatureParts } from '../../frame/signing'
import type { HttpReply, HttpRequest, Link } from '../../frame/types'
import type { Gateway, Outcome, RefundProgress } from '../gateway'

/** The version of the SDK that this was written from. Without one, each account's own would apply. */
const API_VERSION = '2026-12-16.endive'

/** Stripe's own lists, which differ from the shop's: it counts pesos and rupiah in hundredths. */
const WITHOUT_DECIMALS = 'BIF CLP DJF GNF JPY KMF KRW MGA PYG RWF VND VUV XAF XOF XPF'.split(' ')
const IN_THOUSANDTHS = 'BHD JOD KWD OMR TND'.split(' ')

const Session = z.object({
  id: z.string(),
  url: z.string().nullish(),
  status: z.string(),
  payment_status: z.string(),
  amount_total: z.number(),
  currency: z.string(),
  client_reference_id: z.string().nullish(),
  payment_intent: z.string().nullish(),
})

const Refund = z.object({
  id: z.string(),
  status: z.string(),
  failure_reason: z.string().nullish(),
  metadata: z.record(z.string(), z.string()).nullish(),
})

const Event = z.object({ id: z.string(), type: z.string(), data: z.object({ object: z.unknown() }) })

function scaleOf(currency: string): number {
  if (WITHOUT_DECIMALS.includes(currency.toUpperCase())) return 1
  return IN_THOUSANDTHS.includes(currency.toUpperCase()) ? 1000 : 100
}

function call(
  link: Link,
  path: string,
  request: Partial<HttpRequest> = {},
  idempotencyKey?: string,
): Promise<HttpReply> {
  const headers = {
    authorization: `Bearer ${link.field('secret_key')}`,
    'stripe-version': API_VERSION,
    ...(idempotencyKey && { 'idempotency-key': idempotencyKey }),
  }
  return link.http({ ...request, url: `https://api.stripe.com/v1/${path}`, headers })
}

function outcomeOf(session: z.output<typeof Session>): Outcome {
  const { status, payment_status, amount_total, currency, payment_intent } = session
  if (payment_status === 'paid')
    return { state: 'paid', amount: amount_total / scaleOf(currency), transaction_code: payment_intent ?? '' }
  if (status === 'expired') return { state: 'closed' }
  // A bank debit is complete days before it is paid.
  return { state: status === 'complete' ? 'processing' : 'open' }
}

function progressOf({ status, failure_reason }: z.output<typeof Refund>): RefundProgress {
  if (status === 'failed' || status === 'canceled') throw fault('refused', failure_reason ?? status)
  return status === 'succeeded' ? 'done' : 'pending'
}

export const stripe: Gateway = {
  service: 'stripe',
  perSecond: 20,

  async test(link) {
    const sessions = await call(link, 'checkout/sessions', { query: { limit: 1 } })
    sessions.json(z.object({ data: z.array(z.unknown()) }))
    return undefined
  },

  async create(link, { code, amount, currency, order_number, expires_at }) {
    const form = {
      mode: 'payment',
      client_reference_id: code,
      success_url: link.field('return_url'),
      expires_at: Math.floor(expires_at / 1000),
      'line_items[0][quantity]': 1,
      'line_items[0][price_data][currency]': currency.toLowerCase(),
      'line_items[0][price_data][unit_amount]': Math.round(amount * scaleOf(currency)),
      'line_items[0][price_data][product_data][name]': `#${order_number}`,
    }
    const { id, url } = (await call(link, 'checkout/sessions', { form }, code)).json(Session)
    if (!url) throw fault('malformed', 'url')
    return { url, remote_id: id }
  },

  status: async (link, { remote_id }) =>
    outcomeOf((await call(link, `checkout/sessions/${encodeURIComponent(remote_id)}`)).json(Session)),

  // A session that is no longer open answers 400, and needs no closing.
  close: (link, { remote_id }) =>
    call(link, `checkout/sessions/${encodeURIComponent(remote_id)}/expire`, { form: {}, accepts: [400] }),

  async refund(link, { transaction_code, currency }, { code, amount }) {
    const form = {
      payment_intent: transaction_code,
      amount: Math.round(amount * scaleOf(currency)),
      'metadata[sampan]': code,
    }
    return progressOf((await call(link, 'refunds', { form }, code)).json(Refund))
  },

  async findRefund(link, { transaction_code }, { code }) {
    for (let after: string | undefined; ; ) {
      const query = { payment_intent: transaction_code, limit: 100, starting_after: after }
      const page = (await call(link, 'refunds', { query })).json(
        z.object({ data: z.array(Refund), has_more: z.boolean() }),
      )
      const own = page.data.find(({ metadata }) => metadata?.sampan === code)
      if (own) return progressOf(own)
      after = page.data.at(-1)?.id
      if (!page.has_more || !after) return undefined
    }
  },

  async readNotice(link, { headers, body }) {
    const key = link.field('webhooks_key')
    const parts = signatureParts(headers['stripe-signature'])
    const time = parts.get('t') ?? ''
    const expected = hmac('sha256', key, Buffer.concat([Buffer.from(`${time}.`), body]))
    // While a key is being changed, there is a signature for each.
    const isSigned = parts.getAll('v1').some((signature) => sameText(signature, expected))
    if (!key || !isSigned || !isFresh(Number(time) * 1000, link.now())) throw forged()
    const { id, type, data } = parseJson(body, Event)
    if (!type.startsWith('checkout.session.')) return undefined
    const code = parseShape(
      data.object,
      z.object({ client_reference_id: z.string().nullish() }),
    ).client_reference_id
    if (!code) return undefined
    if (type === 'checkout.session.async_payment_failed')
      return { key: id, code, outcome: { state: 'closed' } }
    return { key: id, code, outcome: outcomeOf(parseShape(data.object, Session)) }
  },
}
