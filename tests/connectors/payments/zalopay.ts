import { standIn } from '../stand-in'
import { gatewayOf, mac, must, openBooks } from './cashier'

const fields = { app_id: '4711', key1: 'zalopay-first-key', key2: 'zalopay-second-key' }

const SIGNED = {
  '/v2/create': 'app_id app_trans_id app_user amount app_time embed_data item',
  '/v2/query': 'app_id app_trans_id key1',
  '/v2/refund': 'app_id zp_trans_id amount description timestamp',
  '/v2/query_refund': 'app_id m_refund_id timestamp',
}
const CODES = { paid: 1, done: 1, failed: 2, open: 3, pending: 3 }

const fails = (sub_return_code) => ({
  return_code: 2,
  sub_return_code,
  sub_return_message: `Lỗi ${sub_return_code}`,
})

export async function zalopayStandIn() {
  const books = openBooks()
  const server = await standIn('zalopay', ({ host, path, form }) => {
    if (!/^(sb-)?openapi\.zalopay\.vn$/.test(host) || !SIGNED[path]) return undefined
    const signed = SIGNED[path].split(' ').map((name) => ({ ...form, key1: fields.key1 })[name])
    if (form.app_id !== fields.app_id || form.mac !== mac('sha256', fields.key1, signed.join('|')))
      return fails(-402)
    const { app_trans_id, m_refund_id } = form
    if (path === '/v2/create') {
      const day = new Date(Number(form.app_time)).toLocaleDateString('sv', { timeZone: 'Asia/Saigon' })
      must(
        app_trans_id.startsWith(day.slice(2).replaceAll('-', '')) && app_trans_id.length <= 40,
        'an id of today',
      )
      must(form.description && form.expire_duration_seconds >= 300, 'a description and an expiry')
      const { url } = books.add(app_trans_id, Number(form.amount), {
        url: `https://qcgateway.zalopay.vn/o?${app_trans_id}`,
      })
      return { return_code: 1, sub_return_code: 1, order_url: url }
    }
    if (path === '/v2/query') {
      const charge = books.find(app_trans_id)
      if (!charge || charge.state === 'closed') return fails(charge ? -54 : -101)
      return {
        return_code: CODES[charge.state],
        is_processing: false,
        amount: charge.amount,
        zp_trans_id: charge.number,
      }
    }
    must(new RegExp(`^\\d{6}_${fields.app_id}_\\w+$`).test(m_refund_id), 'a refund’s id')
    if (path === '/v2/refund') {
      const { state } = books.refund(books.find(form.zp_trans_id, 'number'), m_refund_id, Number(form.amount))
      return state === 'failed' ? fails(-14) : { return_code: CODES[state] }
    }
    const refund = books.refunds.find(({ code }) => code === m_refund_id)
    return refund ? { return_code: CODES[refund.state] } : fails(-101)
  })
  return gatewayOf(server, books, {
    fields,
    secret: 'key1',
    hookKey: 'key2',
    notice({ code, amount, number }, _now, key = fields.key2) {
      const data = JSON.stringify({ app_id: 4711, app_trans_id: code, amount, zp_trans_id: number })
      return { body: { data, mac: mac('sha256', key, data), type: 1 } }
    },
    replies: { taken: { body: { return_code: 1 } }, forged: { body: { return_code: -1 } } },
  })
}
