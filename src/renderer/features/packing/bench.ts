import type { Piece } from '@core/packing/complete'
import type { Lookup } from '@core/packing/lookup'
import type { Goods, PackingLine, PackingOrder } from '@core/packing/views'
import { sum } from '@shared/arithmetic'
import type { Day } from '@shared/dates'
import type { OverrideReason } from '@shared/packing'
import { fromMilli, toMilli } from '@shared/quantity'
import { type Hindrance, isRefused, type Verdict } from './verdict'

/** An order and what has gone into its box so far. */
export interface Parcel {
  order: PackingOrder
  pieces: Piece[]
}

/** A packer's table. Each function here gives the table after one thing has happened. */
export interface Bench {
  packerId?: string
  /** Goods that expired before it are refused. */
  today?: Day
  parcel?: Parcel
  /** Begun and set aside, to be taken up where they were left. */
  aside: Parcel[]
  /** The order that this table sent out last. */
  lastPacked?: PackingOrder
  verdict: Verdict
}

export const EMPTY_BENCH: Bench = { aside: [], verdict: { kind: 'ready' } }

function piecesOf({ pieces }: Parcel, line: Goods): Piece[] {
  return pieces.filter((piece) => piece.variation_id === line.variation_id)
}

export function packedOf(parcel: Parcel, line: Goods): number {
  return fromMilli(sum(piecesOf(parcel, line), (piece) => toMilli(piece.quantity)))
}

export function missingOf(parcel: Parcel, line: PackingLine): number {
  return fromMilli(toMilli(line.quantity) - toMilli(packedOf(parcel, line)))
}

export function unfinishedLines(parcel: Parcel): PackingLine[] {
  return parcel.order.lines.filter((line) => missingOf(parcel, line) > 0)
}

export function isFull(parcel: Parcel | undefined): boolean {
  return parcel !== undefined && unfinishedLines(parcel).length === 0
}

function linesNamed({ lines }: PackingOrder, goods: readonly Goods[]): PackingLine[] {
  return lines.filter((line) => goods.some((one) => one.variation_id === line.variation_id))
}

type Lines = readonly Pick<PackingLine, 'variation_id' | 'quantity'>[]

export function hasSameLines(before: Lines, now: Lines): boolean {
  const isKept = ({ variation_id, quantity }: Lines[number]): boolean =>
    now.some((line) => line.variation_id === variation_id && line.quantity === quantity)
  return before.length === now.length && before.every(isKept)
}

function hindranceTo({ packerId }: Bench, order: PackingOrder): Hindrance | undefined {
  if (order.obstacle) return order.obstacle
  if (order.count_task_id) return 'awaits_count'
  return order.holder && order.holder.id !== packerId ? 'claimed' : undefined
}

function without(parcels: readonly Parcel[], order: PackingOrder): Parcel[] {
  return parcels.filter((parcel) => parcel.order.id !== order.id)
}

/** The box of an order with one of these is remembered, since it may yet be finished. */
const PASSING: readonly Hindrance[] = ['awaits_count', 'claimed', 'no_waybill']

export function refuseOrder(bench: Bench, order: PackingOrder, kind: Hindrance): Bench {
  const cleared = bench.parcel?.order.id === order.id ? setAside(bench) : bench
  return {
    ...cleared,
    aside: PASSING.includes(kind) ? cleared.aside : without(cleared.aside, order),
    verdict: { kind, order },
  }
}

/** Takes in an order as it is now. A changed one starts again, since nobody knows what its box should lose. */
export function refreshOrder(bench: Bench, order: PackingOrder): Bench {
  const { parcel } = bench
  if (parcel?.order.id !== order.id) return bench
  const hindrance = hindranceTo(bench, order)
  if (hindrance) return refuseOrder(bench, order, hindrance)
  if (hasSameLines(parcel.order.lines, order.lines)) return { ...bench, parcel: { ...parcel, order } }
  return { ...bench, parcel: { order, pieces: [] }, verdict: { kind: 'changed', order } }
}

export function setAside({ parcel, ...bench }: Bench): Bench {
  const aside = parcel && parcel.pieces.length > 0 ? [...bench.aside, parcel] : bench.aside
  return { ...bench, parcel: undefined, aside, verdict: { kind: 'ready' } }
}

export function openOrder(bench: Bench, order: PackingOrder): Bench {
  const hindrance = hindranceTo(bench, order)
  if (hindrance) return refuseOrder(bench, order, hindrance)
  const { aside } = setAside(bench)
  const begun = aside.find((parcel) => parcel.order.id === order.id)
  const verdict: Verdict = { kind: begun ? 'resumed' : 'opened' }
  return refreshOrder(
    { ...bench, aside: without(aside, order), parcel: begun ?? { order, pieces: [] }, verdict },
    order,
  )
}

export function startOver(bench: Bench): Bench {
  return bench.parcel
    ? { ...bench, parcel: { ...bench.parcel, pieces: [] }, verdict: { kind: 'opened' } }
    : bench
}

