import assert from 'node:assert/strict'
import { z } from 'zod'
import { answer } from '../stand-in'
import { BARRED_PHONE, carrierStandIn } from './depot'

const fields = {
  api_key: 'ahamove-api-key-2d',
  account_phone: '0912000111',
  city: 'SGN',
  payment_method: 'BALANCE',
}

const Stop = z.object({
  address: z.string().min(1),
  name: z.string().min(1),
  mobile: z.string().regex(/^84\d{9}$/),
})
const Trip = z.object({
  order_time: z.literal(0),
  payment_method: z.enum(['BALANCE', 'CASH', 'CASH_BY_RECIPIENT']),
  path: z.tuple([Stop, Stop.extend({ cod: z.int().min(0), tracking_number: z.string().min(1) })]),
})

const refuse = (status, code, description) => answer(status, { code, title: code, description })

/** A trip that failed is completed too. */
function tripOf({ tracking, code, at, status: [status, stop, sub_status] }, fee) {
  const path = [{}, { status: stop, tracking_number: code, return_time: at / 1000 }]
  const times = { pickup_time: at / 1000, complete_time: at / 1000, cancel_time: at / 1000 }
  return { _id: tracking, status, sub_status, total_price: fee, path, ...times }
}

function play({ method, host, path, headers, json }, depot) {
  assert.equal(host, 'partner-api.ahamove.com')
  if (path === '/v3/accounts/token') {
    if (json.api_key !== fields.api_key || json.mobile !== '84912000111')
      return refuse(404, 'NOT_FOUND', 'Partner not found')
    depot.tokens = (depot.tokens ?? 0) + 1
    return { token: `ahamove-token-${depot.tokens}` }
  }
  if (headers.authorization !== `Bearer ahamove-token-${depot.tokens}`)
    return refuse(401, 'NOT_AUTHORIZED', '')
  if (path === '/v3/orders/estimates') {
    Trip.parse(json)
    return json.services.map(({ _id }) =>
      _id === 'SGN-BIKE'
        ? { service_id: _id, data: { total_price: depot.fee } }
        : { service_id: _id, data: null, error: { code: 'INVALID_MAX_DISTANCE' } },
    )
  }
  if (path === '/v3/orders') {
    const {
      tracking_number: code,
      cod,
      name,
      mobile,
      address,
    } = Trip.extend({ service_id: z.literal('SGN-BIKE') }).parse(json).path[1]
    const phone = mobile.replace('84', '0')
    if (phone === BARRED_PHONE) return refuse(406, 'INVALID_MOBILE', 'Số điện thoại không hợp lệ')
    if (depot.byCode(code)) return refuse(409, 'DUPLICATE_TRACKING_NUMBER', 'Trùng mã')
    const { tracking } = depot.accept({ code, cod, to: { name, phone, places: address }, sent: json })
    return { order_id: tracking, status: 'ASSIGNING', order: { total_price: depot.fee } }
  }
  const isByCode = path.startsWith('/v3/orders/tracks/')
  const parcel = (isByCode ? depot.byCode : depot.byTracking)(path.split('/').at(-1))
  if (!parcel) return refuse(404, 'ORDER_NOT_FOUND', '')
  if (method !== 'DELETE') return isByCode ? [tripOf(parcel, depot.fee)] : tripOf(parcel, depot.fee)
  assert.ok(json.comment)
  return depot.cancel(parcel) ? {} : refuse(406, 'INVALID_ORDER_STATUS', 'Tài xế đã lấy hàng')
}

export function ahamoveStandIn() {
  return carrierStandIn({
    service: 'ahamove',
    fields,
    prefix: '26A',
    fee: 33_000,
    statuses: {
      request_received: ['ASSIGNING'],
      on_the_way: ['IN PROCESS'],
      out_for_delivery: ['IN PROCESS'],
      undeliverable: ['COMPLETED', 'FAILED'],
      delivered: ['COMPLETED', 'COMPLETED'],
      returning: ['COMPLETED', 'FAILED', 'IN_RETURN'],
      returned: ['COMPLETED', 'FAILED', 'RETURNED'],
      canceled: ['CANCELLED'],
    },
    play,
    hookOf: (parcel) => ({ body: tripOf(parcel, 33_000) }),
  })
}
