import type { Piece } from '@core/packing/complete'
import type { Lookup } from '@core/packing/lookup'
import type { PieceMethod } from '@core/packing/tables'
import type { Goods, PackingLine, PackingOrder } from '@core/packing/views'
import { sum } from '@shared/arithmetic'
import { fromMilli, toMilli } from '@shared/quantity'
import type { Verdict } from './verdict'

/** An order and what has gone into its box so far. */
export interface Parcel {
  order: PackingOrder
  pieces: Piece[]
}

/** A packer's table. Each function here gives the table after one thing has happened. */
export interface Bench {
  parcel?: Parcel
  /** Begun and set aside, to be taken up where they were left. */
  parked: Parcel[]
  /** The order that this table sent out last. */
  lastPacked?: PackingOrder
  verdict: Verdict
}

export const EMPTY_BENCH: Bench = { parked: [], verdict: { kind: 'ready' } }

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

function hasSameLines(before: PackingOrder, now: PackingOrder): boolean {
  const isKept = (line: PackingLine): boolean => linesNamed(now, [line])[0]?.quantity === line.quantity
  return before.lines.length === now.lines.length && before.lines.every(isKept)
}

/** Takes in an order as it is now. A changed one starts again, since nobody knows what its box should lose. */
export function refreshOrder(bench: Bench, order: PackingOrder): Bench {
  const { parcel } = bench
  if (parcel?.order.id !== order.id) return bench
  if (order.obstacle) return { ...bench, parcel: undefined, verdict: { kind: order.obstacle, order } }
  if (hasSameLines(parcel.order, order)) return { ...bench, parcel: { ...parcel, order } }
  return { ...bench, parcel: { order, pieces: [] }, verdict: { kind: 'changed', order } }
}

export function park({ parcel, ...bench }: Bench): Bench {
  const parked = parcel && parcel.pieces.length > 0 ? [...bench.parked, parcel] : bench.parked
  return { ...bench, parcel: undefined, parked, verdict: { kind: 'ready' } }
}

export function openOrder(bench: Bench, order: PackingOrder): Bench {
  const others = (parcels: Parcel[]): Parcel[] => parcels.filter((parcel) => parcel.order.id !== order.id)
  if (order.obstacle && bench.parcel?.order.id !== order.id) {
    return { ...bench, parked: others(bench.parked), verdict: { kind: order.obstacle, order } }
  }
  const { parked } = park(bench)
  const begun = parked.find((parcel) => parcel.order.id === order.id)
  const verdict: Verdict = { kind: begun ? 'resumed' : 'opened' }
  return refreshOrder(
    { ...bench, parked: others(parked), parcel: begun ?? { order, pieces: [] }, verdict },
    order,
  )
}

export function startOver(bench: Bench): Bench {
  return bench.parcel
    ? { ...bench, parcel: { ...bench.parcel, pieces: [] }, verdict: { kind: 'opened' } }
    : bench
}

function addPieces(
  bench: Bench,
  parcel: Parcel,
  line: PackingLine,
  quantity: number,
  method: PieceMethod,
): Bench {
  if (quantity > missingOf(parcel, line)) return { ...bench, verdict: { kind: 'surplus', line } }
  const earlier = piecesOf(parcel, line).find((piece) => piece.method === method)
  const total = fromMilli(toMilli(earlier?.quantity ?? 0) + toMilli(quantity))
  const pieces = [
    ...parcel.pieces.filter((piece) => piece !== earlier),
    { variation_id: line.variation_id, quantity: total, method },
  ]
  return { ...bench, parcel: { ...parcel, pieces }, verdict: { kind: 'accepted', line } }
}

/** Asks how much of a line the packer has put in by hand. */
export function askCount(bench: Bench, line: PackingLine): Bench {
  if (!bench.parcel || missingOf(bench.parcel, line) === 0) return bench
  const isScanned = piecesOf(bench.parcel, line).some((piece) => piece.method !== 'ticked')
  return { ...bench, verdict: { kind: 'counting', line, isScanned } }
}

export function enterCount(bench: Bench, quantity: number): Bench {
  const { parcel, verdict } = bench
  if (!parcel || verdict.kind !== 'counting') return bench
  return addPieces(bench, parcel, verdict.line, quantity, verdict.isScanned ? 'counted' : 'ticked')
}

function takeGoods(bench: Bench, parcel: Parcel, line: PackingLine, isTyped: boolean): Bench {
  // One tag does not say how much cloth or coffee is behind it.
  if (!Number.isInteger(missingOf(parcel, line))) {
    return { ...bench, verdict: { kind: 'counting', line, isScanned: !isTyped } }
  }
  return addPieces(bench, parcel, line, 1, isTyped ? 'ticked' : 'scanned')
}

function refuseGoods({ parcel, lastPacked, verdict }: Bench, goods: Goods): Verdict {
  if (parcel) {
    const unfinished = unfinishedLines(parcel)
    // The same product in another size is the likeliest mistake.
    const wanted = unfinished.find((line) => line.product_id === goods.product_id) ?? unfinished[0]
    return wanted ? { kind: 'wrong_piece', goods, wanted } : { ...verdict }
  }
  // A packer who missed that an order was refused goes on to its goods, and must still be told why.
  if ('order' in verdict && verdict.order.obstacle) return { ...verdict }
  const isJustPacked = verdict.kind === 'packed' || verdict.kind === 'surplus'
  const [line] = lastPacked && isJustPacked ? linesNamed(lastPacked, [goods]) : []
  return line ? { kind: 'surplus', line } : { kind: 'no_order', goods }
}

export function applyScan(bench: Bench, { code, orders, goods }: Lookup, isTyped = false): Bench {
  const { parcel } = bench
  if (parcel) {
    const lines = linesNamed(parcel.order, goods)
    const line = lines.find((one) => missingOf(parcel, one) > 0) ?? lines[0]
    if (line) return takeGoods(bench, parcel, line, isTyped)
  }
  if (orders.length > 1) return { ...bench, verdict: { kind: 'ambiguous', code, orders } }
  if (orders[0]) return openOrder(bench, orders[0])
  return { ...bench, verdict: goods[0] ? refuseGoods(bench, goods[0]) : { kind: 'unknown', code } }
}

/** The packer has seen a refusal, or thought better of a count. */
export function dismiss(bench: Bench): Bench {
  return { ...bench, verdict: { kind: bench.parcel ? 'opened' : 'ready' } }
}
