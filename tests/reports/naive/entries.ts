import { join } from 'node:path'
import Database from 'better-sqlite3'

const TABLES = `shop orders order_items order_status_history order_tags order_deliveries order_carriage returns return_items
  line_costs affiliate_lines parcel_damages carrier_claims variations products supplier_products customer_grades teams work_shifts ad_spend
  warranties`

/** The shop's own rows, with nothing that was worked out for reports. */
export function readRows(folder) {
  const db = new Database(join(folder, 'shop.sqlite'), { readonly: true })
  const read = (table) => [table, db.prepare(`select * from ${table} order by id`).all()]
  const rows = Object.fromEntries(TABLES.split(/\s+/).map(read))
  db.close()
  return rows
}

export const total = (items, read) => items.reduce((sum, item) => sum + read(item), 0)
export const withId = (rows, id) => rows.find((row) => row.id === id)
export const rounded = (number) => Math.sign(number) * Math.round(Math.abs(number)) || 0
export const isLost = (rows, order) =>
  rows.carrier_claims.some((claim) => claim.order_id === order.id && claim.status === 'open')

const COMING_BACK = [4, 5, 15]
const SHIPPED = [2, 3, 16, ...COMING_BACK]
const SOLD = [11, 20, 1, 12, 13, 8, 9, ...SHIPPED]
/** The statuses that are at each stage or past it. */
const STAGES = { confirmed: SOLD, shipped: SHIPPED, delivered: [3, 16, 15], collected: [16] }

const SHARED =
  'shipping_fee surcharge marketplace_voucher diff_shipping_fee fee_marketplace prepaid prepaid_by_point exchange_payment cod'
const NO_CARRIAGE = { partner_fee: 0, partner_gain: 0, cod_partner: 0 }

/** Largest remainder, one unit at a time. */
function spread(amount, lines) {
  const weights = lines.map((line) => (total(lines, (one) => one.total) ? line.total : 1))
  const whole = total(weights, Number)
  const parts = weights.map((weight) => Math.floor((Math.abs(amount) * weight) / whole))
  while (total(parts, Number) < Math.abs(amount)) {
    const owed = weights.map((weight, index) => Math.abs(amount) * weight - parts[index] * whole)
    parts[owed.indexOf(Math.max(...owed))]++
  }
  return parts.map((part) => Math.sign(amount) * part)
}

/** When the order reached each stage that it is still at, and when it began to come back. */
function datesOf(rows, order) {
  const moves = {}
  for (const { from_status, to_status, at } of rows.order_status_history.filter(
    (move) => move.order_id === order.id,
  )) {
    const move = { at: from_status === null ? order.inserted_at : at, isStep: from_status !== null }
    for (const [stage, statuses] of Object.entries({ ...STAGES, back: COMING_BACK })) {
      if (statuses.includes(to_status)) moves[stage] ??= move
      else if (!COMING_BACK.includes(to_status)) delete moves[stage]
    }
  }
  const { shipped, delivered } = moves
  const isTimed = shipped?.isStep && delivered && delivered !== shipped
  return {
    dates: {
      created: order.inserted_at,
      ...Object.fromEntries(Object.entries(moves).map(([stage, { at }]) => [stage, at])),
    },
    minutes: isTimed ? Math.round((delivered.at - shipped.at) / 60_000) : undefined,
  }
}

function goodsAmounts(rows, line, sold, milli) {
  const grams = withId(rows.variations, line.variation_id).weight_grams
  return { milli, upsold_milli: sold.is_upsale ? milli : 0, product_weight: rounded((grams * milli) / 1000) }
}

function soldAmounts(rows, order, lines) {
  const carriage = withId(rows.order_carriage, order.id)
  const ofOrder = {
    ...Object.fromEntries(SHARED.split(' ').map((name) => [name, order[name]])),
    ...(carriage && {
      partner_fee: carriage.fee,
      partner_gain: carriage.compensation + carriage.cod_accepted - carriage.fee_charged,
      cod_partner: carriage.collected,
    }),
  }
  return lines.map((line, index) => ({
    ...Object.fromEntries(
      Object.entries(ofOrder).map(([name, amount]) => [name, spread(amount, lines)[index]]),
    ),
    ...goodsAmounts(rows, line, line, line.quantity_milli),
    price: line.total,
    discount: line.discount,
    tax: line.tax,
    capital: withId(rows.line_costs, line.id)?.cost ?? 0,
    affiliate_price: withId(rows.affiliate_lines, line.id)?.affiliate_price ?? 0,
    repaired_milli: total(rows.warranties, (one) =>
      one.order_item_id === line.id && one.status !== 4 ? one.quantity_milli : 0,
    ),
  }))
}

