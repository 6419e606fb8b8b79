import assert from 'node:assert/strict'
import { z } from 'zod'
import { answer } from '../stand-in'
import { BARRED_PHONE, barcodePng, carrierStandIn, labelPage } from './depot'

const fields = { token: 'ghn-token-5f1c9a', shop_id: '196560' }

const filled = z.string().min(1)
const side = z.int().min(1).max(200)
const end = (name) => ({
  [`${name}_name`]: filled,
  [`${name}_phone`]: z.string().regex(/^0\d{9}$/),
  [`${name}_address`]: filled,
  [`${name}_ward_name`]: filled,
  [`${name}_district_name`]: filled.optional(),
  [`${name}_province_name`]: filled,
  [`is_new_${name}_address`]: z.boolean(),
})
const Order = z
  .object({
    ...end('from'),
    ...end('to'),
    client_order_code: z.string().max(50).optional(),
    weight: z.int().min(1).max(50_000),
    length: side,
    width: side,
    height: side,
    service_type_id: z.literal([2, 5]),
    payment_type_id: z.literal([1, 2]),
    required_note: z.enum(['KHONGCHOXEMHANG', 'CHOXEMHANGKHONGTHU', 'CHOTHUHANG']),
    cod_amount: z.int().min(0).max(50_000_000),
    insurance_value: z.int().min(0).max(5_000_000),
    items: z.array(z.object({ name: filled, quantity: z.int().min(1), weight: z.int().min(1) })).min(1),
  })
  .refine(
    (order) => order.is_new_to_address === !order.to_district_name,
    'Only an old address has a district',
  )

const ok = (data) => ({ code: 200, message: 'Success', data })
const refuse = (message) => answer(400, { code: 400, message, data: null })
const iso = (at) => new Date(at).toISOString()

function recipient(json) {
  const places = [json.to_ward_name, json.to_district_name, json.to_province_name].filter(Boolean)
  return { name: json.to_name, phone: json.to_phone, places: places.join(', ') }
}

function detail(parcel) {
  if (!parcel) return refuse('Đơn hàng không tồn tại')
  const log = parcel.steps.slice(1).map(({ status, at }) => ({ status, updated_date: iso(at) }))
  return ok({ order_code: parcel.tracking, status: parcel.status, updated_date: iso(parcel.at), log })
}

async function play({ method, host, path, query, headers, json }, depot) {
  assert.equal(host, 'online-gateway.ghn.vn')
  if (path === '/a5/public-api/printA5') {
    const parcel = depot.byTracking(query.token.replace('print-', ''))
    return labelPage(parcel, `data:image/png;base64,${(await barcodePng(parcel)).toString('base64')}`)
  }
  if (headers.token !== fields.token)
    return answer(401, { code: 401, message: 'Token is not valid!', data: null })
  assert.equal(method, 'POST')
  const route = path.replace('/shiip/public-api/v2/', '')
  if (route === 'shop/all')
    return ok({ last_offset: 0, shops: [{ _id: Number(fields.shop_id), name: 'Kho chính' }] })
  assert.equal(headers.shopid, fields.shop_id)
  const parcel = depot.byTracking(json.order_code ?? json.order_codes?.[0])
  const switched = (result) =>
    ok([{ order_code: parcel.tracking, result, message: result ? 'OK' : 'Sai trạng thái' }])
  switch (route) {
    case 'shipping-order/preview':
      Order.parse(json)
      return ok({
        order_code: '',
        total_fee: depot.fee,
        expected_delivery_time: iso(depot.now() + 2 * 86_400_000),
      })
    case 'shipping-order/create': {
      const { client_order_code: code, cod_amount: cod } = Order.parse(json)
      if (json.to_phone === BARRED_PHONE) return refuse('Số điện thoại không hợp lệ')
      const { tracking } = depot.byCode(code) ?? depot.accept({ code, cod, to: recipient(json), sent: json })
      return ok({ order_code: tracking, sort_code: '100-A2-09-00', total_fee: depot.fee })
    }
    case 'shipping-order/detail':
      return detail(parcel)
    case 'shipping-order/detail-by-client-code':
      return detail(depot.byCode(json.client_order_code))
    case 'shipping-order/update':
    case 'shipping-order/updateCOD':
      if (parcel.state !== 'request_received') return refuse('Không thể sửa đơn ở trạng thái này')
      Object.assign(
        parcel,
        route.endsWith('COD') ? { cod: z.int().parse(json.cod_amount) } : { to: recipient(json) },
      )
      return ok(null)
    case 'switch-status/cancel':
      return switched(depot.cancel(parcel))
    case 'switch-status/storing':
      return switched(parcel.state === 'undeliverable' && ++parcel.redeliveries > 0)
    case 'a5/gen-token':
      return ok({ token: `print-${parcel.tracking}` })
  }
}

/** `depot.move(tracking, 'delivered')` moves a parcel, and `depot.parcels` are those that it has booked. */
export function ghnStandIn() {
  return carrierStandIn({
    service: 'ghn',
    fields,
    prefix: 'GHN',
    fee: 22_000,
    statuses: {
      request_received: 'ready_to_pick',
      on_the_way: 'picked',
      out_for_delivery: 'delivering',
      undeliverable: 'delivery_fail',
      delivered: 'delivered',
      returning: 'return',
      returned: 'returned',
      canceled: 'cancel',
      lost: 'lost',
    },
    play,
    hookOf: ({ tracking, code, status, at }, keys) => ({
      body: {
        ShopID: Number(keys.shop_id),
        Time: iso(at),
        OrderCode: tracking,
        ClientOrderCode: code,
        Type: 'switch_status',
        Status: status,
        Reason: '',
      },
    }),
  })
}
