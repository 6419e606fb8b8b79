import type { NewsState } from '@shared/carriers/bookings'
import type { Inspection } from '@shared/order-details'
import { z } from 'zod'
import { fault, forged } from '../../frame/faults'
import { parseJson, parseShape } from '../../frame/http'
import { sameText } from '../../frame/signing'
import type { Link } from '../../frame/types'
import { Code, clip, Dong, instantOf, REFUSALS, Words } from '../../vietnamese-replies'
import type { CarrierConnector, News, Parcel, Party } from '../carrier'
import { received } from '../hooks'
import { labelAt } from '../label-file'
import { contents, gramsEach, SIDE_CM } from '../writing'

const Service = { Light: 2, Heavy: 5 } as const
const HEAVY_FROM_GRAMS = 20_000
const MAX_DECLARED = 5_000_000
const PAYERS = { shop: 1, buyer: 2 }
const INSPECTIONS: Record<Inspection, string> = {
  none: 'KHONGCHOXEMHANG',
  look: 'CHOXEMHANGKHONGTHU',
  try: 'CHOTHUHANG',
}
const NOT_FOUND = /not found|không tồn tại|không tìm thấy/i

const STATES: Record<string, NewsState> = {
  ready_to_pick: 'request_received',
  picking: 'request_received',
  money_collect_picking: 'request_received',
  picked: 'on_the_way',
  storing: 'on_the_way',
  transporting: 'on_the_way',
  sorting: 'on_the_way',
  delivering: 'out_for_delivery',
  money_collect_delivering: 'out_for_delivery',
  delivered: 'delivered',
  delivery_fail: 'undeliverable',
  // The shop may still ask for another try.
  waiting_to_return: 'undeliverable',
  return: 'returning',
  return_transporting: 'returning',
  return_sorting: 'returning',
  returning: 'returning',
  return_fail: 'returning',
  returned: 'returned',
  cancel: 'canceled',
  damage: 'damaged',
  lost: 'lost',
}

const Envelope = z.object({
  code: z.number(),
  message: Words,
  code_message_value: Words,
  data: z.unknown().optional(),
})
const Created = z.object({ order_code: Code, total_fee: Dong, sort_code: Words })
const Detail = z.object({
  order_code: Code,
  status: z.string(),
  updated_date: z.string().nullish(),
  log: z.array(z.object({ status: z.string(), updated_date: z.string() })).nullish(),
})
const Switched = z.array(z.object({ result: z.boolean(), message: Words })).min(1)
const Callback = z.object({
  ShopID: Code,
  OrderCode: Code,
  ClientOrderCode: Words,
  Type: z.string(),
  Status: z.string(),
  Time: z.string(),
  Reason: Words,
})

function hostOf(link: Link): string {
  return `https://${link.connection.is_test ? 'dev-' : ''}online-gateway.ghn.vn`
}

async function ask(link: Link, path: string, json: object): Promise<z.output<typeof Envelope>> {
  const reply = await link.http({
    method: 'POST',
    url: `${hostOf(link)}/shiip/public-api/v2/${path}`,
    headers: { Token: link.field('token'), ShopId: link.field('shop_id') },
    json,
    accepts: REFUSALS,
  })
  return reply.json(Envelope)
}

function dataOf({ code, message, code_message_value, data }: z.output<typeof Envelope>): unknown {
  if (code === 200) return data
  throw fault(code === 401 ? 'wrongKey' : 'refused', code_message_value || message)
}

async function call(link: Link, path: string, json: object): Promise<unknown> {
  return dataOf(await ask(link, path, json))
}

async function detail(link: Link, path: string, json: object): Promise<z.output<typeof Detail> | undefined> {
  const reply = await ask(link, `shipping-order/${path}`, json)
  if (reply.code !== 200 && NOT_FOUND.test(`${reply.message} ${reply.code_message_value}`)) return undefined
  return parseShape(dataOf(reply), Detail)
}

async function switchTo(link: Link, status: 'cancel' | 'storing', tracking: string): Promise<void> {
  const [outcome] = parseShape(
    await call(link, `switch-status/${status}`, { order_codes: [tracking] }),
    Switched,
  )
  if (!outcome?.result) throw fault('refused', outcome?.message)
}

function partyFields(end: 'from' | 'to', party: Party): Record<string, unknown> {
  return {
    [`${end}_name`]: party.name,
    [`${end}_phone`]: party.phone,
    [`${end}_address`]: party.line,
    [`${end}_ward_name`]: party.commune,
    [`${end}_district_name`]: party.district || undefined,
    [`${end}_province_name`]: party.province,
    [`is_new_${end}_address`]: party.isNewFormat,
  }
}

