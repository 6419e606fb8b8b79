import type { NewsState } from '@shared/carriers/bookings'
import type { Inspection } from '@shared/order-details'
import { MAX_LABEL_BYTES } from '@shared/waybills/reading'
import { z } from 'zod'
import { fault } from '../../frame/faults'
import { parseJson, parseShape } from '../../frame/http'
import type { HttpReply, HttpRequest, Link } from '../../frame/types'
import { Code, clip, Dong, instantOf, isOn, REFUSALS, Words } from '../../vietnamese-replies'
import type { CarrierConnector, News, Offer, Parcel } from '../carrier'
import { received } from '../hooks'
import { pdfLabel } from '../label-file'
import { gramsEach } from '../writing'

const TRANSPORTS = { road: 'Đường bộ', fly: 'Đường bay' }
const INSPECTION_TAGS: Record<Inspection, number[]> = { none: [], look: [10], try: [11] }
const NOT_FOUND = /not found|không tồn tại|không tìm thấy/i

const STATES: Record<string, NewsState> = {
  '-1': 'canceled',
  1: 'request_received',
  2: 'request_received',
  12: 'request_received',
  8: 'request_received',
  7: 'pickup_failed',
  3: 'on_the_way',
  4: 'out_for_delivery',
  10: 'delay_delivery',
  5: 'delivered',
  6: 'delivered',
  9: 'undeliverable',
  20: 'returning',
  21: 'returned',
  11: 'returned',
  13: 'lost',
}

const Envelope = z.looseObject({
  success: z.boolean(),
  message: Words,
  error: z.object({ code: Words, ghtk_label: Code.optional() }).optional().catch(undefined),
})
type Envelope = z.output<typeof Envelope>

const Status = z.object({
  label_id: Code,
  status: Code,
  status_text: Words,
  modified: z.string().nullish(),
  ship_money: Dong.optional(),
  insurance: Dong.catch(0),
})
const Callback = z.object({
  label_id: Code,
  partner_id: Words,
  status_id: Code,
  action_time: z.string().nullish(),
  reason: Words,
})

function send(link: Link, path: string, request: Partial<HttpRequest> = {}): Promise<HttpReply> {
  const host = link.connection.is_test ? 'services-staging.ghtklab.com' : 'services.giaohangtietkiem.vn'
  return link.http({
    ...request,
    url: `https://${host}/services/${path}`,
    headers: { Token: link.field('token'), 'X-Client-Source': link.field('partner_code') },
    accepts: REFUSALS,
  })
}

function accepted(reply: Envelope): Envelope {
  if (!reply.success) throw fault('refused', reply.message)
  return reply
}

async function call(link: Link, path: string, request?: Partial<HttpRequest>): Promise<Envelope> {
  return accepted((await send(link, path, request)).json(Envelope))
}

async function statusOf(link: Link, reference: string): Promise<z.output<typeof Status> | undefined> {
  const reply = (await send(link, `shipment/v2/${reference}`)).json(Envelope)
  if (!reply.success && NOT_FOUND.test(reply.message)) return undefined
  return parseShape(accepted(reply).order, Status)
}

function route({ from, to }: Parcel): Record<string, string> {
  return {
    pick_address: from.street,
    pick_ward: from.commune,
    ...(from.district && { pick_district: from.district }),
    pick_province: from.province,
    address: to.street,
    ward: to.commune,
    ...(to.district && { district: to.district }),
    province: to.province,
  }
}

function orderOf(link: Link, parcel: Parcel): object {
  const { from, to } = parcel
  const order = {
    id: parcel.code,
    ...route(parcel),
    pick_name: from.name,
    pick_tel: from.phone,
    name: to.name,
    tel: to.phone,
    // It insists on a street or a hamlet, and this is its own word for neither.
    hamlet: 'Khác',
    is_freeship: Number(parcel.payer === 'shop'),
    pick_money: parcel.cod,
    value: parcel.value,
    transport: parcel.service || (parcel.level === 'express' ? 'fly' : 'road'),
    pick_option: isOn(link, 'drops_off') ? 'post' : 'cod',
    weight_option: 'gram',
    total_weight: parcel.weight_grams,
    note: clip(parcel.note, 120),
    tags: INSPECTION_TAGS[parcel.inspection],
  }
  return { order, products: parcel.items.map((item) => ({ ...item, weight: gramsEach(parcel) })) }
}

