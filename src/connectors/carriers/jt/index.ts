import { createHash } from 'node:crypto'
import type { NewsState } from '@shared/carriers/bookings'
import { z } from 'zod'
import { fault, forged } from '../../frame/faults'
import { parseJson, parseShape } from '../../frame/http'
import { sameText } from '../../frame/signing'
import type { Link } from '../../frame/types'
import { Code, clip, Dong, instantOf, isOn, REFUSALS, Words } from '../../vietnamese-replies'
import { AlreadyBooked, type CarrierConnector, type News, type Parcel, type Party } from '../carrier'
import { received } from '../hooks'
import { pdfLabel } from '../label-file'
import { instructions, kilograms } from '../writing'

const PRODUCTS = { EXPRESS: 'Tiêu chuẩn', FAST: 'Nhanh' }
const GOODS = 'bm000010'
const MAX_DECLARED = 30_000_000
const STATE_ADDRESSES = 1
const Reply = { Success: '1', NotFound: '999002000', CodeInUse: '145003204' } as const
const WRONG_KEY = ['145003010', '145003030', '999011010', '999011020', '999011030', '999001030']

/** The numbers under 103 are not in J&T's table, and are those of its own examples. */
const STATES: Record<string, NewsState> = {
  103: 'request_received',
  104: 'pickup_failed',
  105: 'canceled',
  106: 'on_the_way',
  109: 'on_the_way',
  110: 'on_the_way',
  112: 'out_for_delivery',
  113: 'delivered',
  116: 'returning',
  117: 'returned',
  118: 'undeliverable',
  120: 'returning',
  10: 'on_the_way',
  50: 'on_the_way',
  92: 'on_the_way',
  94: 'out_for_delivery',
  100: 'delivered',
}
const JOURNEY_ENDED = '121'

const Envelope = z.object({ code: Code, msg: Words, data: z.unknown().optional() })
type Envelope = z.output<typeof Envelope>

const Scan = z.object({ scanTime: z.string(), scanTypeCode: Code, scanTypeName: Words, desc: Words })
const Trace = z.object({
  billCode: Code,
  txlogisticId: Words,
  details: z.union([z.array(Scan), Scan]).nullish(),
})
const Printed = z.object({ billCode: Code, base64EncodeContent: z.string() })

function digestOf(link: Link, text: string): string {
  return createHash('md5')
    .update(text + link.field('private_key'))
    .digest('base64')
}

async function post(link: Link, path: string, business: object): Promise<Envelope> {
  const bizContent = JSON.stringify({ customerCode: link.field('customer_code'), ...business })
  const reply = await link.http({
    method: 'POST',
    url: `https://${link.connection.is_test ? 'demo' : 'yl'}openapi.jtexpress.vn/webopenplatformapi/api/${path}`,
    headers: {
      apiAccount: link.field('api_account'),
      timestamp: String(link.now()),
      digest: digestOf(link, bizContent),
    },
    form: { bizContent },
    accepts: REFUSALS,
  })
  return reply.json(Envelope)
}

function ask(link: Link, path: string, business: object): Promise<Envelope> {
  return post(link, path, { password: link.field('password'), ...business })
}

function dataOf({ code, msg, data }: Envelope): unknown {
  if (code === Reply.Success) return data
  throw fault(WRONG_KEY.includes(code) ? 'wrongKey' : 'refused', msg || code)
}

function placeOf({ province, commune }: Party): object {
  return { prov: province, area: commune }
}

function partyOf(party: Party): object {
  return {
    name: clip(party.name, 40),
    mobile: party.phone,
    ...placeOf(party),
    address: clip(party.street, 250),
  }
}

function goodsOf(parcel: Parcel): object {
  return {
    selfAddress: STATE_ADDRESSES,
    goodsType: GOODS,
    isInsured: Number(parcel.declared > 0),
    goodsValue: Math.min(parcel.value, MAX_DECLARED),
    codMoney: String(parcel.cod),
  }
}

