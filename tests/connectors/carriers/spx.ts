import assert from 'node:assert/strict'
import { createHmac } from 'node:crypto'
import { z } from 'zod'
import { answer } from '../stand-in'
import { BARRED_PHONE, carrierStandIn, labelPdf } from './depot'

// The user's id is past what a JavaScript number holds.
const fields = {
  app_id: '100777',
  app_secret: 'spx-app-secret-e3',
  user_id: '92394047815039251',
  user_secret: 'spx-user-secret-b8',
}

const sign = (secret, timestamp, random, body) =>
  createHmac('sha256', secret).update(`${fields.app_id}_${timestamp}_${random}_${body}`).digest('hex')

const filled = z.string().min(1).max(64)
const end = (name) =>
  z
    .object({
      [`${name}_name`]: filled,
      [`${name}_phone`]: filled,
      [`${name}_state`]: filled,
      [`${name}_city`]: filled,
      [`${name}_district`]: z.string(),
      [`${name}_detail_address`]: z.string().min(1).max(256),
      [`${name}_address_version`]: z.literal([0, 2]),
    })
    .refine((party) => (party[`${name}_address_version`] === 2) === (party[`${name}_district`] === ''))
const Order = z.object({
  order_id: z.string().min(1).max(32),
  base_info: z.object({ service_type: z.literal(1) }),
  sender_info: end('sender'),
  deliver_info: end('deliver'),
  fulfillment_info: z
    .object({
      payment_role: z.literal([1, 2]),
      cod_collection: z.literal([0, 1]),
      cod_amount: z.int().min(1).max(20_000_000).optional(),
      collect_type: z.literal([1, 2]),
      pickup_time_range_id: z.literal(7).optional(),
    })
    .refine(
      (info) => info.collect_type === 2 || info.pickup_time_range_id,
      'A pickup needs one of its slots',
    ),
  parcel_info: z.object({ parcel_weight: z.number().positive().max(17), parcel_item_name: filled }),
})

const ok = (data) => ({ ret_code: 0, message: 'success.', data })
const failed = (ret_code, message) => ok({ orders: [], fail_list: [{ ret_code, message }] })
const stepOf = ({ status, at }) => ({
  status_code: String(status),
  message: '',
  timestamp: Math.floor(at / 1000),
})

function termsOf(order) {
  const { deliver_info: to, fulfillment_info } = Order.parse(order)
  const places = [to.deliver_district, to.deliver_city, to.deliver_state].filter(Boolean).join(', ')
  return {
    cod: fulfillment_info.cod_amount ?? 0,
    to: { name: to.deliver_name, phone: to.deliver_phone, places },
    sent: order,
  }
}

function play({ host, path, headers, text, json }, depot) {
  assert.equal(host, 'spx.vn')
  if (path.startsWith('/downloads/')) return answer(200, labelPdf(depot.byTracking(path.slice(11, -4))))
  if (headers['app-id'] !== fields.app_id) return { ret_code: 1001, message: 'app-id or secret is wrong' }
  if (headers['check-sign'] !== sign(fields.app_secret, headers.timestamp, headers['random-num'], text))
    return { ret_code: 1007, message: 'check-sign verification failed' }
  assert.match(headers.timestamp, /^\d{10}$/)
  const isUser = text.includes(`"user_id":${fields.user_id},`) && json.user_secret === fields.user_secret
  if (path === '/open/api/v1/account/verify') return ok({ match_result: isUser })
  assert.ok(isUser)
  const [order] = json.orders ?? []
  const parcel = depot.byTracking(order?.tracking_no ?? json.tracking_no ?? json.tracking_no_list?.[0])
  switch (path.replace('/open/api/v1/order/', '')) {
    case 'get_pickup_time':
      return ok([
        { pickup_time: 1, slots: [] },
        { pickup_time: 2, slots: [{ pickup_time_range_id: 7, pickup_time_range: '10h' }] },
      ])
    case 'batch_check_order':
      Order.parse(order)
      return ok({ orders: [{ estimated_shipping_fee: depot.fee }], fail_list: [] })
    case 'batch_create_order': {
      if (order.deliver_info.deliver_phone === BARRED_PHONE)
        return failed(10011, 'Số điện thoại không hợp lệ')
      if (depot.byCode(order.order_id)) return failed(13103, 'order id has been used')
      const { tracking } = depot.accept({ code: order.order_id, ...termsOf(order) })
      return ok({ orders: [{ tracking_no: tracking, estimated_shipping_fee: depot.fee }], fail_list: [] })
    }
    case 'batch_search_order': {
      const found = (
        json.order_id_list?.map(depot.byCode) ?? json.tracking_no_list.map(depot.byTracking)
      ).filter(Boolean)
      if (found.length === 0) return failed(13251, 'order id/tracking no cannot be found')
      const orders = found.map((one) => ({
        tracking_no: one.tracking,
        status_code: String(one.status),
        routes: one.steps.map(stepOf),
      }))
      return ok({ orders, fail_list: [] })
    }
    case 'batch_update_order':
      if (parcel.state !== 'request_received') return failed(13003, 'order cannot be updated')
      Object.assign(parcel, termsOf(order))
      return ok({ orders: [{ tracking_no: parcel.tracking }], fail_list: [] })
    case 'batch_cancel_order':
      return depot.cancel(parcel)
        ? ok({ tracking_no_list: [parcel.tracking] })
        : failed(13002, 'order unable to cancel')
    case 'confirm_order':
      assert.equal(json.operation, 2)
      return ok({ operation_result: parcel.state === 'undeliverable' && ++parcel.redeliveries ? 1 : 2 })
    case 'batch_get_shipping_label':
      return ok({ awb_link: `https://spx.vn/downloads/${parcel.tracking}.pdf`, fail_list: [] })
  }
}

export function spxStandIn() {
  return carrierStandIn({
    service: 'spx',
    fields,
    prefix: 'SPXVN',
    fee: 17_000,
    statuses: {
      request_received: 1001,
      on_the_way: 2001,
      out_for_delivery: 2006,
      undeliverable: 3001,
      delivered: 4001,
      returning: 6001,
      returned: 6003,
      canceled: 7001,
    },
    play,
    hookOf(parcel, keys) {
      const body = JSON.stringify({ tracking_no: parcel.tracking, order_id: parcel.code, ...stepOf(parcel) })
      return {
        body,
        headers: {
          timestamp: '1772326800',
          'random-num': '5',
          'check-sign': sign(keys.app_secret, 1772326800, 5, body),
        },
      }
    },
  })
}
