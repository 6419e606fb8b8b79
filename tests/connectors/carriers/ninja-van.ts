import assert from 'node:assert/strict'
import { createHmac } from 'node:crypto'
import { z } from 'zod'
import { answer } from '../stand-in'
import { BARRED_PHONE, carrierStandIn, labelPdf } from './depot'

const fields = { client_id: 'ninja-client', client_secret: 'ninja-client-key-6a', prefix: 'SAMP' }

const Contact = z.object({
  name: z.string().min(1),
  phone_number: z.string().regex(/^\+84\d{9}$/),
  address: z.object({
    address1: z.string().min(1),
    area: z.string(),
    city: z.string(),
    state: z.string(),
    country: z.literal('VN'),
  }),
})
const Order = z.object({
  service_type: z.literal('Parcel'),
  service_level: z.enum(['Standard', 'Express']),
  requested_tracking_number: z.string().regex(/^[A-Za-z\d-]{1,18}$/),
  from: Contact,
  to: Contact,
  parcel_job: z
    .object({
      is_pickup_required: z.boolean(),
      pickup_date: z.iso.date().optional(),
      delivery_start_date: z.iso.date(),
      delivery_timeslot: z.object({ start_time: z.string(), end_time: z.string(), timezone: z.string() }),
      cash_on_delivery: z.number().positive().optional(),
      dimensions: z.object({ weight: z.number().positive() }),
    })
    .refine((job) => job.is_pickup_required === (job.pickup_date !== undefined)),
})

const refuse = (status, message) => answer(status, { error: { title: 'Error', message, details: [] } })
const eventOf = ({ status, at }) => ({
  status,
  timestamp: new Date(at).toISOString().replace(/\.\d+Z/, '+0000'),
})

function play({ method, host, path, query, headers, json }, depot) {
  assert.equal(host, 'api.ninjavan.co')
  if (path === '/vn/2.0/oauth/access_token') {
    assert.equal(json.grant_type, 'client_credentials')
    const isKnown = json.client_id === fields.client_id && json.client_secret === fields.client_secret
    return isKnown
      ? { access_token: 'ninja-access-token', expires_in: 86_400 }
      : refuse(401, 'Invalid client')
  }
  if (headers.authorization !== 'Bearer ninja-access-token') return refuse(401, 'Invalid token')
  if (`${method} ${path}` === 'POST /vn/4.2/orders') {
    const { requested_tracking_number: code, to, parcel_job } = Order.parse(json)
    const phone = to.phone_number.replace('+84', '0')
    if (phone === BARRED_PHONE) return refuse(400, 'Số điện thoại không hợp lệ')
    if (depot.byCode(code)) return refuse(400, 'Duplicate tracking ID')
    const places = [to.address.area, to.address.city, to.address.state].filter(Boolean).join(', ')
    const terms = { cod: parcel_job.cash_on_delivery ?? 0, to: { name: to.name, phone, places }, sent: json }
    return { tracking_number: depot.accept({ code, tracking: fields.prefix + code, ...terms }).tracking }
  }
  const parcel = depot.byTracking(query.tid ?? path.split('/').at(-1))
  if (!parcel) return refuse(404, 'Order not found')
  if (path === '/vn/2.0/reports/waybill') return answer(200, labelPdf(parcel))
  if (method === 'DELETE' && path.startsWith('/vn/2.2/orders/'))
    return depot.cancel(parcel) ? { status: 'Cancelled' } : refuse(400, 'Order cannot be cancelled')
  if (path.startsWith('/vn/1.0/orders/tracking-events/')) return { events: parcel.steps.map(eventOf) }
}

export function ninjaVanStandIn() {
  return carrierStandIn({
    service: 'ninja_van',
    fields,
    prefix: fields.prefix,
    fee: null,
    statuses: {
      request_received: 'Pending Pickup',
      on_the_way: 'Picked Up, In Transit To Origin Hub',
      out_for_delivery: 'On Vehicle for Delivery',
      undeliverable: 'Delivery Exception, Pending Reschedule',
      delivered: 'Delivered, Received by Customer',
      returning: 'Return to Sender Triggered',
      returned: 'Returned to Sender',
      canceled: 'Cancelled',
    },
    play,
    hookOf(parcel, keys) {
      const body = JSON.stringify({
        tracking_id: parcel.tracking,
        shipper_order_ref_no: parcel.code,
        ...eventOf(parcel),
      })
      return {
        body,
        headers: {
          'X-Ninjavan-Hmac-Sha256': createHmac('sha256', keys.client_secret).update(body).digest('base64'),
        },
      }
    },
  })
}