/** What some of a sold line's pieces stand for, of each named amount. */
function shares({ line, amounts }, milli, ...names) {
  return Object.fromEntries(
    names.map((name) => [name, rounded((amounts[name] * milli) / line.quantity_milli)]),
  )
}

function refusedPart(rows, sale) {
  const { order, line, amounts, dates } = sale
  const isWhole = order.status !== 15
  const milli = isWhole ? line.quantity_milli : line.returned_milli
  if (milli === 0) return []
  const unfit = isLost(rows, order) ? milli : (withId(rows.parcel_damages, line.id)?.damaged_milli ?? 0)
  const back = isWhole
    ? { ...amounts, ...NO_CARRIAGE }
    : {
        ...shares(sale, milli, 'price', 'discount', 'tax', 'marketplace_voucher', 'affiliate_price'),
        ...goodsAmounts(rows, line, line, milli),
      }
  const part = { side: 'returned', isWhole, returnedAt: dates.back, reason: order.returned_reason }
  const capital = shares(sale, milli, 'capital').capital - shares(sale, unfit, 'capital').capital
  return { ...sale, ...part, amounts: { ...back, capital } }
}

function documentedPart(rows, document, line, sale, earlierMilli) {
  const cost = withId(rows.line_costs, line.id)?.cost ?? 0
  const milli = line.quantity_milli
  const amounts = {
    price: line.total,
    discount: line.discount,
    tax: line.tax,
    capital: cost - rounded((cost * line.damaged_milli) / milli),
    ...goodsAmounts(rows, line, sale?.line ?? line, milli),
  }
  for (const name of sale ? ['marketplace_voucher', 'affiliate_price'] : [])
    amounts[name] = shares(sale, earlierMilli + milli, name)[name] - shares(sale, earlierMilli, name)[name]
  const alone = {
    order: document,
    line,
    isAlone: true,
    isSale: true,
    lines: rows.return_items.filter((one) => one.return_id === document.id),
  }
  return {
    ...(sale ?? alone),
    side: 'returned',
    amounts,
    returnedAt: document.inserted_at,
    reason: document.reason_id,
  }
}

/** One entry for each line of an order, and one for each part of a line that came back. */
export function entriesOf(rows) {
  const documents = rows.returns.filter((document) => document.status !== 6)
  const purchases = rows.orders
    .filter((order) => SOLD.includes(order.status))
    .toSorted((a, b) => a.inserted_at - b.inserted_at)
  const sales = rows.orders.flatMap((order) => {
    const lines = rows.order_items
      .filter((line) => line.order_id === order.id)
      .sort((a, b) => a.position - b.position)
    const first = purchases.find((one) => one.customer_id === order.customer_id)
    const isSale = SOLD.includes(order.status)
    const amounts = isSale ? soldAmounts(rows, order, lines) : []
    const common = {
      side: 'success',
      order,
      lines,
      isSale,
      isWhole: true,
      isCharged: isSale && Boolean(withId(rows.order_carriage, order.id)?.fee),
      isShipped: SHIPPED.includes(order.status),
      isNew: !first || order.inserted_at <= first.inserted_at,
      reason:
        order.returned_reason ?? documents.find((document) => document.order_id === order.id)?.reason_id,
      ...datesOf(rows, order),
    }
    return lines.map((line, index) => ({ ...common, line, amounts: amounts[index] ?? {} }))
  })
  const refused = sales
    .filter(({ order }) => COMING_BACK.includes(order.status))
    .flatMap((sale) => refusedPart(rows, sale))
  const lines = rows.return_items.filter(
    (line) => line.quantity_milli > 0 && withId(documents, line.return_id),
  )
  const documented = lines.map((line, index) => {
    const sale = sales.find((one) => one.line.id === line.order_item_id)
    const earlier = lines.slice(0, index).filter((one) => one.order_item_id === line.order_item_id)
    const part = documentedPart(
      rows,
      withId(documents, line.return_id),
      line,
      sale,
      total(earlier, (one) => one.quantity_milli),
    )
    return { ...part, isWhole: false }
  })
  const ads = rows.ad_spend.map((ad) => ({ side: 'success', ad, amounts: { ads_amount: ad.amount } }))
  return [...sales, ...refused, ...documented, ...ads]
}

/** The instant at which an entry counts, if it does on this basis. */
export function instantOf({ isAlone, returnedAt, dates, side }, basis) {
  if (isAlone) return returnedAt
  return side === 'returned' && basis !== 'created' && dates[basis] ? returnedAt : dates[basis]
}
