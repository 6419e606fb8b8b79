import { sum } from '@shared/arithmetic'
import { OrderStatus } from '@shared/order-status'
import { fold } from '@shared/text'
import { z } from 'zod'
import type { ReadOrder, SaidLine, SaidOrder } from './channel'

/** Channels leave out, or send as null, whatever is blank. */
export const Text = z
  .union([z.string(), z.number()])
  .nullish()
  .transform((value) => String(value ?? '').trim())

export const RemoteId = z.union([z.string().min(1), z.int()]).transform(String)

/** A decimal amount as text, whether it came as text or as a number. */
export const Figure = z
  .union([z.number().transform((value) => value.toFixed(6)), z.string().regex(/^(-?\d+(\.\d+)?)?$/)])
  .nullish()
  .transform((value) => value || '0')

export const Seconds = z.int().transform((seconds) => seconds * 1000)

/** A time without a zone is UTC. Some put spaces where ISO 8601 has none. */
export const Instant = z
  .string()
  .transform((text) => text.replace(' ', 'T').replace(' ', ''))
  .transform((text) => Date.parse(/(Z|[+-]\d\d:?\d\d)$/.test(text) ? text : `${text}Z`))
  .pipe(z.number())

export function listOf<Row extends z.ZodType>(row: Row): z.ZodType<z.output<Row>[]> {
  return z
    .array(row)
    .nullish()
    .transform((rows) => rows ?? [])
}

export function isoSecond(instant: number): string {
  return `${new Date(instant).toISOString().slice(0, 19)}Z`
}

export function unixSeconds(instant: number): number {
  return Math.floor(instant / 1000)
}

export function isReadable(order: ReadOrder): order is SaidOrder {
  return 'document' in order
}

export function said<Raw>(order: Checked<Raw>): order is { remote_id: string; raw: Raw } {
  return 'raw' in order
}

export type Checked<Raw> = { remote_id: string; raw: Raw } | { remote_id: string; unreadable: string }

/** A list whose rows need only an id for the reply to be good. Each is then checked by itself. */
export function ordersOf<Shape extends z.ZodType>(
  shape: Shape,
  idField = 'id',
): z.ZodType<Checked<z.output<Shape>>[]> {
  return z.array(orderOf(shape, idField))
}

export function orderOf<Shape extends z.ZodType>(
  shape: Shape,
  idField = 'id',
): z.ZodType<Checked<z.output<Shape>>> {
  return z.looseObject({ [idField]: RemoteId }).transform((row) => {
    const remote_id = String(row[idField])
    const { data, error } = shape.safeParse(row)
    return error ? { remote_id, unreadable: error.issues[0]?.path.join('.') ?? '' } : { remote_id, raw: data }
  })
}

export function convert<Raw>(orders: readonly Checked<Raw>[], read: (raw: Raw) => SaidOrder): ReadOrder[] {
  return orders.map((order) => (said(order) ? read(order.raw) : order))
}

export function rawsOf<Raw>(orders: readonly Checked<Raw>[]): Raw[] {
  return orders.filter(said).map((order) => order.raw)
}

/** An address often names its province already. */
export function joinAddress(parts: readonly (string | undefined)[]): string {
  const named = new Set<string>()
  const fresh = parts.filter((part) => {
    if (!part || named.has(fold(part))) return false
    for (const piece of part.split(',')) named.add(fold(piece))
    return true
  })
  return fresh.join(', ')
}

export function joinWords(parts: readonly (string | undefined)[], separator = ' '): string {
  return parts.filter(Boolean).join(separator)
}

/** Some marketplaces list each piece by itself. */
export function mergePieces(pieces: readonly SaidLine[]): SaidLine[] {
  const alike = Map.groupBy(pieces, ({ listing_id, sku, price }) => `${listing_id} ${sku} ${price}`)
  return [...alike.values()].map((same) => ({
    ...same[0],
    quantity: sum(same, (piece) => piece.quantity),
    line_discount: sum(same, (piece) => piece.line_discount ?? 0),
    returned: sum(same, (piece) => piece.returned ?? 0),
  }))
}

/** Pieces come back only from a buyer who had them. When all do, the order itself does. */
export function statusWithReturns(status: number, lines: readonly SaidLine[]): number {
  if (status === OrderStatus.Canceled || !lines.some((line) => line.returned)) return status
  if (lines.every((line) => (line.returned ?? 0) >= line.quantity)) return OrderStatus.Returning
  return status === OrderStatus.Shipped ? OrderStatus.Delivered : status
}
