import { answer, standIn } from '../stand-in'
import { gatewayOf, must, openBooks } from './cashier'

const fields = {
  merchant_name: 'Toko Awan',
  secret_key: 'xendit-secret-key',
  callback_token: 'xendit-callback-token',
}

const STATUSES = {
  open: 'PENDING',
  paid: 'SETTLED',
  closed: 'EXPIRED',
  done: 'SUCCEEDED',
  pending: 'PENDING',
  failed: 'FAILED',
}

const invoiceOf = ({ code, amount, number, state, url }) => ({
  id: String(number),
  external_id: code,
  status: STATUSES[state],
  amount,
  currency: 'IDR',
  invoice_url: url,
})
const refundOf = ({ number, code, state }) => ({
  id: `rfd-${number}`,
  reference_id: code,
  status: STATUSES[state],
})

export async function xenditStandIn() {
  const books = openBooks()
  const server = await standIn('xendit', ({ method, host, path, headers, query, json }) => {
    if (host !== 'api.xendit.co') return undefined
    if (headers.authorization !== `Basic ${btoa(`${fields.secret_key}:`)}`)
      return answer(401, { error_code: 'INVALID_API_KEY', message: 'API key is invalid' })
    const route = `${method} ${path.replace(/\d{5,}/, 'ID')}`
    const charge = books.find(/\d{5,}/.exec(path)?.[0] ?? json?.invoice_id ?? query.invoice_id, 'number')
    if (route === 'GET /v2/invoices') return []
    if (route === 'GET /v2/invoices/ID') return invoiceOf(charge)
    if (route === 'POST /invoices/ID/expire!')
      return charge.state === 'open' ? invoiceOf(Object.assign(charge, { state: 'closed' })) : answer(404, {})
    if (route === 'POST /v2/invoices/') {
      must(json.currency === 'IDR' && json.invoice_duration > 0, 'a currency and a duration')
      must(json.description.startsWith(fields.merchant_name), 'the merchant’s name')
      return invoiceOf(
        books.add(json.external_id, json.amount, {
          url: `https://checkout.xendit.co/web/${json.external_id}`,
        }),
      )
    }
    if (route === 'POST /refunds') {
      must(
        headers['idempotency-key'] && json.reason === 'REQUESTED_BY_CUSTOMER',
        'an idempotency key and a reason',
      )
      return refundOf(books.refund(charge, json.reference_id, json.amount))
    }
    if (route !== 'GET /refunds') return undefined
    // One to a page, whatever the limit.
    const all = books.refunds.filter((refund) => refund.charge === charge).map(refundOf)
    const rest = all.slice(all.findIndex(({ id }) => id === query.after_id) + 1)
    return { data: rest.slice(0, 1), has_more: rest.length > 1 }
  })
  return gatewayOf(server, books, {
    fields,
    secret: 'secret_key',
    hookKey: 'callback_token',
    currency: 'IDR',
    closesLinks: true,
    notice: (charge, _now, key = fields.callback_token) => ({
      body: invoiceOf(charge),
      headers: { 'x-callback-token': key },
    }),
    replies: { taken: { status: 200 }, forged: { status: 401 } },
  })
}
