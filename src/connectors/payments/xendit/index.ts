import { z } from 'zod'
import { fault, forged } from '../../frame/faults'
import { parseJson } from '../../frame/http'
import { basicAuth, sameText } from '../../frame/signing'
import type { HttpReply, HttpRequest, Link } from '../../frame/types'
import type { Gateway, RefundProgress } from '../gateway'

const Invoice = z.object({ id: z.string(), status: z.string(), amount: z.number(), invoice_url: z.string() })

const Refund = z.object({
  id: z.string(),
  reference_id: z.string().nullish(),
  status: z.string().nullish(),
  failure_code: z.string().nullish(),
})

const Callback = z.object({
  id: z.string().optional(),
  external_id: z.string().optional(),
  status: z.string().optional(),
})

function call(link: Link, path: string, request: Partial<HttpRequest> = {}): Promise<HttpReply> {
  const headers = { authorization: basicAuth(link.field('secret_key'), ''), ...request.headers }
  return link.http({ ...request, url: `https://api.xendit.co${path}`, headers })
}

function progressOf({ status, failure_code }: z.output<typeof Refund>): RefundProgress {
  if (failure_code || status === 'FAILED' || status === 'CANCELLED')
    throw fault('refused', failure_code ?? status)
  return status === 'SUCCEEDED' ? 'done' : 'pending'
}

export const xendit: Gateway = {
  service: 'xendit',
  lookEveryMs: 5000,

  async test(link) {
    const invoices = await call(link, '/v2/invoices', { query: { limit: 1 } })
    invoices.json(z.array(z.unknown()))
    return undefined
  },

  async create(link, { code, amount, currency, order_number, created_at, expires_at }) {
    const json = {
      external_id: code,
      amount,
      currency,
      description: `${link.field('merchant_name')} #${order_number}`,
      invoice_duration: Math.round((expires_at - created_at) / 1000),
    }
    const { id, invoice_url } = (await call(link, '/v2/invoices/', { json })).json(Invoice)
    return { url: invoice_url, remote_id: id }
  },

  async status(link, { remote_id }) {
    const { id, status, amount } = (await call(link, `/v2/invoices/${encodeURIComponent(remote_id)}`)).json(
      Invoice,
    )
    if (status === 'PAID' || status === 'SETTLED') return { state: 'paid', amount, transaction_code: id }
    return { state: status === 'EXPIRED' ? 'closed' : 'open' }
  },

  // An invoice that is no longer pending cannot be expired, and need not be.
  close: (link, { remote_id }) =>
    call(link, `/invoices/${encodeURIComponent(remote_id)}/expire!`, { method: 'POST', accepts: [400, 404] }),

  async refund(link, { remote_id, currency }, { code, amount }) {
    const json = {
      invoice_id: remote_id,
      reference_id: code,
      amount,
      currency,
      reason: 'REQUESTED_BY_CUSTOMER',
    }
    // A key that may not refund, or a way of paying that cannot be refunded, is no reason to stop the connection.
    const reply = await call(link, '/refunds', { json, headers: { 'idempotency-key': code }, accepts: [403] })
    if (reply.status === 403) throw fault('refused', reply.json(z.object({ message: z.string() })).message)
    return progressOf(reply.json(Refund))
  },

  async findRefund(link, { remote_id }, { code }) {
    for (let after_id: string | undefined; ; ) {
      const reply = await call(link, '/refunds', { query: { invoice_id: remote_id, limit: 50, after_id } })
      const page = reply.json(z.object({ data: z.array(Refund), has_more: z.boolean().optional() }))
      const own = page.data.find(({ reference_id }) => reference_id === code)
      if (own) return progressOf(own)
      after_id = page.data.at(-1)?.id
      if (!page.has_more || !after_id) return undefined
    }
  },

  /** The token is fixed and says nothing of the body, so the invoice is fetched and the body not believed. */
  async readNotice(link, { headers, body }) {
    if (!sameText(headers['x-callback-token'], link.field('callback_token'))) throw forged()
    const { id, external_id, status } = parseJson(body, Callback)
    return external_id ? { key: `${id} ${status}`, code: external_id } : undefined
  },
}
