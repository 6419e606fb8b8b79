import assert from 'node:assert/strict'
import { z } from 'zod'
import { answer } from '../stand-in'
import { BARRED_PHONE, carrierStandIn, labelPdf, wallTime } from './depot'

const fields = { token: 'ghtk-token-77ab21', partner_code: 'S308157' }

const filled = z.string().min(1)
const Route = z.object({ pick_province: filled, pick_ward: filled, province: filled, ward: filled })
const Submitted = z.object({
  order: Route.extend({
    id: filled.max(250),
    pick_name: filled,
    pick_tel: filled,
    pick_address: filled,
    name: filled,
    tel: filled,
    address: filled,
    hamlet: filled,
    pick_money: z.int().min(0),
    value: z.int().min(0),
    is_freeship: z.literal([0, 1]),
    transport: z.enum(['road', 'fly']),
    // Without it, the weights below would be kilograms.
    weight_option: z.literal('gram'),
    note: z.string().max(120),
  }),
  products: z.array(z.object({ name: filled, weight: z.number().positive(), quantity: z.int() })).min(1),
})

const refuse = (message, more = {}) => ({ success: false, message, ...more })

function submit(json, depot) {
  const { id: code, pick_money: cod, name, tel: phone } = Submitted.parse(json).order
  if (phone === BARRED_PHONE) return refuse('Số điện thoại không hợp lệ')
  const known = depot.byCode(code)
  if (known)
    return refuse('Mã đơn đã tồn tại', { error: { code: 'ORDER_ID_EXIST', ghtk_label: known.tracking } })
  const places = [json.order.ward, json.order.district, json.order.province].filter(Boolean).join(', ')
  const { tracking } = depot.accept({ code, cod, to: { name, phone, places }, sent: json })
  return {
    success: true,
    order: { partner_id: code, label: tracking, fee: `${depot.fee - 1000}`, insurance_fee: '1000' },
  }
}

function play({ method, host, path, query, headers, json }, depot) {
  assert.equal(host, 'services.giaohangtietkiem.vn')
  if (headers.token !== fields.token) return answer(401, refuse('Token không hợp lệ'))
  assert.equal(headers['x-client-source'], fields.partner_code)
  const named = decodeURIComponent(path.split('/').at(-1))
  const parcel = named.startsWith('partner_id:') ? depot.byCode(named.slice(11)) : depot.byTracking(named)
  const route = `${method} ${path}`
  if (route === 'GET /services/shipment/list_pick_add')
    return { success: true, data: [{ pick_name: 'Kho chính' }] }
  if (route === 'POST /services/shipment/order/' && query.ver === '1.5') return submit(json, depot)
  if (route === 'GET /services/shipment/fee') {
    Route.extend({ weight: z.string().regex(/^\d+$/), deliver_option: z.literal('none') }).parse(query)
    return { success: true, fee: { fee: depot.fee + (query.transport === 'fly' ? 9000 : 0), delivery: true } }
  }
  if (!parcel) return refuse('Không tìm thấy vận đơn trên hệ thống')
  if (route.startsWith('GET /services/label/')) return answer(200, labelPdf(parcel))
  if (route.startsWith('POST /services/shipment/cancel/'))
    return depot.cancel(parcel)
      ? { success: true, message: '' }
      : refuse('Đơn đã lấy hàng, không thể hủy đơn.')
  assert.ok(route.startsWith('GET /services/shipment/v2/'))
  const order = { label_id: parcel.tracking, status: String(parcel.status), modified: wallTime(parcel.at) }
  return { success: true, order: { ...order, ship_money: String(depot.fee - 1000), insurance: '1000' } }
}

export function ghtkStandIn() {
  return carrierStandIn({
    service: 'ghtk',
    fields,
    prefix: 'S1.A1.',
    fee: 19_500,
    statuses: {
      request_received: 2,
      on_the_way: 3,
      out_for_delivery: 4,
      undeliverable: 9,
      delivered: 5,
      returning: 20,
      returned: 21,
      canceled: -1,
    },
    play,
    hookOf: ({ tracking, code, status, at }) => ({
      headers: { 'content-type': 'application/x-www-form-urlencoded' },
      body: `label_id=${tracking}&partner_id=${code}&action_time=${wallTime(at).replace(' ', 'T')}+07:00&status_id=${status}&reason=`,
    }),
  })
}