function newsOf(tracking: string, status: string, time: string | null | undefined, note: string): News {
  return {
    tracking,
    state: STATES[status] ?? 'other',
    at: instantOf(time),
    note: note || (STATES[status] ? '' : status),
  }
}

export const ghtk: CarrierConnector = {
  service: 'ghtk',
  perSecond: 5,
  addresses: 'listed',

  async test(link) {
    const { data } = await call(link, 'shipment/list_pick_add')
    return parseShape(data, z.array(z.object({ pick_name: Words })))[0]?.pick_name
  },

  async quote(link, parcel) {
    const Fee = z.object({ fee: Dong, delivery: z.boolean() })
    const offers: Offer[] = []
    for (const [transport, name] of Object.entries(TRANSPORTS)) {
      const { weight_grams: weight, value } = parcel
      const query = { ...route(parcel), weight, value, transport, deliver_option: 'none' }
      const { fee, delivery } = parseShape((await call(link, 'shipment/fee', { query })).fee, Fee)
      // Where nothing flies, it answers with the road's price.
      if (delivery && fee !== offers[0]?.fee) offers.push({ service: transport, name, fee })
    }
    return offers
  },

  async book(link, parcel) {
    const request = { method: 'POST', query: { ver: '1.5' }, json: orderOf(link, parcel) } as const
    const reply = (await send(link, 'shipment/order/', request)).json(Envelope)
    if (reply.error?.code === 'ORDER_ID_EXIST' && reply.error.ghtk_label)
      return { tracking: reply.error.ghtk_label }
    const Order = z.object({ label: Code, fee: Dong, insurance_fee: Dong.catch(0) })
    const { label, fee, insurance_fee } = parseShape(accepted(reply).order, Order)
    return { tracking: label, fee: fee + insurance_fee }
  },

  async find(link, code) {
    const found = await statusOf(link, `partner_id:${encodeURIComponent(code)}`)
    if (!found) return undefined
    return {
      tracking: found.label_id,
      fee: found.ship_money === undefined ? undefined : found.ship_money + found.insurance,
    }
  },

  async track(link, parcels) {
    const news: News[] = []
    for (const { tracking } of parcels) {
      const found = await statusOf(link, encodeURIComponent(tracking))
      if (found) news.push(newsOf(tracking, found.status, found.modified, found.status_text))
    }
    return news
  },

  async cancel(link, { tracking }) {
    await call(link, `shipment/cancel/${encodeURIComponent(tracking)}`, { method: 'POST' })
  },

  async label(link, { tracking }) {
    const query = { original: 'portrait', page_size: 'A6' }
    const reply = await send(link, `label/${encodeURIComponent(tracking)}`, {
      query,
      maxBytes: MAX_LABEL_BYTES,
    })
    if (reply.text().startsWith('{')) accepted(reply.json(Envelope))
    return pdfLabel(reply.bytes)
  },

  // GHTK signs nothing, so the secret in the webhook's address is what vouches for a call.
  async receive(_link, request) {
    const text = request.body.toString()
    const fields = text.startsWith('{')
      ? parseJson(text, z.unknown())
      : Object.fromEntries(new URLSearchParams(text))
    const { label_id, partner_id, status_id, action_time, reason } = parseShape(fields, Callback)
    // Drivers' own reports have other numbers, and GHTK may yet overrule them.
    if (!STATES[status_id]) return received([])
    // Its form leaves the zone's plus sign bare, which reads as a space.
    const time = action_time?.replace(/ (?=\d\d:\d\d$)/, '+')
    return received([{ ...newsOf(label_id, status_id, time, reason), code: partner_id }])
  },
}
