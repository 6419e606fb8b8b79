import assert from 'node:assert/strict'
import { z } from 'zod'
import { answer } from '../stand-in'
import { BARRED_PHONE, barcodePng, carrierStandIn, labelPage, wallTime } from './depot'

const fields = { username: '0912000111', password: 'vtp-pass-31e8', webhook_token: 'vtp-hook-90d2' }

const short = z.string().refine((text) => text !== '' && Buffer.byteLength(text) <= 150)
const Goods = z.object({
  SENDER_ADDRESS: short,
  RECEIVER_ADDRESS: short,
  PRODUCT_TYPE: z.literal('HH'),
  PRODUCT_WEIGHT: z.int().min(1),
  MONEY_COLLECTION: z.int().min(0),
})
const Order = Goods.extend({
  ORDER_NUMBER: short,
  SENDER_FULLNAME: short,
  SENDER_PHONE: short,
  RECEIVER_FULLNAME: short,
  RECEIVER_PHONE: short,
  PRODUCT_NAME: short,
  ORDER_NOTE: short,
  ORDER_SERVICE: z.enum(['VCN', 'LCOD']),
  ORDER_PAYMENT: z.literal([1, 2, 3, 4]),
}).refine(
  (order) => [2, 3].includes(order.ORDER_PAYMENT) === order.MONEY_COLLECTION > 0,
  'Only 2 and 3 collect',
)

const ok = (data, message = 'OK') => ({ status: 200, error: false, message, data })
const refuse = (message, status = 204) => ({ status, error: true, message, data: null })

function termsOf(json) {
  const { MONEY_COLLECTION: cod, RECEIVER_FULLNAME: name, RECEIVER_PHONE: phone } = Order.parse(json)
  return { cod, to: { name, phone, places: json.RECEIVER_ADDRESS }, sent: json }
}

async function print({ path, query }, depot) {
  const parcel = depot.byTracking(query.bill.replace('bill+', ''))
  if (path === '/DigitalizePrint/barcode')
    return answer(200, await barcodePng(parcel), { 'content-type': 'image/png' })
  assert.equal(path, '/DigitalizePrint/report.do')
  return labelPage(parcel, `./barcode?size=2&amp;bill=${parcel.tracking}`)
}

function play(request, depot) {
  const { host, path, headers, json } = request
  if (host === 'digitalize.viettelpost.vn') return print(request, depot)
  assert.equal(host, 'partner.viettelpost.vn')
  if (path.startsWith('/v2/user/')) {
    if (json.USERNAME !== fields.username || json.PASSWORD !== fields.password)
      return refuse('Invalid owner account or password!')
    if (path === '/v2/user/Login') return ok({ token: 'short-lived-token' })
    assert.deepEqual([path, headers.token], ['/v2/user/ownerconnect', 'short-lived-token'])
    return ok({ token: 'year-long-token' })
  }
  if (headers.token !== 'year-long-token') return refuse('Token invalid or expired')
  const parcel = depot.byTracking(json.ORDER_NUMBER)
  switch (path.replace('/v2/order/', '')) {
    case 'getPriceAllNlp':
      Goods.extend({ TYPE: z.literal(1) }).parse(json)
      return {
        RESULT: [
          {
            MA_DV_CHINH: 'VCN',
            TEN_DICHVU: 'Chuyển phát nhanh',
            GIA_CUOC: depot.fee + 11_000,
            THOI_GIAN: '24 giờ',
          },
          { MA_DV_CHINH: 'LCOD', TEN_DICHVU: 'TMĐT tiết kiệm', GIA_CUOC: depot.fee, THOI_GIAN: '72 giờ' },
        ],
      }
    case 'createOrderNlp': {
      if (json.RECEIVER_PHONE === BARRED_PHONE) return refuse('Số điện thoại không hợp lệ')
      if (json.CHECK_UNIQUE && depot.byCode(json.ORDER_NUMBER)) return refuse('Mã đơn hàng đã tồn tại', 206)
      const { tracking } = depot.accept({ code: json.ORDER_NUMBER, ...termsOf(json) })
      return ok({
        ORDER_NUMBER: tracking,
        MONEY_TOTAL: depot.fee + (json.ORDER_SERVICE === 'VCN' ? 11_000 : 0),
      })
    }
    case 'edit':
      if (parcel.state !== 'request_received') return refuse('Đơn hàng đã được nhận')
      Object.assign(parcel, termsOf(json))
      return ok({ ORDER_NUMBER: parcel.tracking })
    case 'UpdateOrder':
      if (json.TYPE === 3)
        return parcel.state === 'undeliverable' && ++parcel.redeliveries ? ok(null) : refuse('Sai trạng thái')
      assert.equal(json.TYPE, 4)
      if (parcel.state === 'canceled') return refuse('Order status already exists on the system')
      return depot.cancel(parcel) ? ok(null) : refuse('Đơn hàng đã được nhận')
    case 'printing-code':
      assert.ok(json.EXPIRY_TIME > depot.now())
      return ok(null, `bill+${json.ORDER_ARRAY[0]}`)
  }
}

export function viettelPostStandIn() {
  return carrierStandIn({
    service: 'viettel_post',
    fields,
    prefix: '13',
    fee: 24_000,
    statuses: {
      request_received: 103,
      on_the_way: 200,
      out_for_delivery: 500,
      undeliverable: 505,
      delivered: 501,
      returning: 515,
      returned: 504,
      canceled: 107,
    },
    play,
    hookOf: ({ tracking, code, status, at }, keys) => ({
      body: {
        TOKEN: keys.webhook_token,
        DATA: {
          ORDER_NUMBER: tracking,
          ORDER_REFERENCE: code,
          ORDER_STATUS: status,
          ORDER_STATUSDATE: wallTime(at).replace(/(\d+)-(\d+)-(\d+)/, '$3/$2/$1'),
          NOTE: null,
          IS_RETURNING: false,
        },
      },
    }),
  })
}
