import { answer, standIn } from '../stand-in'
import { mac, must } from './cashier'

export const ACCOUNT_NUMBER = '0011004455667'
/** Smaller than what is asked for, so that a few transfers make several pages. */
const PAGE_SIZE = 2

function openAccount() {
  const transfers = []
  return {
    transfers,
    receive(amount, memo, more = {}) {
      const id = 9000 + transfers.length
      const usual = { day: '2026-03-01', reference: `FT${id}`, balance: 0, account: ACCOUNT_NUMBER }
      transfers.push({ id, amount, memo, ...usual, ...more })
      return transfers.at(-1)
    },
    page(from, page) {
      const newestFirst = transfers.filter(({ day }) => day >= (from ?? '').slice(0, 10)).toReversed()
      const pages = Math.ceil(newestFirst.length / PAGE_SIZE)
      return { pages, rows: newestFirst.slice((page - 1) * PAGE_SIZE, page * PAGE_SIZE) }
    },
  }
}

export async function sepayStandIn() {
  const fields = {
    api_key: 'sepay-api-key',
    account_number: ACCOUNT_NUMBER,
    webhooks_key: 'sepay-webhooks-key',
  }
  const account = openAccount()
  const server = await standIn('sepay', ({ host, path, headers, query }) => {
    if (!/^userapi(-sandbox)?\.sepay\.vn$/.test(host) || path !== '/v2/transactions') return undefined
    if (headers.authorization !== `Bearer ${fields.api_key}`)
      return answer(401, { status: 'error', message: 'Unauthorized' })
    must(
      query.per_page <= 100 && (!query.page || query.transaction_date_sort === 'desc'),
      'a page, newest first',
    )
    const page = Number(query.page ?? 1)
    const { pages, rows } = account.page(query.transaction_date_from, page)
    const data = rows.map((one) => ({
      id: `xid-${one.id}`,
      transaction_date: `${one.day} 09:30:00`,
      account_number: one.account,
      transfer_type: one.amount > 0 ? 'in' : 'out',
      amount_in: Math.max(one.amount, 0),
      amount_out: Math.max(-one.amount, 0),
      accumulated: one.balance,
      transaction_content: one.memo,
      reference_number: one.reference || null,
    }))
    return { status: 'success', data, meta: { pagination: { has_more: page < pages } } }
  })
  return Object.assign(server, account, {
    fields,
    notice({ id, amount, memo }, now, key = fields.webhooks_key) {
      const body = JSON.stringify({ id, transferType: 'in', transferAmount: amount, content: memo })
      const time = String(Math.floor(now / 1000))
      const signature = `sha256=${mac('sha256', key, `${time}.${body}`)}`
      return { body, headers: { 'X-SePay-Timestamp': time, 'X-SePay-Signature': signature } }
    },
  })
}

export async function cassoStandIn() {
  const fields = {
    api_key: 'casso-api-key',
    account_number: ACCOUNT_NUMBER,
    webhooks_key: 'casso-webhooks-key',
  }
  const account = openAccount()
  const server = await standIn('casso', ({ host, path, headers, query }) => {
    if (host !== 'oauth.casso.vn' || path !== '/v2/transactions') return undefined
    if (headers.authorization !== `Apikey ${fields.api_key}`)
      return answer(401, { error: 401, message: 'Unauthorized Access' })
    must(
      !query.page || (query.sort === 'DESC' && /^\d{4}-\d\d-\d\d$/.test(query.fromDate)),
      'a day, newest first',
    )
    const { pages, rows } = account.page(query.fromDate, Number(query.page ?? 1))
    const records = rows.map((one) => ({
      id: one.id,
      tid: one.reference,
      description: one.memo,
      amount: one.amount,
      cusum_balance: one.balance,
      when: `${one.day}T00:00:00`,
      bankSubAccId: one.account,
    }))
    return { error: 0, message: 'success', data: { totalPages: pages, records } }
  })
  return Object.assign(server, account, {
    fields,
    notice({ id, amount, memo }, now, key = fields.webhooks_key) {
      const sorted = JSON.stringify({ data: { amount, description: memo, id }, error: 0 })
      const headers = { 'X-Casso-Signature': `t=${now},v1=${mac('sha512', key, `${now}.${sorted}`)}` }
      return { body: { error: 0, data: { id, description: memo, amount } }, headers }
    },
  })
}
