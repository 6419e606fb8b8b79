import { fault, forged } from '../../frame/faults'
import { encodePairs } from '../../frame/http'
import { hmac, sameText } from '../../frame/signing'
import type { Link } from '../../frame/types'
import { type Charge, type Gateway, type Outcome, probe } from '../gateway'
import { decodePairs, pairsOf } from '../pairs'

const SUCCESS = '0'
const UNPAID = '100'
const PENDING = '300'

type Fields = Record<string, string | undefined>

function hostOf(link: Link): string {
  return link.connection.is_test ? 'https://mtf.onepay.vn' : 'https://onepay.vn'
}

/** Values are signed as they are, not encoded, under the bytes that the key's hex digits spell. */
function sign(link: Link, fields: Fields): string {
  const pairs = Object.entries(fields)
    .filter(([name, value]) => /^(vpc_(?!SecureHash)|user_)/.test(name) && value)
    .sort(([a], [b]) => (a < b ? -1 : 1))
    .map(([name, value]) => `${name}=${value}`)
  return hmac('sha256', Buffer.from(link.field('hash_secret'), 'hex'), pairs.join('&')).toUpperCase()
}

function signed(link: Link, command: string, given: Fields): Fields {
  const merchant = { vpc_Merchant: link.field('merchant_id'), vpc_AccessCode: link.field('access_code') }
  const fields = { vpc_Version: '2', vpc_Command: command, ...merchant, ...given }
  return { ...fields, vpc_SecureHash: sign(link, fields) }
}

function isSigned(link: Link, fields: Fields): boolean {
  return sameText(fields.vpc_SecureHash?.toUpperCase(), sign(link, fields))
}

async function call(link: Link, path: string, form: Fields): Promise<Fields> {
  const url = `${hostOf(link)}/msp/api/v1/vpc/${path}`
  const reply = decodePairs((await link.http({ url, form, headers: { accept: '*/*' } })).text().trim())
  if (reply.vpc_TxnResponseCode === undefined && reply.vpc_DRExists === undefined)
    throw fault('malformed', 'vpc_TxnResponseCode')
  if (reply.vpc_SecureHash && !isSigned(link, reply)) throw fault('malformed', 'vpc_SecureHash')
  return reply
}

function outcomeOf({
  vpc_TxnResponseCode: code,
  vpc_Amount,
  vpc_TransactionNo = '',
  vpc_Message,
}: Fields): Outcome {
  if (code === SUCCESS)
    return { state: 'paid', amount: Number(vpc_Amount) / 100, transaction_code: vpc_TransactionNo }
  if (code === UNPAID) return { state: 'open' }
  return code === PENDING ? { state: 'processing' } : { state: 'closed', detail: vpc_Message }
}

async function status(link: Link, { code }: Charge): Promise<Outcome> {
  const user = { vpc_User: link.field('query_user'), vpc_Password: link.field('query_password') }
  const reply = await call(
    link,
    'invoices/queries',
    signed(link, 'queryDR', { vpc_MerchTxnRef: code, ...user }),
  )
  // OnePay learns of a link only when the buyer opens it.
  return reply.vpc_DRExists === 'N' ? { state: 'open' } : outcomeOf(reply)
}

export const onepay: Gateway = {
  service: 'onepay',
  lookEveryMs: 10_000,
  status,

  async test(link) {
    await status(link, probe(link))
    return undefined
  },

  async create(link, { code, amount, order_number }) {
    const fields = signed(link, 'pay', {
      vpc_Currency: 'VND',
      vpc_Locale: 'vn',
      vpc_ReturnURL: link.field('return_url'),
      vpc_MerchTxnRef: code,
      vpc_OrderInfo: order_number,
      vpc_Amount: String(amount * 100),
      // It asks for the buyer's address, which a desktop does not know.
      vpc_TicketNo: '127.0.0.1',
    })
    const query = encodePairs({ ...fields, Title: order_number, AgainLink: link.field('return_url') })
    return { url: `${hostOf(link)}/paygate/vpcpay.op?${query}`, ignoresExpiry: true }
  },

  async refund(link, charge, { code, amount }) {
    const fields = {
      vpc_MerchTxnRef: code,
      vpc_OrgMerchTxnRef: charge.code,
      vpc_Amount: String(amount * 100),
    }
    const reply = await call(link, 'refunds', signed(link, 'refund', { ...fields, vpc_Operator: 'Sampan' }))
    const { vpc_TxnResponseCode: result, vpc_Message: message } = reply
    if (result === SUCCESS) return 'done'
    throw fault(result === PENDING || result === UNPAID ? 'unknown' : 'refused', message)
  },

  async readNotice(link, request) {
    const said = pairsOf(request)
    // The link itself is signed in the same way, and its buyer has it.
    if (!isSigned(link, said) || !said.vpc_TxnResponseCode) throw forged()
    const code = said.vpc_MerchTxnRef ?? ''
    return { key: `${code} ${said.vpc_TxnResponseCode}`, code, outcome: outcomeOf(said) }
  },

  replyTo: () => ({ body: 'responsecode=1&desc=confirm-success', type: 'text/plain' }),
}