function newsOf({ billCode: tracking, txlogisticId: code, details }: z.output<typeof Trace>): News[] {
  return [details ?? []]
    .flat()
    .filter((scan) => scan.scanTypeCode !== JOURNEY_ENDED)
    .map(({ scanTypeCode, scanTime, desc, scanTypeName }) => ({
      tracking,
      code,
      state: STATES[scanTypeCode] ?? 'other',
      at: instantOf(scanTime),
      note: desc || scanTypeName,
    }))
}

/** Its old-format communes carry numbers of its own, and no call lists them. */
export const jt: CarrierConnector = {
  service: 'jt',
  perSecond: 5,
  addresses: 'new',
  tracksAtOnce: 30,

  async test(link) {
    const code = link.field('customer_code')
    dataOf(await post(link, 'vip/checkCusPwd', { digest: digestOf(link, code + link.field('password')) }))
    return code
  },

  async quote(link, parcel) {
    const productType = parcel.level === 'express' ? 'FAST' : 'EXPRESS'
    const reply = await ask(link, 'spmComCost/getComCost', {
      ...goodsOf(parcel),
      productType,
      weight: kilograms(parcel),
      sender: placeOf(parcel.from),
      receiver: placeOf(parcel.to),
    })
    const Cost = z.object({ price: Dong, codFee: Dong.catch(0), insuranceFee: Dong.catch(0) })
    const { price, codFee, insuranceFee } = parseShape(dataOf(reply), Cost)
    return [{ service: productType, name: PRODUCTS[productType], fee: price + codFee + insuranceFee }]
  },

  // The reply's fees are left unread, because J&T's page names them one way and describes them another.
  async book(link, parcel) {
    const reply = await ask(link, 'order/addOrder', {
      ...goodsOf(parcel),
      txlogisticId: parcel.code,
      orderType: 1,
      deliveryType: 1,
      serviceType: isOn(link, 'drops_off') ? 6 : 1,
      payType: parcel.payer === 'buyer' ? 'CC_CASH' : link.field('pay_type'),
      productType: parcel.service || (parcel.level === 'express' ? 'FAST' : 'EXPRESS'),
      sender: partyOf(parcel.from),
      receiver: partyOf(parcel.to),
      packageInfo: { weight: String(kilograms(parcel)) },
      remark: clip(instructions(parcel), 200),
      items: parcel.items.map(({ name, quantity, price }) => ({
        itemName: clip(name, 500),
        englishName: clip(name, 100),
        number: String(quantity),
        itemValue: String(price),
      })),
    })
    if (reply.code === Reply.CodeInUse) throw new AlreadyBooked(reply.msg)
    const { billCode, sortLine } = parseShape(dataOf(reply), z.object({ billCode: Code, sortLine: Words }))
    return { tracking: billCode, sort_code: sortLine }
  },

  // The label is the one thing that it gives for our own code.
  async find(link, code) {
    const reply = await ask(link, 'order/printOrder', { txlogisticId: code })
    return reply.code === Reply.NotFound
      ? undefined
      : { tracking: parseShape(dataOf(reply), Printed).billCode }
  },

  async track(link, parcels) {
    const billcodes = parcels.map((parcel) => parcel.tracking).join(',')
    const reply = await ask(link, 'logistics/trace', { txlogisticId: '', billcodes })
    return reply.code === Reply.NotFound ? [] : parseShape(dataOf(reply), z.array(Trace)).flatMap(newsOf)
  },

  async cancel(link, { tracking, code }) {
    dataOf(
      await ask(link, 'order/cancelOrder', {
        txlogisticId: code,
        billCode: tracking,
        reason: 'Shop huỷ đơn',
      }),
    )
  },

  async label(link, { code }) {
    const printed = parseShape(dataOf(await ask(link, 'order/printOrder', { txlogisticId: code })), Printed)
    return pdfLabel(Buffer.from(printed.base64EncodeContent, 'base64'))
  },

  async receive(link, request) {
    const content = new URLSearchParams(request.body.toString()).get('bizContent') ?? ''
    if (!sameText(String(request.headers.digest), digestOf(link, content))) throw forged()
    const body = JSON.stringify({ code: Reply.Success, msg: 'success', data: null })
    return received(newsOf(parseJson(content, Trace)), { body, type: 'application/json' })
  },
}
