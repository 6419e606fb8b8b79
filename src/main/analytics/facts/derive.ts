import { valueOfPieces } from '@core/returns/account'
import { allocate, scale, sum } from '@shared/arithmetic'
import { countsAsSale, OrderStatus } from '@shared/order-status'
import { sumLines } from '@shared/order-totals'
import { paidInPoints } from '@shared/points'
import { MILLI } from '@shared/quantity'
import { AMOUNTS, type Amounts, FactState, SPREAD_AMOUNTS } from './schema'
import type { ReturnedLine, SoldLine, Source, SourceLine } from './source'

export interface LineFact extends Amounts {
  /** The line that it is grouped as. For goods that came back, that is the line that sold them, if it is known. */
  origin: SourceLine & Partial<SoldLine>
}

export interface Fact {
  state: FactState
  lines: LineFact[]
  /** For the fact of a return document. */
  document?: Pick<ReturnedLine, 'returned_at' | 'reason_id'>
}

export const NO_AMOUNTS = Object.fromEntries(AMOUNTS.map((amount) => [amount, 0])) as Amounts

/** What goes back with a piece. Shipping and fees are spent, unless the whole order comes back. */
const FOLLOWS_GOODS = [
  'price',
  'discount',
  'tax',
  'capital',
  'marketplace_voucher',
  'affiliate_price',
] as const

function pieces(origin: LineFact['origin'], quantity_milli: number): LineFact {
  const { is_upsale, unit_weight } = origin
  return {
    ...NO_AMOUNTS,
    origin,
    quantity_milli,
    upsale_milli: is_upsale ? quantity_milli : 0,
    weight_grams: unit_weight && scale(unit_weight, quantity_milli, MILLI),
  }
}

function lineFact(line: SourceLine, origin: LineFact['origin'] = line): LineFact {
  const { total: price, discount, tax, cost: capital } = line
  return Object.assign(pieces(origin, line.quantity_milli), { price, discount, tax, capital })
}

function soldLines({ order, sold }: Source): LineFact[] {
  const lines = sold.map((line) => {
    const { affiliate_price, warranty_milli } = line
    return Object.assign(lineFact(line), { affiliate_price, warranty_milli })
  })
  const weights = lines.map((line) => line.price)
  for (const amount of SPREAD_AMOUNTS) {
    if (order[amount] === 0) continue
    const shares = allocate(order[amount], weights)
    for (const [index, line] of lines.entries()) line[amount] = shares[index] ?? 0
  }
  return lines
}

/** Damaged pieces give no cost back: the shop has lost them. */
function lessDamage(fact: LineFact, line: SourceLine): LineFact {
  if (!line.damaged_milli) return fact
  const lost = scale(line.cost, line.damaged_milli, line.quantity_milli)
  return { ...fact, capital: Math.max(0, fact.capital - lost) }
}

function withPointsBack(lines: LineFact[], amount: number): LineFact[] {
  if (amount === 0) return lines
  const shares = allocate(
    amount,
    lines.map((line) => line.price),
  )
  return lines.map((line, index) => ({ ...line, prepaid_by_point: shares[index] ?? 0 }))
}

/** What points paid of the pieces that came back from a parcel. */
function pointsOnPieces({ order, sold }: Source): number {
  if (order.points_spent === 0) return 0
  return paidInPoints(
    { ...order, ...sumLines(sold) },
    sum(sold, (line) => valueOfPieces(line, line.returned_milli)),
  )
}

function piecesReceived(lines: readonly LineFact[]): LineFact[] {
  return lines.flatMap((line) => {
    const received = line.origin.returned_milli ?? 0
    if (received === 0) return []
    const part = pieces(line.origin, received)
    for (const amount of FOLLOWS_GOODS) part[amount] = scale(line[amount], received, line.quantity_milli)
    return lessDamage(part, line.origin)
  })
}

/** A return document has its own amounts, but takes the voucher and the affiliate's part from the line it undoes. */
function documentFacts({ returned }: Source, lines: readonly LineFact[]): Fact[] {
  const returnedSoFar = new Map<LineFact, number>()
  const factOf = (line: ReturnedLine): LineFact => {
    const sold = lines.find(({ origin }) => origin.id === line.order_item_id)
    const fact = lessDamage(lineFact(line, sold?.origin), line)
    if (!sold) return fact
    const before = returnedSoFar.get(sold) ?? 0
    const after = before + line.quantity_milli
    returnedSoFar.set(sold, after)
    const partOf = (whole: number): number =>
      scale(whole, after, sold.quantity_milli) - scale(whole, before, sold.quantity_milli)
    return {
      ...fact,
      marketplace_voucher: partOf(sold.marketplace_voucher),
      affiliate_price: partOf(sold.affiliate_price),
    }
  }
  return [...Map.groupBy(returned, (line) => line.return_id).values()].map((ofDocument) => ({
    state: FactState.Returned,
    lines: withPointsBack(ofDocument.map(factOf), ofDocument[0]?.points_credit ?? 0),
    document: ofDocument[0],
  }))
}

function returnedFacts(source: Source, lines: LineFact[]): Fact[] {
  const { status, is_return } = source.order
  const state = FactState.Returned
  if (!is_return && (status === OrderStatus.Returning || status === OrderStatus.Returned)) {
    // A carrier gives nothing back for a parcel that it has carried both ways.
    const spent = { partner_fee: 0, partner_gain: 0, cod_partner: 0 }
    return [{ state, lines: lines.map((line) => lessDamage({ ...line, ...spent }, line.origin)) }]
  }
  const received =
    status === OrderStatus.PartlyReturned ? withPointsBack(piecesReceived(lines), pointsOnPieces(source)) : []
  return [{ state, lines: received }, ...documentFacts(source, lines)]
}

export function deriveFacts(source: Source): Fact[] {
  const lines = soldLines(source)
  const own: Fact = countsAsSale(source.order.status)
    ? { state: FactState.Sold, lines }
    : { state: FactState.Unsold, lines: lines.map(({ origin }) => ({ ...NO_AMOUNTS, origin })) }
  return [own, ...returnedFacts(source, lines)].filter((fact) => fact.lines.length > 0)
}
