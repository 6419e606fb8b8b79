import { OrderStatus } from '@shared/order-status'
import { openTestShop } from '../../support/shop'
import { openFrame } from '../kit'

export const OLD_ADDRESS = '25 Lê Lợi, Phường Bến Nghé, Quận 1, Thành phố Hồ Chí Minh'
export const NEW_ADDRESS = '5 Kim Mã, Phường Ba Đình, Thành phố Hà Nội'
export const SHOP = {
  name: 'Tiệm Mây',
  phone: '0912 000 111',
  full_address: '8 Nguyễn Huệ, Phường Sài Gòn, Thành phố Hồ Chí Minh',
}
export const QUARTER_HOUR = 15 * 60_000

/** A shop with goods, connected to the carriers' stand-ins, the first of which is the one that it books with. */
export async function openDesk(dialect, starts, fields = {}, open = openTestShop) {
  const shop = await open(dialect)
  await shop.call('shop.update', SHOP)
  const carriers = await Promise.all(starts.map((start) => start()))
  const frame = await openFrame(shop, carriers)
  const ids = {}
  for (const { service, depot, fields: keys } of carriers) {
    depot.now = () => shop.now
    ids[service] = await frame.connect(service, { auto_booking: 'off', ...keys, ...fields })
  }
  const [carrier] = carriers
  const shirt = await shop.product('AO', { name: 'Áo thun', price: 150_000, stock: 500, weight_grams: 300 })
  const desk = {
    shop,
    frame,
    carrier,
    carriers,
    ids,
    id: ids[carrier.service],
    depot: carrier.depot,
    /** Two shirts, so 300,000 to collect and 600 grams. */
    order: (more = {}) =>
      shop.order([[shirt, 2]], {
        bill_full_name: 'Trần Thị Mai',
        bill_phone_number: '0987654321',
        full_address: NEW_ADDRESS,
        status: OrderStatus.Confirmed,
        ...more,
      }),
    ask: (order_id, more = {}) =>
      shop.call('bookings.book', { orders: [{ order_id, connection_id: desk.id, ...more }] }),
    /** A new order, booked. */
    async booked(more = {}) {
      const order_id = await desk.order(more)
      await desk.ask(order_id)
      await frame.runDue()
      return { order_id, ...(await desk.booking(order_id)) }
    },
    /** The order's latest. */
    async booking(order_id) {
      const { rows } = await shop.call('bookings.page', { limit: 1000 })
      return rows.find((row) => row.order_id === order_id)
    },
    async edit(order_id, changes) {
      const { revision } = await shop.getOrder(order_id)
      return shop.call('orders.update', { order_id, revision, ...changes })
    },
    /** Oldest first. */
    async history(order_id) {
      const { shipments } = await shop.call('shipments.ofOrder', { order_id })
      return shipments.flatMap(({ events }) => events.map((event) => event.state).reverse())
    },
    files: () => shop.db.selectFrom('waybill_files').selectAll().execute(),
  }
  return desk
}
