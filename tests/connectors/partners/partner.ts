import assert from 'node:assert/strict'
import { createHmac, randomUUID } from 'node:crypto'
import { answer, standIn } from '../stand-in'

export const SECRET = 'whsec_c2FtcGFuLXBhcnRuZXItc2VjcmV0LWZvci10ZXN0cw=='

function signatureOf(secret, id, timestamp, body) {
  const key = secret.startsWith('whsec_') ? Buffer.from(secret.slice(6), 'base64') : secret
  return `v1,${createHmac('sha256', key).update(`${id}.${timestamp}.${body}`).digest('base64')}`
}

/** A webhook as a storefront or a partner would sign it. */
export function signed(message, now, { id = randomUUID(), secret = SECRET } = {}) {
  const body = typeof message === 'string' ? message : JSON.stringify(message)
  const timestamp = String(Math.floor(now / 1000))
  const headers = {
    'webhook-id': id,
    'webhook-timestamp': timestamp,
    'webhook-signature': signatureOf(secret, id, timestamp, body),
  }
  return { body, headers }
}

/** A fulfilment partner that does not drop repeats, so that a test sees every order that reaches it. */
export async function partnerStandIn(now) {
  const orders = []
  const newsOf = ({ id, state, reference, tracking, fee }) => ({ id, state, reference, tracking, fee })

  function change(type, data) {
    const order = orders.find(({ id }) => id === data.id)
    if (order && !['accepted', 'packing', 'canceled'].includes(order.state))
      return answer(409, { message: 'It has left the warehouse' })
    if (order) Object.assign(order, type === 'fulfilment.canceled' ? { state: 'canceled' } : data)
    return answer(204)
  }

  const self = await standIn('fulfilment_partner', ({ method, url, headers, text, json }) => {
    assert.deepEqual([method, url], ['POST', 'https://partner.example/sampan'])
    const timestamp = headers['webhook-timestamp']
    const isSigned =
      headers['webhook-signature'] === signatureOf(SECRET, headers['webhook-id'], timestamp, text)
    if (!isSigned || Math.abs(now() / 1000 - timestamp) > 300) return answer(401)
    const { id, type, data, partner_id, customer_code } = json
    assert.deepEqual([id, partner_id, customer_code], [headers['webhook-id'], 102, 'LUA01'])
    if (type === 'webhook.test') return answer(204)
    if (type === 'fulfilment.asked')
      return { fulfilments: orders.filter((order) => data.ids.includes(order.id)).map(newsOf) }
    if (type !== 'fulfilment.requested') return change(type, data)
    if (self.refuses) return answer(422, { message: 'SKU AO is not in stock' })
    orders.push({ ...data, state: 'accepted', reference: `FF-${orders.length + 1}` })
    return newsOf(orders.at(-1))
  })
  const fields = {
    partner_id: '102',
    url: 'https://partner.example/sampan',
    secret: SECRET,
    customer_code: 'LUA01',
    can_be_asked: '1',
  }
  return Object.assign(self, { orders, fields })
}
