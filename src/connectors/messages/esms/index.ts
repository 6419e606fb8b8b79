import { z } from 'zod'
import { type ConnectorFault, fault } from '../../frame/faults'
import type { Link } from '../../frame/types'
import type { SmsConnector } from '../kinds'

const BASE = 'https://rest.esms.vn/MainService.svc/json'
const CUSTOMER_CARE = '2'
const Code = { Accepted: '100', WrongKey: '101', Duplicate: '124', AddressNotListed: '140' }

/** eSMS often sends a code alone. */
const REASONS: Record<string, string> = {
  99: 'phone blocked',
  102: 'no price list',
  103: 'balance too low',
  104: 'unknown brand name',
  108: 'invalid phone',
  140: 'IP address not allowed',
  146: 'text matches no registered template',
  177: 'brand name not registered with this network',
}

const Figure = z.union([z.string(), z.number()])
const Answered = Figure.transform(String)
const Counted = Figure.transform(Number).nullish()
const Sent = z.object({
  CodeResult: Answered,
  SMSID: z.string().nullish(),
  ErrorMessage: z.string().nullish(),
})
const Balance = z.object({ CodeResponse: Answered, Balance: Counted })
const Status = z.object({ CodeResponse: Answered, SendSuccess: Counted, SendFailed: Counted })

function keysOf(link: Link): { ApiKey: string; SecretKey: string } {
  return { ApiKey: link.field('api_key'), SecretKey: link.field('secret_key') }
}

function faultOf(code: string, words?: string | null): ConnectorFault {
  const isOfAccount = code === Code.WrongKey || code === Code.AddressNotListed
  return fault(
    isOfAccount ? 'wrongKey' : 'refused',
    [code, REASONS[code] ?? words].filter(Boolean).join(': '),
  )
}

export const esms: SmsConnector = {
  service: 'esms',

  async test(link) {
    const reply = (await link.http({ url: `${BASE}/GetBalance_json`, json: keysOf(link) })).json(Balance)
    if (reply.CodeResponse !== Code.Accepted) throw faultOf(reply.CodeResponse)
    return `${(reply.Balance ?? 0).toLocaleString('vi')} ₫`
  },

  /** `RequestId` makes eSMS turn a repeat down, which then counts as sent. */
  async send(link, { key, to, body }) {
    const json = {
      ...keysOf(link),
      Phone: to.replace(/^\+84/, '0').replace(/^\+/, ''),
      Content: body,
      Brandname: link.field('brandname'),
      SmsType: CUSTOMER_CARE,
      IsUnicode: /^[\n -~]*$/.test(body) ? '0' : '1',
      Sandbox: link.connection.is_test ? '1' : '0',
      RequestId: key,
    }
    const reply = (await link.http({ url: `${BASE}/SendMultipleMessage_V4_post_json/`, json })).json(Sent)
    if (reply.CodeResult !== Code.Accepted && reply.CodeResult !== Code.Duplicate)
      throw faultOf(reply.CodeResult, reply.ErrorMessage)
    return { external_id: reply.SMSID || null, state: 'sent', detail: '' }
  },

  async receiptOf(link, external_id) {
    const query = { RefId: external_id, ...keysOf(link) }
    const reply = (await link.http({ url: `${BASE}/GetSendStatus`, query })).json(Status)
    if (reply.CodeResponse !== Code.Accepted) throw faultOf(reply.CodeResponse)
    if (reply.SendSuccess) return { external_id, state: 'delivered', detail: '' }
    return { external_id, state: reply.SendFailed ? 'undelivered' : 'sent', detail: '' }
  },
}
