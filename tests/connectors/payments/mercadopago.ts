import { answer, standIn } from '../stand-in'
import { gatewayOf, mac, must, openBooks } from './cashier'

const fields = {
  merchant_name: 'Tienda Nube',
  access_token: 'mercado-access-token',
  webhooks_key: 'mercado-webhooks-key',
}

const STATUSES = { done: 'approved', pending: 'in_process', failed: 'rejected' }

const paymentOf = ({ code, amount, number }) => ({
  id: number,
  status: 'approved',
  transaction_amount: amount,
  external_reference: code,
})
const refundOf = ({ number, amount, state }) => ({ id: number, amount, status: STATUSES[state] })

export async function mercadopagoStandIn() {
  const books = openBooks()
  const server = await standIn('mercadopago', ({ method, host, path, headers, query, json }) => {
    if (host !== 'api.mercadopago.com') return undefined
    if (headers.authorization !== `Bearer ${fields.access_token}`)
      return answer(401, { message: 'invalid access token' })
    const route = `${method} ${path.replace(/\d{5,}/, 'ID')}`
    const charge = books.find(/\d{5,}/.exec(path)?.[0], 'number')
    if (method === 'POST') must(headers['x-idempotency-key'], 'an idempotency key')
    if (json?.expires) must(/\.\d{3}[+-]\d\d:\d\d$/.test(json.expiration_date_to), 'a time with its offset')
    if (route === 'GET /users/me') return { id: 1, nickname: 'TIENDANUBE' }
    if (route === 'POST /checkout/preferences/') {
      const [{ unit_price, quantity, currency_id, title }] = json.items
      must(
        currency_id === 'MXN' && title.startsWith(fields.merchant_name),
        'a currency and the merchant’s name',
      )
      const url = `https://www.mercadopago.com.mx/checkout/v1/redirect?pref_id=${json.external_reference}`
      return {
        id: String(books.add(json.external_reference, unit_price * quantity, { url }).number),
        init_point: url,
      }
    }
    if (route === 'PUT /checkout/preferences/ID') {
      if (charge.state === 'open') charge.state = 'closed'
      return { id: String(charge.number) }
    }
    if (route === 'GET /v1/payments/search') {
      const found = books.find(query.external_reference)
      // The buyer's first card was declined, and a page holds one payment.
      const all =
        found.state === 'paid' ? [{ ...paymentOf(found), id: 1, status: 'rejected' }, paymentOf(found)] : []
      return { paging: { total: all.length }, results: all.slice(Number(query.offset)).slice(0, 1) }
    }
    if (route === 'GET /v1/payments/ID') return charge && paymentOf(charge)
    if (route === 'POST /v1/payments/ID/refunds')
      return refundOf(books.refund(charge, headers['x-idempotency-key'], json.amount))
    if (route === 'GET /v1/payments/ID/refunds/')
      return books.refunds.filter((refund) => refund.charge === charge).map(refundOf)
    return undefined
  })
  return gatewayOf(server, books, {
    fields,
    secret: 'access_token',
    hookKey: 'webhooks_key',
    currency: 'MXN',
    closesLinks: true,
    notice: ({ number }, now, key = fields.webhooks_key) => ({
      query: { 'data.id': String(number), type: 'payment' },
      body: { action: 'payment.updated', data: { id: String(number) } },
      headers: {
        'x-request-id': 'r-1',
        'x-signature': `ts=${now},v1=${mac('sha256', key, `id:${number};request-id:r-1;ts:${now};`)}`,
      },
    }),
    replies: { taken: { status: 200 }, forged: { status: 401 } },
  })
}
