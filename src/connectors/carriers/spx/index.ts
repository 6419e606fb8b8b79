import { randomInt } from 'node:crypto'
import type { NewsState } from '@shared/carriers/bookings'
import { z } from 'zod'
import { fault, forged } from '../../frame/faults'
import { parseJson, parseShape } from '../../frame/http'
import { sameText } from '../../frame/signing'
import type { Link } from '../../frame/types'
import { Code, clip, Dong, isOn, REFUSALS, Words } from '../../vietnamese-replies'
import { AlreadyBooked, type CarrierConnector, type News, type Parcel, type Party } from '../carrier'
import { received } from '../hooks'
import { labelAt } from '../label-file'
import { contents, kilograms, pieces } from '../writing'
import { checkSign } from './signature'

const STANDARD = 1
const HIGH_VALUE = 3_000_000
const REDELIVER = 2
const Reply = { Success: 0, CodeInUse: 13103, NotFound: 13251 } as const
const WRONG_KEY = [1001, 1005, 1006, 1007]
const FIRST_INTERNAL_ERROR = 99_000

const STATES: Record<string, NewsState> = {
  1001: 'request_received',
  2001: 'on_the_way',
  2006: 'out_for_delivery',
  3001: 'undeliverable',
  4001: 'delivered',
  5001: 'pickup_failed',
  5002: 'damaged',
  5003: 'lost',
  6001: 'returning',
  6002: 'returning',
  6003: 'returned',
  7001: 'canceled',
}

const Failed = z.object({ ret_code: z.number(), message: Words, debug_msg: Words })
const Envelope = Failed.extend({ data: z.unknown().optional() })
const Batch = z.looseObject({ orders: z.array(z.unknown()).nullish(), fail_list: z.array(Failed).nullish() })
const Step = z.object({ status_code: Code, status: Words, message: Words, timestamp: z.number().optional() })
const Found = Step.extend({ tracking_no: Code, routes: z.array(Step).nullish() })

function refuse({ ret_code, message, debug_msg }: z.output<typeof Failed>): never {
  const words = debug_msg || message || String(ret_code)
  if (ret_code === Reply.CodeInUse) throw new AlreadyBooked(words)
  if (ret_code >= FIRST_INTERNAL_ERROR) throw fault('unknown', words)
  throw fault(WRONG_KEY.includes(ret_code) ? 'wrongKey' : 'refused', words)
}

async function call(link: Link, path: string, fields: object): Promise<unknown> {
  const userId = link.field('user_id')
  if (!/^[1-9]\d{0,19}$/.test(userId)) throw fault('wrongKey', 'user_id')
  // The id is a number that may be too long for JavaScript's, so it is written as it was typed.
  const body = `{"user_id":${userId},${JSON.stringify({ user_secret: link.field('user_secret'), ...fields }).slice(1)}`
  const appId = link.field('app_id')
  const timestamp = String(Math.floor(link.now() / 1000))
  const random = String(randomInt(1, 2 ** 31))
  const reply = await link.http({
    method: 'POST',
    url: `https://${link.connection.is_test ? 'test-stable.' : ''}spx.vn/open/api/v1/${path}`,
    headers: {
      'content-type': 'application/json',
      'app-id': appId,
      timestamp,
      'random-num': random,
      'check-sign': checkSign(link.field('app_secret'), { appId, timestamp, random, body }),
    },
    body,
    accepts: REFUSALS,
  })
  const envelope = reply.json(Envelope)
  return envelope.ret_code === Reply.Success ? envelope.data : refuse(envelope)
}

/** Every call takes a list, and tells of each entry's failure inside a success. */
async function callForOne(link: Link, path: string, fields: object): Promise<z.output<typeof Batch>> {
  const batch = parseShape(await call(link, `order/${path}`, fields), Batch)
  return batch.fail_list?.[0] ? refuse(batch.fail_list[0]) : batch
}

async function search(link: Link, fields: object): Promise<z.output<typeof Found>[]> {
  const { orders, fail_list } = parseShape(await call(link, 'order/batch_search_order', fields), Batch)
  const failure = fail_list?.find(({ ret_code }) => ret_code !== Reply.NotFound)
  if (failure && !orders?.length) refuse(failure)
  return parseShape(orders ?? [], z.array(Found))
}

/** Its `city` is the level under the province: an old district, or a new commune. */
function partyFields(end: 'sender' | 'deliver', party: Party): object {
  return {
    [`${end}_name`]: clip(party.name, 64),
    [`${end}_phone`]: party.phone,
    [`${end}_detail_address`]: clip(party.street, 256),
    [`${end}_state`]: party.province === 'Hồ Chí Minh' ? 'TP. Hồ Chí Minh' : party.province,
    [`${end}_city`]: party.isNewFormat ? party.commune : party.district,
    [`${end}_district`]: party.isNewFormat ? '' : party.commune,
    [`${end}_address_version`]: party.isNewFormat ? 2 : 0,
  }
}

