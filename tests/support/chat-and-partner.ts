import { v7 } from 'uuid'

/** A WhatsApp chat from a Vietnamese phone, and a confirmed order at a partner. Neither has keys, so nothing is sent. */
export async function plantChatAndPartner(call, { order_id, phone, words }) {
  const [chat, partner] = [v7(), v7()]
  const keyless = { name: 'Lạ', is_test: false, sealed_fields: '', keeps_token: false }
  await call('connections.store', { ...keyless, id: chat, service: 'whatsapp', settings: {} })
  const psid = `84${phone.slice(1)}`
  const messages = [
    { external_id: 'm1', psid, sender_phone: `+${psid}`, is_own: false, body: words, at: Date.now() },
  ]
  await call('inbox.record', {
    connection_id: chat,
    service: 'whatsapp',
    page_id: '106540352242922',
    messages,
  })
  await call('connections.store', {
    ...keyless,
    id: partner,
    service: 'fulfilment_partner',
    settings: { partner_id: '102' },
  })
  await call('fulfilment.send', { order_ids: [order_id], connection_id: partner })
  const [{ id }] = await call('fulfilment.ofOrder', { order_id })
  await call('fulfilment.recordNews', {
    connection_id: partner,
    news: [{ id, state: 'accepted', note: words, fee: 9000 }],
  })
}
