import { randomUUID } from 'node:crypto'
import { z } from 'zod'
import { fault, forged } from '../../frame/faults'
import { parseJson } from '../../frame/http'
import { hmac, sameText } from '../../frame/signing'
import type { Link } from '../../frame/types'
import { type Gateway, type Outcome, probe, type RefundProgress } from '../gateway'

const SUCCESS = 0
const KNOWN_ID = 41
const WAITING_FOR_BUYER = 1000
const PROCESSING = [7000, 7002, 9000]
/** Access denied, an unknown partner, a wrong signature. */
const WRONG_KEY = [11, 13, 11007]
/** Maintenance, an unknown error. */
const SYSTEM_ERROR = [10, 99]
/** The second also stands for a link that has lapsed. */
const NOT_FOUND = [42, 1005]
/** The request was malformed or a repeat, which says nothing of the payment. */
const BAD_REQUEST = [20, 40]

const NOTICE_FIELDS =
  'amount extraData message orderId orderInfo orderType partnerCode payType requestId responseTime resultCode transId'

const Result = z.object({
  resultCode: z.number(),
  message: z.string().nullish(),
  amount: z.coerce.number().optional(),
  transId: z.union([z.number(), z.string()]).nullish(),
  payUrl: z.string().nullish(),
  qrCodeUrl: z.string().nullish(),
  refundTrans: z.array(z.object({ orderId: z.string(), resultCode: z.number() })).nullish(),
})
type Result = z.output<typeof Result>

/** Each call signs its own list of fields, in the order of their names. */
function sign(link: Link, fields: Record<string, unknown>): string {
  const signed = Object.entries({ ...fields, accessKey: link.field('access_key') })
  const pairs = signed.sort(([a], [b]) => (a < b ? -1 : 1)).map(([name, value]) => `${name}=${value ?? ''}`)
  return hmac('sha256', link.field('secret_key'), pairs.join('&'))
}

async function call(link: Link, path: string, given: Record<string, string | number>): Promise<Result> {
  const host = link.connection.is_test ? 'test-payment.momo.vn' : 'payment.momo.vn'
  const fields = { partnerCode: link.field('partner_code'), requestId: randomUUID(), ...given }
  const json = { ...fields, lang: 'vi', signature: sign(link, fields) }
  const result = (
    await link.http({ url: `https://${host}/v2/gateway/api/${path}`, json, accepts: [400] })
  ).json(Result)
  const { resultCode, message } = result
  // The message about a wrong signature repeats the text that was signed.
  if (WRONG_KEY.includes(resultCode)) throw fault('wrongKey', String(resultCode))
  if (SYSTEM_ERROR.includes(resultCode)) throw fault('unknown', message)
  if (BAD_REQUEST.includes(resultCode)) throw fault('refused', message)
  return result
}

function outcomeOf({ resultCode, amount, transId, message }: Result): Outcome {
  if (resultCode === WAITING_FOR_BUYER) return { state: 'open' }
  if (PROCESSING.includes(resultCode)) return { state: 'processing' }
  if (resultCode !== SUCCESS) return { state: 'closed', detail: message ?? '' }
  if (!amount || !transId) throw fault('malformed', 'amount')
  return { state: 'paid', amount, transaction_code: String(transId) }
}

function progressOf({ resultCode, message }: Pick<Result, 'resultCode' | 'message'>): RefundProgress {
  if (resultCode === SUCCESS) return 'done'
  if (PROCESSING.includes(resultCode)) return 'pending'
  if (resultCode === KNOWN_ID) throw fault('unknown', message)
  throw fault('refused', message ?? String(resultCode))
}

export const momo: Gateway = {
  service: 'momo',
  lookEveryMs: 5000,

  async test(link) {
    await call(link, 'query', { orderId: probe(link).code })
    return undefined
  },

  async create(link, { code, amount, order_number }) {
    const { resultCode, message, payUrl, qrCodeUrl } = await call(link, 'create', {
      requestId: code,
      orderId: code,
      orderInfo: `Thanh toan don hang ${order_number}`,
      amount,
      requestType: 'captureWallet',
      extraData: '',
      redirectUrl: link.field('return_url'),
      // MoMo wants one even from a shop that only asks.
      ipnUrl: link.hookUrl ?? link.field('return_url'),
    })
    if (resultCode !== SUCCESS) throw fault('refused', message)
    if (!payUrl) throw fault('malformed', 'payUrl')
    return { url: payUrl, qr: qrCodeUrl, ignoresExpiry: true }
  },

  status: async (link, { code }) => outcomeOf(await call(link, 'query', { orderId: code })),

  async refund(link, { transaction_code }, { code, amount, reason }) {
    const fields = { requestId: code, orderId: code, amount, transId: Number(transaction_code) }
    return progressOf(await call(link, 'refund', { ...fields, description: reason }))
  },

  async findRefund(link, _charge, { code }) {
    const result = await call(link, 'refund/query', { orderId: code })
    if (NOT_FOUND.includes(result.resultCode)) return undefined
    // The outer code is the query's own.
    const own = result.refundTrans?.find(({ orderId }) => orderId === code)
    if (own) return progressOf(own)
    return result.resultCode === SUCCESS ? undefined : progressOf(result)
  },

  async readNotice(link, { body }) {
    const said = parseJson(body, z.record(z.string(), z.unknown()))
    const signed = Object.fromEntries(NOTICE_FIELDS.split(' ').map((name) => [name, said[name]]))
    if (!sameText(String(said.signature), sign(link, signed))) throw forged()
    const result = parseJson(body, Result.extend({ orderId: z.string() }))
    return { key: `${result.orderId} ${result.resultCode}`, code: result.orderId, outcome: outcomeOf(result) }
  },

  replyTo: () => ({ status: 204 }),
}
