import { answer, standIn } from '../stand-in'
import { gatewayOf, mac, must, openBooks, RETURN_URL } from './cashier'

const fields = {
  merchant_id: 'TIEMMAY',
  access_code: 'onepay-access-code',
  hash_secret: '00112233445566778899AABBCCDDEEFF',
  query_user: 'ketoan',
  query_password: 'onepay-password',
  return_url: RETURN_URL,
}
const CODES = { open: '100', paid: '0', closed: '99' }

function hashOf(pairs, key = fields.hash_secret) {
  const names = Object.keys(pairs).filter((name) => name.startsWith('vpc_') && name !== 'vpc_SecureHash')
  const text = names.sort().map((name) => `${name}=${pairs[name]}`)
  return mac('sha256', Buffer.from(key, 'hex'), text.join('&')).toUpperCase()
}

const signed = (pairs, key = undefined) => ({ ...pairs, vpc_SecureHash: hashOf(pairs, key) })
const encoded = (pairs) => answer(200, new URLSearchParams(signed(pairs)).toString())
const resultOf = ({ code, amount, number, state }) => ({
  vpc_MerchTxnRef: code,
  vpc_Amount: String(amount * 100),
  vpc_TransactionNo: String(number),
  vpc_TxnResponseCode: CODES[state],
  vpc_Message: 'Kết quả giao dịch',
})

export async function onepayStandIn() {
  const books = openBooks()
  const server = await standIn('onepay', ({ method, host, path, form }) => {
    if (method !== 'POST' || !/^(mtf\.)?onepay\.vn$/.test(host)) return undefined
    if (form.vpc_AccessCode !== fields.access_code || form.vpc_SecureHash !== hashOf(form)) return answer(401)
    if (path === '/msp/api/v1/vpc/invoices/queries') {
      must(form.vpc_Command === 'queryDR' && form.vpc_User && form.vpc_Password, 'a query’s user')
      const charge = books.find(form.vpc_MerchTxnRef)
      return encoded(
        charge ? { vpc_DRExists: 'Y', ...resultOf(charge) } : { vpc_DRExists: 'N', vpc_TxnResponseCode: '5' },
      )
    }
    if (path !== '/msp/api/v1/vpc/refunds') return undefined
    must(form.vpc_Command === 'refund' && form.vpc_Operator, 'a refund’s operator')
    const { state } = books.refund(
      books.find(form.vpc_OrgMerchTxnRef),
      form.vpc_MerchTxnRef,
      form.vpc_Amount / 100,
    )
    return encoded({ vpc_TxnResponseCode: state === 'failed' ? '5' : '0', vpc_Message: 'Refund' })
  })
  return gatewayOf(server, books, {
    fields,
    secret: 'hash_secret',
    makesLinksAlone: true,
    cannotFindRefunds: true,
    open(url) {
      must(url.startsWith('https://onepay.vn/paygate/vpcpay.op?'), 'the payment page')
      const pairs = Object.fromEntries(new URL(url).searchParams)
      must(pairs.vpc_SecureHash === hashOf(pairs) && pairs.vpc_Command === 'pay', 'the link’s signature')
      return books.find(pairs.vpc_MerchTxnRef) ?? books.add(pairs.vpc_MerchTxnRef, pairs.vpc_Amount / 100)
    },
    notice: (charge, _now, key = undefined) => ({ method: 'GET', query: signed(resultOf(charge), key) }),
    replies: { taken: { body: 'responsecode=1&desc=confirm-success' }, forged: { status: 401 } },
  })
}
