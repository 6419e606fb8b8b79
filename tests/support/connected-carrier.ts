const CONNECTION_ID = '01900000-0000-7000-8000-00000000ca11'

/** Ahamove, booking the confirmed orders that name it, for tests that give its answers themselves. */
export async function connectCarrier(shop) {
  await shop.call('shop.update', {
    phone: '0912000111',
    full_address: '8 Nguyễn Huệ, Phường Sài Gòn, Hồ Chí Minh',
  })
  const connection = { service: 'ahamove', name: 'Ahamove', settings: { auto_booking: 'chosen' } }
  await shop.call('connections.store', {
    id: CONNECTION_ID,
    ...connection,
    is_test: false,
    sealed_fields: '',
    keeps_token: false,
  })
  return CONNECTION_ID
}

/** Books an order, and has the carrier answer with a waybill and a label, and then with a trouble. */
export async function bookParcel(call, order_id, tracking, note) {
  const connection_id = await connectCarrier({ call })
  await call('bookings.book', { orders: [{ order_id, connection_id }] })
  const [booking] = await call('bookings.ofOrder', { order_id })
  if (!booking) return
  await call('bookings.recordBooked', { id: booking.id, tracking, fee: 22_000 })
  await call('waybills.keepFile', { order_id, tracking, origin: 'Ahamove', content: 'JVBERi0=' })
  await call('bookings.recordNews', { id: booking.id, news: [{ tracking, state: 'pickup_failed', note }] })
}
