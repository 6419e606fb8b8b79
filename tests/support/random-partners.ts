const CHAT = '0195a000-0000-7000-8000-00000000c4a7'
const PARTNER = '0195a000-0000-7000-8000-000000000ff1'

/** Its keys are never opened, because nothing runs its jobs. */
const connect = (id, service, settings) => [
  'connections.store',
  { id, service, name: service, is_test: false, settings, sealed_fields: '', keeps_token: false },
]

const first = (shop, table) => shop.db.selectFrom(table).selectAll().orderBy('id', 'desc').executeTakeFirst()

export const PARTNER_WORK = {
  connectPartner: () => connect(PARTNER, 'fulfilment_partner', { partner_id: '102' }),
  webOrder(_shop, _variation, { pick, amount }) {
    const buyer = { bill_phone_number: '0912345678', full_address: '1 Lê Lợi' }
    const lines = [{ sku: 'B', quantity: 1, price: amount }]
    const document = { custom_id: `W${pick % 3}`, source: -7, account: 'lua.vn', status: 1, ...buyer, lines }
    return ['storefronts.takeOrder', { order: { document }, page_name: 'Lụa' }]
  },
  async sendToPartner(shop) {
    const order = (await shop.call('orders.list')).find(({ source, status }) => source === -7 && status === 1)
    return order && ['fulfilment.send', { order_ids: [order.id], connection_id: PARTNER }]
  },
  async partnerShips(shop) {
    const sent = await first(shop, 'fulfilments')
    return (
      sent && [
        'fulfilment.recordNews',
        { connection_id: PARTNER, news: [{ id: sent.id, state: 'on_the_way' }] },
      ]
    )
  },
}

export const partnerDay = Object.keys(PARTNER_WORK).map((work) => ({
  work,
  variation: 0,
  pick: 0,
  amount: 90_000,
}))

export const CHAT_WORK = {
  connectChat: () => connect(CHAT, 'line', {}),
  customerWrites(_shop, _variation, { pick, amount }) {
    const message = {
      external_id: `m${amount}`,
      psid: `U${pick % 2}`,
      is_own: false,
      body: 'Số 0912345678',
      at: amount,
    }
    return ['inbox.record', { connection_id: CHAT, service: 'line', page_id: 'U9', messages: [message] }]
  },
  async answerCustomer(shop) {
    const chat = await first(shop, 'conversations')
    return chat && ['inbox.reply', { conversation_id: chat.id, body: 'Dạ' }]
  },
  async orderFromChat(shop, variation_id) {
    const chat = await first(shop, 'conversations')
    const items = [{ variation_id, quantity: 1 }]
    return (
      chat && [
        'orders.create',
        { items, bill_phone_number: chat.phone, marketing: { conversation_id: chat.id } },
      ]
    )
  },
  async chatDone(shop) {
    const chat = await first(shop, 'conversations')
    return chat && ['inbox.mark', { id: chat.id, as: 'done' }]
  },
}