function isAlike(one: Piece, other: Omit<Piece, 'variation_id'>): boolean {
  return (['method', 'reason', 'lot', 'expires_on'] as const).every((field) => one[field] === other[field])
}

function addPieces(
  bench: Bench,
  parcel: Parcel,
  line: PackingLine,
  added: Omit<Piece, 'variation_id'>,
): Bench {
  if (added.quantity > missingOf(parcel, line)) return { ...bench, verdict: { kind: 'surplus', line } }
  const earlier = piecesOf(parcel, line).find((piece) => isAlike(piece, added))
  const quantity = fromMilli(toMilli(earlier?.quantity ?? 0) + toMilli(added.quantity))
  const pieces = [
    ...parcel.pieces.filter((piece) => piece !== earlier),
    { ...added, variation_id: line.variation_id, quantity },
  ]
  return { ...bench, parcel: { ...parcel, pieces }, verdict: { kind: 'accepted', line } }
}

export function askWhyParked(bench: Bench, line: PackingLine): Bench {
  return bench.parcel ? { ...bench, verdict: { kind: 'parking', line } } : bench
}

/** Asks how much of a line the packer has put in by hand. */
export function askCount(bench: Bench, line: PackingLine): Bench {
  if (!bench.parcel || missingOf(bench.parcel, line) === 0) return bench
  const isScanned = piecesOf(bench.parcel, line).some((piece) => piece.method !== 'ticked')
  return { ...bench, verdict: { kind: 'counting', line, isScanned } }
}

export function enterCount(bench: Bench, quantity: number, reason: OverrideReason): Bench {
  const { parcel, verdict } = bench
  if (!parcel || verdict.kind !== 'counting') return bench
  const method = verdict.isScanned ? 'counted' : 'ticked'
  return addPieces(bench, parcel, verdict.line, { quantity, method, reason, ...verdict.trace })
}

function takeGoods(
  bench: Bench,
  parcel: Parcel,
  line: PackingLine,
  { gs1, quantity }: Lookup,
  isTyped: boolean,
): Bench {
  if (gs1?.expiry && bench.today && gs1.expiry < bench.today) {
    return { ...bench, verdict: { kind: 'expired', line, expiry: gs1.expiry } }
  }
  const trace = gs1 ? { lot: gs1.lot ?? undefined, expires_on: gs1.expiry ?? undefined } : {}
  // One tag does not say how much cloth or coffee is behind it.
  if (!Number.isInteger(missingOf(parcel, line))) {
    return { ...bench, verdict: { kind: 'counting', line, isScanned: !isTyped, trace } }
  }
  const how = isTyped
    ? ({ method: 'ticked', reason: 'typed_code' } as const)
    : ({ method: 'scanned' } as const)
  const after = addPieces(bench, parcel, line, { quantity, ...how, ...trace })
  const isLotUnclear = after.verdict.kind === 'accepted' && Boolean(gs1?.unclear)
  return isLotUnclear ? { ...after, verdict: { kind: 'accepted', line, isLotUnclear } } : after
}

function refuseGoods({ parcel, lastPacked, verdict }: Bench, goods: Goods): Verdict {
  if (parcel) {
    const unfinished = unfinishedLines(parcel)
    // The same product in another size is the likeliest mistake.
    const wanted = unfinished.find((line) => line.product_id === goods.product_id) ?? unfinished[0]
    return wanted ? { kind: 'wrong_piece', goods, wanted } : { ...verdict }
  }
  // A packer who missed that an order was refused goes on to its goods, and must still be told why.
  if (isRefused(verdict) && 'order' in verdict) return { ...verdict }
  const isJustPacked = verdict.kind === 'packed' || verdict.kind === 'surplus'
  const [line] = lastPacked && isJustPacked ? linesNamed(lastPacked, [goods]) : []
  return line ? { kind: 'surplus', line } : { kind: 'no_order', goods }
}

export function applyScan(bench: Bench, lookup: Lookup, isTyped = false): Bench {
  const { code, orders, goods } = lookup
  const { parcel } = bench
  if (parcel) {
    const lines = linesNamed(parcel.order, goods)
    const line = lines.find((one) => missingOf(parcel, one) > 0) ?? lines[0]
    if (line) return takeGoods(bench, parcel, line, lookup, isTyped)
  }
  if (orders.length > 1) return { ...bench, verdict: { kind: 'ambiguous', code, orders } }
  const [order] = orders
  if (order?.is_old_label && !order.needs_unpacking && order.obstacle !== 'label_void') {
    return { ...bench, verdict: { kind: 'label_old', order } }
  }
  if (order) return openOrder(bench, order)
  return { ...bench, verdict: goods[0] ? refuseGoods(bench, goods[0]) : { kind: 'unknown', code } }
}

/** The packer has seen a refusal, or thought better of a count. */
export function dismiss(bench: Bench): Bench {
  return { ...bench, verdict: { kind: bench.parcel ? 'opened' : 'ready' } }
}
