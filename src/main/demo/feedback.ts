import { present } from '@shared/collections'
import { DAY_MS, MINUTE_MS } from '@shared/dates'
import { OrderSource } from '@shared/order-sources'
import { OrderStatus } from '@shared/order-status'
import type { TaskContext } from '../host/entries'

const REVIEWS = [
  { rating: 5, comment: 'Vải mát, đúng size, giao nhanh.', reply: 'Shop cảm ơn bạn nhiều!' },
  { rating: 4, comment: 'Màu hơi đậm hơn ảnh nhưng vẫn đẹp.' },
  { rating: 2, comment: 'Đường may ở tay áo bị bung chỉ.' },
  { rating: 5, comment: 'Mua lần thứ ba rồi, vẫn ưng.' },
]
const LEADS = [
  { name: 'Chị Hạnh', phone: '0900000101', source: OrderSource.Facebook, note: 'Hỏi giá sỉ áo thun' },
  { name: 'Anh Khoa', phone: '0900000102', source: OrderSource.Zalo, note: 'Đặt đồng phục lớp, 42 áo' },
]

/** A few evaluations, leads and calls about the latest delivered orders. */
export async function addFeedback(call: TaskContext['call'], now: number): Promise<void> {
  const at = { at: now }
  const order_ids = await call('orders.ids', {
    filter: { statuses: [OrderStatus.Delivered] },
    limit: REVIEWS.length,
  })
  const { id: line_id } = await call('phoneLines.save', { name: 'Bán hàng', hotline: '028 0000 0100' }, at)
  for (const [place, order] of (await call('orders.get', { order_ids })).entries()) {
    const { reply, ...review } = present(REVIEWS[place])
    const { id } = await call(
      'evaluations.save',
      { ...review, order_id: order.id, variation_id: order.items[0]?.variation_id },
      at,
    )
    if (reply) await call('evaluations.reply', { id, reply }, at)
    if (!order.bill_phone_number) continue
    const talk = {
      created_time: now - (place + 1) * DAY_MS,
      duration: 48 + place * 37,
      note: 'Hỏi thăm sau khi giao',
    }
    await call(
      'calls.enter',
      { ...talk, direction: 'outbound', type: 'answered', order_id: order.id, line_id },
      at,
    )
  }
  for (const [place, lead] of LEADS.entries())
    await call(
      'reminders.create',
      { ...lead, kind: 'lead', due_at: now + (place * 180 - 20) * MINUTE_MS },
      at,
    )
}
