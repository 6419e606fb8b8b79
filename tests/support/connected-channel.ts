const connection_id = '01900000-0000-7000-8000-00000000c4a2'

/**
 * Connects a store whose keys cannot be read, and gives its answers: a listing whose price it refuses, an order, and one
 * that cannot be taken in. The listing's SKU is `code`, which is the order's id too.
 */
export async function sellInChannel(call, variation_id, code, name, buyer = {}) {
  const keyless = { sealed_fields: '', keeps_token: false, is_test: false }
  await call('connections.store', {
    id: connection_id,
    service: 'shopify',
    name: 'Web',
    settings: { account: 'Web' },
    ...keyless,
  })
  const listing = {
    remote_id: code,
    item_id: code,
    place: '',
    sku: code,
    name,
    variation_name: '',
    stock: 3,
    price: 99_000,
  }
  await call('channels.recordListings', { connection_id, read_at: 1, listings: [listing], is_last: false })
  const listing_id = (await call('channels.listings', { search: code })).rows[0]?.id
  // A station whose link has just dropped does not have the rows yet.
  if (!listing_id) return
  await call('channels.linkListing', { listing_id, variation_id })
  await call('channels.sendListings', { listing_ids: [listing_id], kind: 'price' })
  const id = (await call('channels.pushes', {})).rows[0]?.id
  if (!id) return
  const failure = { message_code: 'channels.errors.refused', params: { words: 'No' } }
  await call('channels.recordPushes', { results: [{ id, failure }] })

  const head = {
    remote_status: 'PAID',
    updated_at: 1_772_326_800_000,
    step: 'ship',
    has_label: false,
    is_stocked_elsewhere: false,
  }
  const document = {
    custom_id: code,
    source: -17,
    status: 1,
    ...buyer,
    lines: [{ sku: code, quantity: 1, price: 99_000 }],
  }
  const orders = [
    { ...head, remote_id: code, custom_id: code, listing_ids: [code], order: { document } },
    {
      ...head,
      remote_id: `${code}0`,
      custom_id: `${code}0`,
      listing_ids: [],
      problem: { message_code: 'channels.errors.noGoods' },
    },
  ]
  await call('channels.recordOrders', { connection_id, orders })
}
