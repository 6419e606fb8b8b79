import { sum } from '@shared/arithmetic'
import { z } from 'zod'
import { fault, forged } from '../../frame/faults'
import { hmac, sameText, signatureParts } from '../../frame/signing'
import type { HttpReply, HttpRequest, Link } from '../../frame/types'
import type { Charge, Gateway, Refund, RefundProgress } from '../gateway'

const PAGE_SIZE = 50
/** A payment that was refunded at Mercado Pago before Sampan saw it was still made. */
const PAID = ['approved', 'refunded', 'charged_back', 'in_mediation']
const UNDER_WAY = ['pending', 'in_process', 'authorized']

const Payment = z.object({
  id: z.coerce.string(),
  status: z.string(),
  transaction_amount: z.number(),
  external_reference: z.string().nullish(),
})
const Payments = z.object({ paging: z.object({ total: z.number() }), results: z.array(Payment) })
const Refunded = z.object({ id: z.coerce.string(), status: z.string(), amount: z.number() })

function call(
  link: Link,
  path: string,
  request: Partial<HttpRequest> = {},
  idempotencyKey?: string,
): Promise<HttpReply> {
  const headers = {
    authorization: `Bearer ${link.field('access_token')}`,
    ...(idempotencyKey && { 'x-idempotency-key': idempotencyKey }),
  }
  return link.http({ ...request, url: `https://api.mercadopago.com${path}`, headers })
}

/** Mercado Pago wants an offset, and takes no Z. */
function timeOf(instant: number): string {
  return new Date(instant).toISOString().replace('Z', '+00:00')
}

/** Each try of the buyer's is a payment of its own. */
async function paymentsOf(link: Link, code: string): Promise<z.output<typeof Payment>[]> {
  const payments: z.output<typeof Payment>[] = []
  for (;;) {
    const order = { sort: 'date_created', criteria: 'asc' }
    const query = { external_reference: code, ...order, limit: PAGE_SIZE, offset: payments.length }
    const { paging, results } = (await call(link, '/v1/payments/search', { query })).json(Payments)
    payments.push(...results)
    if (results.length === 0 || payments.length >= paging.total) return payments
  }
}

function refundsPath({ transaction_code }: Charge): string {
  return `/v1/payments/${encodeURIComponent(transaction_code)}/refunds`
}

async function sendRefund(
  link: Link,
  charge: Charge,
  { code, amount }: Refund,
): Promise<z.output<typeof Refunded>> {
  return (await call(link, refundsPath(charge), { json: { amount } }, code)).json(Refunded)
}

function progressOf({ status }: z.output<typeof Refunded>): RefundProgress {
  if (status === 'rejected' || status === 'cancelled') throw fault('refused', status)
  return status === 'approved' ? 'done' : 'pending'
}

export const mercadopago: Gateway = {
  service: 'mercadopago',
  staysPayable: true,

  test: async (link) =>
    (await call(link, '/users/me')).json(z.object({ id: z.number(), nickname: z.string().optional() }))
      .nickname,

  async create(link, { code, amount, currency, order_number, expires_at }) {
    const title = `${link.field('merchant_name')} #${order_number}`
    const json = {
      items: [{ id: order_number, title, quantity: 1, unit_price: amount, currency_id: currency }],
      external_reference: code,
      expires: true,
      expiration_date_to: timeOf(expires_at),
    }
    const reply = await call(link, '/checkout/preferences/', { json }, code)
    const { id, init_point } = reply.json(z.object({ id: z.string(), init_point: z.string() }))
    return { url: init_point, remote_id: id }
  },

  async status(link, { code, amount }) {
    const payments = await paymentsOf(link, code)
    const paid = payments.filter(({ status }) => PAID.includes(status))
    const total = sum(paid, (payment) => payment.transaction_amount)
    const isUnderWay = payments.some(({ status }) => UNDER_WAY.includes(status))
    // A buyer may pay with two cards, of which one is through before the other.
    if (paid[0] && (total >= amount || !isUnderWay))
      return { state: 'paid', amount: total, transaction_code: paid[0].id }
    return { state: isUnderWay ? 'processing' : 'open' }
  },

  close: (link, { remote_id }) =>
    call(link, `/checkout/preferences/${encodeURIComponent(remote_id)}`, {
      method: 'PUT',
      json: { expires: true, expiration_date_to: timeOf(link.now()) },
    }),

  refund: async (link, charge, refund) => progressOf(await sendRefund(link, charge, refund)),

  /** A refund carries no reference of ours. Where one of its amount exists, its idempotency key tells which is ours. */
  async findRefund(link, charge, refund) {
    const refunds = (await call(link, `${refundsPath(charge)}/`)).json(z.array(Refunded))
    if (!refunds.some(({ amount }) => amount === refund.amount)) return undefined
    const own = await sendRefund(link, charge, refund)
    return progressOf(refunds.find(({ id }) => id === own.id) ?? own)
  },

  /** The signature covers only the payment's id, so the payment is fetched. */
  async readNotice(link, { headers, query }) {
    const key = link.field('webhooks_key')
    const parts = signatureParts(headers['x-signature'])
    const id = query['data.id']
    const signed = Object.entries({ id, 'request-id': headers['x-request-id'], ts: parts.get('ts') })
    const manifest = signed.map(([name, value]) => (value ? `${name}:${value};` : '')).join('')
    if (!key || !sameText(parts.get('v1'), hmac('sha256', key, manifest))) throw forged()
    if (query.type !== 'payment' || !id) return undefined
    const reply = await call(link, `/v1/payments/${encodeURIComponent(id)}`, { accepts: [404] })
    const payment = reply.status === 404 ? undefined : reply.json(Payment)
    return payment?.external_reference
      ? { key: `${id} ${payment.status}`, code: payment.external_reference }
      : undefined
  },
}