async function collection(link: Link): Promise<object> {
  if (isOn(link, 'drops_off')) return { collect_type: 2 }
  const Days = z.array(
    z.object({ pickup_time: z.number(), slots: z.array(z.object({ pickup_time_range_id: z.number() })) }),
  )
  const days = parseShape(await call(link, 'order/get_pickup_time', { service_type: STANDARD }), Days)
  const day = days.find(({ slots }) => slots.length > 0)
  if (!day) throw fault('refused', 'pickup_time')
  return { collect_type: 1, pickup_time: day.pickup_time, ...day.slots[0] }
}

async function orderOf(link: Link, parcel: Parcel): Promise<object> {
  return {
    order_id: parcel.code,
    base_info: { service_type: STANDARD },
    sender_info: partyFields('sender', parcel.from),
    deliver_info: { ...partyFields('deliver', parcel.to), deliver_instruction: clip(parcel.note, 256) },
    fulfillment_info: {
      ...(await collection(link)),
      payment_role: parcel.payer === 'shop' ? 1 : 2,
      cod_collection: Number(parcel.cod > 0),
      cod_amount: parcel.cod || undefined,
      high_value_processing_collection: Number(parcel.declared >= HIGH_VALUE),
      allow_mutual_check: Number(parcel.inspection !== 'none'),
      allow_try_on: Number(parcel.inspection === 'try'),
    },
    parcel_info: {
      parcel_weight: kilograms(parcel),
      parcel_item_name: clip(contents(parcel), 64),
      parcel_item_quantity: pieces(parcel),
      express_insured_value: parcel.declared,
    },
  }
}

function newsOf(tracking: string, { status_code, status, message, timestamp }: z.output<typeof Step>): News {
  const state = STATES[status_code]
  const at = timestamp ? timestamp * 1000 : undefined
  return { tracking, state: state ?? 'other', at, note: message || (state ? '' : status) }
}

export const spx: CarrierConnector = {
  service: 'spx',
  perSecond: 5,
  addresses: 'listed',
  tracksAtOnce: 100,

  async test(link) {
    const { match_result } = parseShape(
      await call(link, 'account/verify', {}),
      z.object({ match_result: z.boolean() }),
    )
    if (!match_result) throw fault('wrongKey', 'user_secret')
    return link.field('user_id')
  },

  async quote(link, parcel) {
    const { orders } = await callForOne(link, 'batch_check_order', { orders: [await orderOf(link, parcel)] })
    const { estimated_shipping_fee: fee } = parseShape(
      orders?.[0],
      z.object({ estimated_shipping_fee: Dong }),
    )
    return [{ service: String(STANDARD), name: 'Tiêu chuẩn', fee }]
  },

  async book(link, parcel) {
    const { orders } = await callForOne(link, 'batch_create_order', { orders: [await orderOf(link, parcel)] })
    const Created = z.object({
      tracking_no: Code,
      estimated_shipping_fee: Dong.optional(),
      r_first_sort_code: Words,
    })
    const created = parseShape(orders?.[0], Created)
    return {
      tracking: created.tracking_no,
      fee: created.estimated_shipping_fee,
      sort_code: created.r_first_sort_code,
    }
  },

  async find(link, code) {
    const [found] = await search(link, { order_id_list: [code] })
    return found && { tracking: found.tracking_no }
  },

  async track(link, parcels) {
    const found = await search(link, { tracking_no_list: parcels.map((parcel) => parcel.tracking) })
    return found.flatMap((order) => {
      const steps = order.routes ?? []
      const all = steps.some((step) => step.status_code === order.status_code) ? steps : [...steps, order]
      return all.map((step) => newsOf(order.tracking_no, step))
    })
  },

  async cancel(link, { tracking }) {
    await callForOne(link, 'batch_cancel_order', { tracking_no_list: [tracking] })
  },

  // Its second version of this call lists no COD among its fields.
  async change(link, { tracking }, parcel) {
    const order = { ...(await orderOf(link, parcel)), tracking_no: tracking }
    await callForOne(link, 'batch_update_order', { orders: [order] })
  },

  async redeliver(link, { tracking }) {
    const outcome = await call(link, 'order/confirm_order', { tracking_no: tracking, operation: REDELIVER })
    const { operation_result } = parseShape(outcome, z.object({ operation_result: z.number() }))
    if (operation_result !== 1) throw fault('refused')
  },

  async label(link, { tracking }) {
    const { awb_link } = await callForOne(link, 'batch_get_shipping_label', { tracking_no_list: [tracking] })
    return labelAt(link, parseShape(awb_link, z.url()))
  },

  async receive(link, { headers, body }) {
    const signed = {
      appId: link.field('app_id'),
      timestamp: String(headers.timestamp),
      random: String(headers['random-num']),
      body: body.toString(),
    }
    if (!sameText(String(headers['check-sign']), checkSign(link.field('app_secret'), signed))) throw forged()
    // Its calls about fees and proofs come to the same address, and have no status.
    const call = Step.extend({ tracking_no: Code, order_id: Words }).safeParse(
      parseJson(signed.body, z.unknown()),
    ).data
    return received(call ? [{ ...newsOf(call.tracking_no, call), code: call.order_id }] : [])
  },
}
