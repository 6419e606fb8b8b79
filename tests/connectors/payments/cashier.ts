import { createHmac } from 'node:crypto'

export const RETURN_URL = 'https://tiemmay.example/cam-on'

export const mac = (algorithm, key, text) => createHmac(algorithm, key).update(text).digest('hex')

/** Fails the test from inside a stand-in. */
export function must(condition, what) {
  if (!condition) throw new Error(`The request breaks the contract: ${what}`)
}

/** What every gateway keeps. Amounts are in whole currency units. */
export function openBooks() {
  const books = {
    charges: [],
    refunds: [],
    /** What becomes of the next refunds: `done`, `pending` or `failed`. */
    refundsEnd: 'done',
    add(code, amount, more = {}) {
      const charge = { code, amount, state: 'open', number: 4_088_000_001 + books.charges.length, ...more }
      books.charges.push(charge)
      return charge
    },
    find: (value, field = 'code') => books.charges.find((charge) => String(charge[field]) === String(value)),
    refund(charge, code, amount) {
      const known = books.refunds.find((refund) => refund.code === code)
      if (known) return known
      const earlier = books.refunds.filter((refund) => refund.charge === charge && refund.state !== 'failed')
      const left = charge.amount - earlier.reduce((total, refund) => total + refund.amount, 0)
      const state = charge.state === 'paid' && amount <= left ? books.refundsEnd : 'failed'
      const refund = { code, amount, charge, state, number: 700 + books.refunds.length }
      books.refunds.push(refund)
      return refund
    },
  }
  return books
}

/**
 * A gateway's stand-in with its buyer. `open` is the buyer following a link, and `notice` gives the webhook that
 * the service would send about a charge, signed with a key.
 */
export function gatewayOf(server, books, { open = (url) => books.find(url, 'url'), ...more }) {
  const end = (state) => (url) => Object.assign(open(url), { state })
  return Object.assign(server, { books, pay: end('paid'), lapse: end('closed'), currency: 'VND', ...more })
}
