import { answer, standIn } from '../stand-in'
import { gatewayOf, mac, must, openBooks, RETURN_URL } from './cashier'

const fields = {
  partner_code: 'MOMOTIEMMAY',
  access_key: 'momo-access-key',
  secret_key: 'momo-secret-key',
  return_url: RETURN_URL,
}

const SIGNED = {
  create: 'amount extraData ipnUrl orderId orderInfo partnerCode redirectUrl requestId requestType',
  query: 'orderId partnerCode requestId',
  refund: 'amount description orderId partnerCode requestId transId',
  'refund/query': 'orderId partnerCode requestId',
  notice:
    'amount extraData message orderId orderInfo orderType partnerCode payType requestId responseTime resultCode transId',
}
const CODES = { open: 1000, paid: 0, closed: 1005, done: 0, pending: 7002, failed: 1081 }

const rawOf = (call, body) =>
  `accessKey=${fields.access_key}&${SIGNED[call]
    .split(' ')
    .map((name) => `${name}=${body[name]}`)
    .join('&')}`

export async function momoStandIn() {
  const books = openBooks()
  const server = await standIn('momo', ({ method, host, path, json }) => {
    const call = path.replace('/v2/gateway/api/', '')
    if (method !== 'POST' || !/^(test-)?payment\.momo\.vn$/.test(host) || !SIGNED[call]) return undefined
    if (json.partnerCode !== fields.partner_code)
      return answer(400, { resultCode: 13, message: 'Sai đối tác' })
    const raw = rawOf(call, json)
    if (json.signature !== mac('sha256', fields.secret_key, raw))
      return answer(400, { resultCode: 11007, message: `Chữ ký không hợp lệ: ${raw}` })
    const { orderId, amount } = json
    if (call === 'create') {
      must(
        json.requestType === 'captureWallet' && /^https:/.test(json.ipnUrl),
        'a request type and an ipnUrl',
      )
      if (books.find(orderId)) return { resultCode: 41, message: 'Trùng orderId' }
      if (amount < 1000) return { resultCode: 22, message: 'Số tiền không hợp lệ' }
      const { url } = books.add(orderId, amount, {
        url: `https://${host}/v2/gateway/pay?t=${orderId}`,
        ipn: json.ipnUrl,
      })
      return { resultCode: 0, message: 'Thành công.', payUrl: url, qrCodeUrl: `momo://app?sid=${orderId}` }
    }
    if (call === 'query') {
      const charge = books.find(orderId)
      if (!charge) return { resultCode: 1005, message: 'Không tồn tại' }
      const transId = charge.state === 'paid' ? charge.number : 0
      return { resultCode: CODES[charge.state], message: '', orderId, amount: charge.amount, transId }
    }
    if (call === 'refund') {
      must(
        typeof json.transId === 'number' && !books.find(orderId),
        'a new orderId, and the payment’s transId',
      )
      const refund = books.refund(books.find(json.transId, 'number'), orderId, amount)
      return { resultCode: CODES[refund.state], message: 'Kết quả hoàn tiền' }
    }
    const refund = books.refunds.find(({ code }) => code === orderId)
    if (!refund) return { resultCode: 42, message: 'Không tìm thấy' }
    return {
      resultCode: 0,
      refundTrans: [{ orderId, amount: refund.amount, resultCode: CODES[refund.state] }],
    }
  })
  return gatewayOf(server, books, {
    fields,
    secret: 'secret_key',
    notice({ code, amount, number }, now, key = fields.secret_key) {
      const body = {
        partnerCode: fields.partner_code,
        orderId: code,
        requestId: code,
        amount,
        orderInfo: 'Thanh toan',
        orderType: 'momo_wallet',
        transId: number,
        resultCode: 0,
        message: 'Thành công.',
        payType: 'qr',
        responseTime: now,
        extraData: '',
      }
      return { body: { ...body, signature: mac('sha256', key, rawOf('notice', body)) } }
    },
    replies: { taken: { status: 204 }, forged: { status: 401 } },
  })
}
