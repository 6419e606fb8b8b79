import assert from 'node:assert/strict'
import { createHash } from 'node:crypto'
import { z } from 'zod'
import { BARRED_PHONE, carrierStandIn, labelPdf, wallTime } from './depot'

const fields = {
  api_account: '123456789012345678',
  private_key: 'jt-private-key-4c7d',
  customer_code: '084LC00999',
  password: '0123456789ABCDEF0123456789ABCDEF',
  pay_type: 'PP_PM',
}

const digest = (text, key = fields.private_key) => createHash('md5').update(`${text}${key}`).digest('base64')

// With the state's own list of places there is no district, and J&T's old list is not to be had.
const Place = z.object({
  prov: z.string().min(1).max(40),
  area: z.string().min(1).max(40),
  city: z.undefined().optional(),
})
const Party = Place.extend({
  name: z.string().min(1).max(40),
  mobile: z.string().min(1),
  address: z.string().min(1).max(250),
})
const Goods = z.object({
  selfAddress: z.literal(1),
  productType: z.enum(['EXPRESS', 'FAST', 'SUPER']),
  goodsType: z.literal('bm000010'),
  isInsured: z.literal([0, 1]),
  goodsValue: z.number().max(30_000_000),
  codMoney: z.string().regex(/^\d+$/),
})
const Order = Goods.extend({
  txlogisticId: z.string().min(1),
  orderType: z.literal(1),
  serviceType: z.literal([1, 6]),
  deliveryType: z.literal(1),
  payType: z.enum(['PP_PM', 'PP_CASH', 'CC_CASH']),
  sender: Party,
  receiver: Party,
  packageInfo: z.object({ weight: z.string().regex(/^\d+(\.\d\d?)?$/) }),
})

const ok = (data) => ({ code: '1', msg: 'success', data })
const refuse = (code, msg) => ({ code, msg, data: null })
const scanOf = ({ status, at }) => ({ scanTime: wallTime(at), scanTypeCode: status, scanTypeName: 'Quét' })

function play({ host, path, headers, form }, depot) {
  assert.equal(host, 'ylopenapi.jtexpress.vn')
  assert.match(headers.timestamp, /^\d{13}$/)
  if (headers.apiaccount !== fields.api_account) return refuse('145003010', 'API account does not exist')
  if (headers.digest !== digest(form.bizContent))
    return refuse('145003030', 'headers signature verification failed')
  const content = JSON.parse(form.bizContent)
  const route = path.replace('/webopenplatformapi/api/', '')
  const isKnown =
    route === 'vip/checkCusPwd'
      ? content.digest === digest(fields.customer_code + fields.password)
      : content.password === fields.password
  if (!isKnown || content.customerCode !== fields.customer_code)
    return refuse('999001030', 'customerCode or password is wrong')
  const parcel = depot.byCode(content.txlogisticId)
  switch (route) {
    case 'vip/checkCusPwd':
      return ok(null)
    case 'spmComCost/getComCost':
      Goods.extend({ weight: z.number().min(0.01), sender: Place, receiver: Place }).parse(content)
      return ok({ price: depot.fee - 2000, codFee: 2000, insuranceFee: 0 })
    case 'order/addOrder': {
      const { txlogisticId: code, codMoney, receiver } = Order.parse(content)
      if (receiver.mobile === BARRED_PHONE) return refuse('999001010', 'Số điện thoại không hợp lệ')
      if (parcel) return refuse('145003204', 'Duplicate order please update customer order number')
      const to = { name: receiver.name, phone: receiver.mobile, places: `${receiver.area}, ${receiver.prov}` }
      const { tracking } = depot.accept({ code, cod: Number(codMoney), to, sent: content })
      return ok({ txlogisticId: code, billCode: tracking, sortLine: '800-028A04-', inquiryFee: 15 })
    }
    case 'order/printOrder':
      if (!parcel) return refuse('999002000', 'Data not found')
      return ok({ billCode: parcel.tracking, base64EncodeContent: labelPdf(parcel).toString('base64') })
    case 'order/cancelOrder':
      assert.ok(content.reason)
      return depot.cancel(parcel) ? ok({}) : refuse('999010010', 'order status can not be cancel')
    case 'logistics/trace': {
      const codes = content.billcodes.split(',')
      if (codes.length > 30) return refuse('145003502', 'The quantity of the waybill number exceeds 30')
      return ok(
        codes.map((billCode) => ({
          billCode,
          details: depot.byTracking(billCode).steps.map(scanOf).reverse(),
        })),
      )
    }
  }
}

export function jtStandIn() {
  return carrierStandIn({
    service: 'jt',
    fields,
    prefix: '802',
    fee: 21_000,
    statuses: {
      request_received: 103,
      on_the_way: 106,
      out_for_delivery: 112,
      undeliverable: 118,
      delivered: 113,
      returning: 116,
      returned: 117,
      canceled: 105,
    },
    play,
    hookOf(parcel, keys) {
      const bizContent = JSON.stringify({
        billCode: parcel.tracking,
        txlogisticId: parcel.code,
        details: [scanOf(parcel)],
      })
      return {
        headers: { digest: digest(bizContent, keys.private_key) },
        body: `${new URLSearchParams({ bizContent })}`,
      }
    },
  })
}