function serviceOf({ service, level, weight_grams }: Parcel): number {
  if (service) return Number(service)
  return level === 'bulky' || weight_grams >= HEAVY_FROM_GRAMS ? Service.Heavy : Service.Light
}

function orderOf(parcel: Parcel): object {
  const box = { length: SIDE_CM, width: SIDE_CM, height: SIDE_CM }
  return {
    ...partyFields('from', parcel.from),
    ...partyFields('to', parcel.to),
    ...box,
    weight: parcel.weight_grams,
    service_type_id: serviceOf(parcel),
    payment_type_id: PAYERS[parcel.payer],
    required_note: INSPECTIONS[parcel.inspection],
    cod_amount: parcel.cod,
    insurance_value: Math.min(parcel.declared, MAX_DECLARED),
    content: clip(contents(parcel), 2000),
    note: parcel.note,
    items: parcel.items.map((item) => ({ ...item, ...box, weight: gramsEach(parcel) })),
  }
}

function newsOf(tracking: string, status: string, time: string | null | undefined, reason = ''): News {
  const state = STATES[status]
  return { tracking, state: state ?? 'other', at: instantOf(time), note: reason || (state ? '' : status) }
}

export const ghn: CarrierConnector = {
  service: 'ghn',
  perSecond: 5,
  addresses: 'listed',

  async test(link) {
    const Shops = z.object({ shops: z.array(z.object({ _id: Code, name: Words })).nullish() })
    const { shops } = parseShape(await call(link, 'shop/all', { offset: 0, limit: 200 }), Shops)
    const shop = shops?.find(({ _id }) => _id === link.field('shop_id'))
    if (!shop) throw fault('wrongKey', `ShopId ${link.field('shop_id')}`)
    return shop.name
  },

  // The call for fees takes only the ids of the old districts. A preview takes either format by name.
  async quote(link, parcel) {
    const Preview = z.object({ total_fee: Dong, expected_delivery_time: z.string().nullish() })
    const preview = parseShape(await call(link, 'shipping-order/preview', orderOf(parcel)), Preview)
    const service = serviceOf(parcel)
    const name = service === Service.Heavy ? 'Hàng nặng' : 'Hàng nhẹ'
    const due_at = instantOf(preview.expected_delivery_time)
    return [{ service: String(service), name, fee: preview.total_fee, due_at }]
  },

  async book(link, parcel) {
    const order = { ...orderOf(parcel), client_order_code: parcel.code }
    const { order_code, total_fee, sort_code } = parseShape(
      await call(link, 'shipping-order/create', order),
      Created,
    )
    return { tracking: order_code, fee: total_fee, sort_code }
  },

  async find(link, code) {
    const found = await detail(link, 'detail-by-client-code', { client_order_code: code })
    return found && { tracking: found.order_code }
  },

  async track(link, parcels) {
    const news: News[] = []
    for (const { tracking } of parcels) {
      const found = await detail(link, 'detail', { order_code: tracking })
      if (!found) continue
      const steps = found.log ?? []
      const all = steps.some(({ status }) => status === found.status) ? steps : [...steps, found]
      news.push(...all.map((step) => newsOf(tracking, step.status, step.updated_date)))
    }
    return news
  },

  cancel: (link, { tracking }) => switchTo(link, 'cancel', tracking),
  redeliver: (link, { tracking }) => switchTo(link, 'storing', tracking),

  async change(link, { tracking: order_code }, parcel, change) {
    if (change.recipient)
      await call(link, 'shipping-order/update', { order_code, ...partyFields('to', parcel.to) })
    if (change.cod) await call(link, 'shipping-order/updateCOD', { order_code, cod_amount: parcel.cod })
  },

  async label(link, { tracking }) {
    const { token } = parseShape(
      await call(link, 'a5/gen-token', { order_codes: [tracking] }),
      z.object({ token: Code }),
    )
    return labelAt(link, `${hostOf(link)}/a5/public-api/printA5?token=${encodeURIComponent(token)}`)
  },

  // GHN signs nothing, so the secret in the webhook's address is what vouches for a call.
  async receive(link, request) {
    const call = parseJson(request.body, Callback)
    if (!sameText(call.ShopID, link.field('shop_id'))) throw forged()
    if (!['create', 'switch_status'].includes(call.Type.toLowerCase())) return received([])
    return received([
      { ...newsOf(call.OrderCode, call.Status, call.Time, call.Reason), code: call.ClientOrderCode },
    ])
  },
}
