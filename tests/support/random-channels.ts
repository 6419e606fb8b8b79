import { OrderStatus } from '@shared/order-status'

const connection_id = '01900000-0000-7000-8000-00000000c4a1'

/** What a channel says of its order with this number. */
const saying =
  (number, status, more = {}) =>
  (shop) => {
    const custom_id = `WEB${number}`
    const lines = [{ sku: 'B', quantity: 2, price: 50_001, returned: more.returned }]
    const document = { custom_id, source: -17, status, inserted_at: shop.now, prepaid: 100_002, lines }
    const order = {
      ...{ remote_id: custom_id, custom_id, remote_status: '', updated_at: shop.now, listing_ids: [null] },
      ...{ step: null, has_label: false, is_stocked_elsewhere: false },
      order: { document, draft_kind: more.draft_kind, refunded: more.refunded },
    }
    return ['channels.recordOrders', { connection_id, orders: [order] }]
  }

export const CHANNEL_WORK = {
  connectChannel: () => [
    'connections.store',
    {
      ...{ id: connection_id, service: 'shopify', name: 'Web', is_test: false },
      ...{ settings: { account: 'Web' }, sealed_fields: '', keeps_token: false },
    },
  ],
  channelCart: saying(1, OrderStatus.New, { draft_kind: 'abandoned' }),
  channelOrder: saying(1, OrderStatus.Confirmed),
  channelDelivers: saying(1, OrderStatus.Delivered),
  channelRefunds: saying(1, OrderStatus.Delivered, { returned: 1, refunded: 50_001 }),
}

const steps = (works) => works.split(' ').map((work) => ({ work, variation: 0, pick: 0, quantity: 1 }))

/** A cart becomes an order, whose shelf is recounted. It is delivered and half refunded, and a damaged piece is mended. */
export const channelDay = [
  ...steps('connectChannel channelCart channelOrder park recount channelDelivers channelRefunds'),
  { kind: 'part', document: 0, amount: 1 },
  ...steps('repair'),
]
