import { z } from 'zod'
import { fault, forged } from '../../frame/faults'
import { parseJson } from '../../frame/http'
import { hmac, sameText } from '../../frame/signing'
import type { Link, Pairs } from '../../frame/types'
import { type Gateway, probe, type RefundProgress, vietnamTime } from '../gateway'

const SUCCESS = 1
const PROCESSING = 3
const WRONG_KEY = [-402, -403, -405]
const TOO_MANY = -429
/** A system error, and two kinds of maintenance. */
const SYSTEM_ERROR = [-500, -999, -33]
const EXPIRED = -54
/** The last says that it has this refund already. */
const REFUND_PENDING = [-1, -16, -23]
const REFUND_NOT_FOUND = [-21, -101]

const Reply = z.object({
  return_code: z.number(),
  return_message: z.string().nullish(),
  sub_return_code: z.number().nullish(),
  sub_return_message: z.string().nullish(),
  order_url: z.string().nullish(),
  qr_code: z.string().nullish(),
  is_processing: z.boolean().nullish(),
  amount: z.number().nullish(),
  zp_trans_id: z.union([z.number(), z.string()]).nullish(),
})
type Reply = z.output<typeof Reply>

const Paid = z.object({ app_trans_id: z.string(), amount: z.number(), zp_trans_id: z.coerce.string() })

function wordsOf({ sub_return_message, return_message }: Reply): string {
  return sub_return_message || return_message || ''
}

/** ZaloPay's ids start with the day in Vietnam. */
function dayOf({ created_at }: { created_at: number }): string {
  return vietnamTime(created_at).slice(2, 8)
}

function transactionId(charge: { code: string; created_at: number }): string {
  return `${dayOf(charge)}_${charge.code}`
}

function refundId(link: Link, refund: { code: string; created_at: number }): string {
  return `${dayOf(refund)}_${link.field('app_id')}_${refund.code}`
}

/** `signed` follows the app's id in the text that is signed. */
async function call(link: Link, path: string, fields: Pairs, signed: readonly unknown[]): Promise<Reply> {
  const host = link.connection.is_test ? 'sb-openapi.zalopay.vn' : 'openapi.zalopay.vn'
  const app_id = link.field('app_id')
  const mac = hmac('sha256', link.field('key1'), [app_id, ...signed].join('|'))
  const reply = (
    await link.http({ url: `https://${host}/v2/${path}`, form: { app_id, ...fields, mac } })
  ).json(Reply)
  const codes = [reply.return_code, reply.sub_return_code ?? 0]
  if (codes.some((code) => WRONG_KEY.includes(code))) throw fault('wrongKey', wordsOf(reply))
  if (codes.includes(TOO_MANY)) throw fault('throttled', wordsOf(reply))
  if (codes.some((code) => SYSTEM_ERROR.includes(code))) throw fault('unknown', wordsOf(reply))
  return reply
}

function query(link: Link, app_trans_id: string): Promise<Reply> {
  return call(link, 'query', { app_trans_id }, [app_trans_id, link.field('key1')])
}

function progressOf(reply: Reply): RefundProgress {
  if (reply.return_code === SUCCESS) return 'done'
  if (reply.return_code === PROCESSING || REFUND_PENDING.includes(reply.sub_return_code ?? 0))
    return 'pending'
  throw fault('refused', wordsOf(reply))
}

export const zalopay: Gateway = {
  service: 'zalopay',

  async test(link) {
    await query(link, transactionId(probe(link)))
    return undefined
  },

  async create(link, charge) {
    const signed = {
      app_trans_id: transactionId(charge),
      app_user: 'Sampan',
      amount: charge.amount,
      app_time: charge.created_at,
      embed_data: '{}',
      item: '[]',
    }
    const fields = {
      ...signed,
      description: `Thanh toan don hang ${charge.order_number}`,
      expire_duration_seconds: Math.round((charge.expires_at - charge.created_at) / 1000),
      bank_code: '',
      callback_url: link.hookUrl,
    }
    const reply = await call(link, 'create', fields, Object.values(signed))
    if (reply.return_code !== SUCCESS) throw fault('refused', wordsOf(reply))
    if (!reply.order_url) throw fault('malformed', 'order_url')
    return { url: reply.order_url, qr: reply.qr_code }
  },

  async status(link, charge) {
    const { return_code, sub_return_code, is_processing, amount, zp_trans_id } = await query(
      link,
      transactionId(charge),
    )
    if (return_code === SUCCESS) {
      if (!amount || !zp_trans_id) throw fault('malformed', 'amount')
      return { state: 'paid', amount, transaction_code: String(zp_trans_id) }
    }
    // After any other failure, such as too little money in the wallet, the buyer may try again.
    if (sub_return_code === EXPIRED) return { state: 'closed' }
    return { state: is_processing ? 'processing' : 'open' }
  },

  async refund(link, charge, refund) {
    const signed = {
      zp_trans_id: charge.transaction_code,
      amount: refund.amount,
      description: refund.reason || `Hoan tien don hang ${charge.order_number}`,
      timestamp: link.now(),
    }
    return progressOf(
      await call(link, 'refund', { ...signed, m_refund_id: refundId(link, refund) }, Object.values(signed)),
    )
  },

  async findRefund(link, _charge, refund) {
    const signed = { m_refund_id: refundId(link, refund), timestamp: link.now() }
    const reply = await call(link, 'query_refund', signed, Object.values(signed))
    return REFUND_NOT_FOUND.includes(reply.sub_return_code ?? 0) ? undefined : progressOf(reply)
  },

  async readNotice(link, { body }) {
    const { data, mac } = parseJson(body, z.object({ data: z.string(), mac: z.string() }))
    const key = link.field('key2')
    if (!key || !sameText(mac, hmac('sha256', key, data))) throw forged()
    const { app_trans_id, amount, zp_trans_id } = parseJson(data, Paid)
    const outcome = { state: 'paid', amount, transaction_code: zp_trans_id } as const
    return { key: zp_trans_id, code: app_trans_id.replace(/^\d{6}_/, ''), outcome }
  },

  replyTo: (verdict) => ({
    body: { return_code: verdict === 'repeated' ? 2 : 1, return_message: 'success' },
  }),
  forgedReply: { body: { return_code: -1, return_message: 'mac not equal' } },
}
