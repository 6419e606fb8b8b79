import { answer, standIn } from '../stand-in'
import { gatewayOf, mac, must, openBooks, RETURN_URL } from './cashier'

const fields = {
  secret_key: 'stripe-secret-key',
  webhooks_key: 'stripe-webhooks-key',
  return_url: RETURN_URL,
}

const STATUSES = {
  open: 'open',
  paid: 'complete',
  closed: 'expired',
  done: 'succeeded',
  pending: 'pending',
  failed: 'failed',
}

/** Pesos are counted in centavos here, though a shop counts them whole. */
const sessionOf = ({ code, amount, number, state, url }) => ({
  id: `cs_${number}`,
  object: 'checkout.session',
  url: state === 'open' ? url : null,
  status: STATUSES[state],
  payment_status: state === 'paid' ? 'paid' : 'unpaid',
  amount_total: amount * 100,
  currency: 'php',
  client_reference_id: code,
  payment_intent: state === 'paid' ? `pi_${number}` : null,
})

const refundOf = ({ number, state, code }) => ({
  id: `re_${number}`,
  status: STATUSES[state],
  metadata: { sampan: code },
})

export async function stripeStandIn() {
  const books = openBooks()
  const chargeOf = (id) => books.find(id.slice(3), 'number')
  const server = await standIn('stripe', ({ method, host, path, headers, query, form }) => {
    if (host !== 'api.stripe.com') return undefined
    const key = headers.authorization?.replace('Bearer ', '')
    if (key !== fields.secret_key)
      return answer(401, { error: { message: `Invalid API Key provided: ${key}` } })
    const [, id, action] = /^\/v1\/checkout\/sessions\/(\w+)\/?(\w*)$/.exec(path) ?? []
    if (id && method === 'GET') return sessionOf(chargeOf(id))
    if (action === 'expire') {
      if (chargeOf(id).state !== 'open')
        return answer(400, { error: { message: 'Only open sessions can be expired' } })
      return sessionOf(Object.assign(chargeOf(id), { state: 'closed' }))
    }
    if (method === 'POST') must(headers['idempotency-key'], 'an idempotency key')
    if (path === '/v1/checkout/sessions') {
      if (method === 'GET') return { data: [], has_more: false }
      const price = (name) => form[`line_items[0][price_data]${name}`]
      must(
        form.mode === 'payment' && price('[currency]') === 'php' && price('[product_data][name]'),
        'a line item',
      )
      const code = form.client_reference_id
      return sessionOf(
        books.add(code, price('[unit_amount]') / 100, {
          url: `https://checkout.stripe.com/c/pay/${code}#fid`,
        }),
      )
    }
    if (path !== '/v1/refunds') return undefined
    if (method === 'POST')
      return refundOf(
        books.refund(chargeOf(form.payment_intent), form['metadata[sampan]'], form.amount / 100),
      )
    // One to a page, whatever the limit.
    const all = books.refunds.filter(({ charge }) => charge === chargeOf(query.payment_intent)).map(refundOf)
    const rest = all.slice(all.findIndex((refund) => refund.id === query.starting_after) + 1)
    return { data: rest.slice(0, 1), has_more: rest.length > 1 }
  })
  return gatewayOf(server, books, {
    fields,
    secret: 'secret_key',
    hookKey: 'webhooks_key',
    currency: 'PHP',
    closesLinks: true,
    notice(charge, now, key = fields.webhooks_key) {
      const event = {
        id: `evt_${charge.number}`,
        type: 'checkout.session.completed',
        data: { object: sessionOf(charge) },
      }
      const body = JSON.stringify(event, null, 2)
      const time = Math.floor(now / 1000)
      return {
        body,
        headers: { 'Stripe-Signature': `t=${time},v1=00,v1=${mac('sha256', key, `${time}.${body}`)}` },
      }
    },
    replies: { taken: { status: 200 }, forged: { status: 401 } },
  })
}
