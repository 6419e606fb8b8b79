import { standIn } from '../stand-in'
import { gatewayOf, mac, must, openBooks, RETURN_URL } from './cashier'

const fields = { merchant_code: 'TIEMMAY1', hash_secret: 'vnpay-hash-secret', return_url: RETURN_URL }

const SIGNED = {
  querydr: 'RequestId Version Command TmnCode TxnRef TransactionDate CreateDate IpAddr OrderInfo',
  refund:
    'RequestId Version Command TmnCode TransactionType TxnRef Amount TransactionNo TransactionDate CreateBy CreateDate IpAddr OrderInfo',
}
const REPLY =
  'ResponseId Command ResponseCode Message TmnCode TxnRef Amount BankCode PayDate TransactionNo TransactionType TransactionStatus OrderInfo'
const STATUSES = { open: '01', paid: '00', closed: '02' }

const piped = (names, body) =>
  mac(
    'sha512',
    fields.hash_secret,
    names
      .split(' ')
      .map((name) => body[`vnp_${name}`] ?? '')
      .join('|'),
  )

function queryHash(pairs, key) {
  const encoded = Object.keys(pairs)
    .sort()
    .map((name) => `${name}=${encodeURIComponent(pairs[name]).replaceAll('%20', '+')}`)
  return mac('sha512', key, encoded.join('&'))
}

export async function vnpayStandIn() {
  const books = openBooks()
  const server = await standIn('vnpay', ({ host, path, json }) => {
    if (!['merchant.vnpay.vn', 'sandbox.vnpayment.vn'].includes(host)) return undefined
    if (path !== '/merchant_webapi/api/transaction') return undefined
    const { vnp_Command, vnp_TxnRef } = json
    const fails = (vnp_ResponseCode, vnp_Message) => ({ vnp_ResponseCode, vnp_Message })
    if (json.vnp_TmnCode !== fields.merchant_code) return fails('02', 'Website not found')
    if (json.vnp_SecureHash !== piped(SIGNED[vnp_Command], json)) return fails('97', 'Invalid checksum')
    must(
      /^[\da-z]{1,32}$/i.test(json.vnp_RequestId) && /^\d{14}$/.test(json.vnp_CreateDate),
      'an id and a time',
    )
    const charge = books.find(vnp_TxnRef)
    if (charge?.createDate !== json.vnp_TransactionDate) return fails('91', 'Transaction not found')
    const body = {
      ...fails('00', 'Success'),
      vnp_ResponseId: 'a1',
      vnp_Command,
      vnp_TmnCode: fields.merchant_code,
      vnp_TxnRef,
      vnp_Amount: String(charge.amount * 100),
      vnp_BankCode: 'NCB',
      vnp_TransactionNo: String(charge.number),
      vnp_TransactionType: '01',
      vnp_TransactionStatus: STATUSES[charge.state],
    }
    if (vnp_Command === 'querydr')
      return { ...body, vnp_SecureHash: piped(`${REPLY} PromotionCode PromotionAmount`, body) }
    const amount = json.vnp_Amount / 100
    must(json.vnp_TransactionType === (amount === charge.amount ? '02' : '03'), 'a whole or a part refund')
    if (books.refunds.some(({ code }) => code === json.vnp_RequestId)) return fails('94', 'Duplicate request')
    if (books.refund(charge, json.vnp_RequestId, amount).state === 'failed') return fails('95', 'Refused')
    const refunded = { ...body, vnp_TransactionType: json.vnp_TransactionType, vnp_TransactionStatus: '05' }
    return { ...refunded, vnp_SecureHash: piped(REPLY, refunded) }
  })
  return gatewayOf(server, books, {
    fields,
    secret: 'hash_secret',
    makesLinksAlone: true,
    cannotFindRefunds: true,
    open(url) {
      must(url.startsWith('https://pay.vnpay.vn/vpcpay.html?'), 'the payment page')
      const { vnp_SecureHash, ...pairs } = Object.fromEntries(new URL(url).searchParams)
      must(vnp_SecureHash === queryHash(pairs, fields.hash_secret), 'the link’s signature')
      must(pairs.vnp_ExpireDate > pairs.vnp_CreateDate && pairs.vnp_Version === '2.1.0', 'an expiry')
      const { vnp_TxnRef: code, vnp_Amount, vnp_CreateDate: createDate } = pairs
      return books.find(code) ?? books.add(code, vnp_Amount / 100, { createDate })
    },
    notice({ code, amount, number }, _now, key = fields.hash_secret) {
      const query = {
        vnp_Amount: String(amount * 100),
        vnp_BankCode: 'NCB',
        vnp_OrderInfo: 'Thanh toan don hang',
        vnp_ResponseCode: '00',
        vnp_TmnCode: fields.merchant_code,
        vnp_TransactionNo: String(number),
        vnp_TransactionStatus: '00',
        vnp_TxnRef: code,
      }
      return { method: 'GET', query: { ...query, vnp_SecureHash: queryHash(query, key) } }
    },
    replies: { taken: { body: { RspCode: '00' } }, forged: { status: 200, body: { RspCode: '97' } } },
  })
}
