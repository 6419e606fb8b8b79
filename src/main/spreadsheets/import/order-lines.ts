import { scale } from '@shared/arithmetic'
import type { MessageKey } from '@shared/locales'
import { lineTotal } from '@shared/order-totals'
import { MILLI, toMilli } from '@shared/quantity'
import type { Table, Values } from './table'
import { takeTraits } from './traits'

type Fault = [message: MessageKey, field?: string]

const PARTS_OF_A_PERCENT = 10_000

/** What a percentage such as `12.5%` takes off an amount. */
export function percentageOf(amount: number, percentage: string): number {
  return scale(
    amount,
    Math.round(Number.parseFloat(percentage) * PARTS_OF_A_PERCENT),
    100 * PARTS_OF_A_PERCENT,
  )
}

export function grossOf(line: Values): number {
  return lineTotal({ price: Number(line.price), quantity_milli: toMilli(Number(line.quantity)) })
}

/** A price that gives the line's total. What a whole price cannot give becomes a small discount. */
function priceFromTotal(line: Values, total: number): void {
  const quantity_milli = toMilli(Number(line.quantity))
  let price = scale(total, MILLI, quantity_milli)
  if (lineTotal({ price, quantity_milli }) < total) price += 1
  line.price = price
  line.line_discount = Number(line.line_discount ?? 0) + lineTotal({ price, quantity_milli }) - total
}

/** Files give a line's total before its discount or after it, and may round a fraction the other way. */
function checkTotal(table: Table, row: number | null, line: Values, total: number, isRate: boolean): void {
  const gross = grossOf(line)
  const net = gross - Number(line.line_discount ?? 0)
  const slack = isRate || !Number.isInteger(line.quantity) ? 1 : 0
  if (Math.abs(total - gross) <= slack || Math.abs(total - net) <= slack) return
  const params = { total, net }
  table.findings.warn(
    table.finding(row, { message_code: 'imports.warnings.totalDiffers', params }, 'line_total'),
  )
}

function settleAmounts(table: Table, row: number | null, line: Values, total?: number): Fault | undefined {
  const { price, line_discount: discount = 0 } = line
  const isRate = typeof discount === 'string'
  if (isRate) {
    const gross = price === undefined ? total : grossOf(line)
    if (gross === undefined) return ['imports.errors.percentageOfNothing', 'line_discount']
    line.line_discount = percentageOf(gross, discount)
  } else if (table.has('line_discount')) line.line_discount = Math.abs(Number(discount))
  const warn = (message_code: MessageKey, field: string): void =>
    table.findings.warn(table.finding(row, { message_code }, field))
  if (total === undefined) {
    if (price === undefined && (table.has('price') || table.has('line_total')))
      warn('imports.warnings.noPrice', table.has('price') ? 'price' : 'line_total')
  } else if (price === undefined) {
    if (line.line_discount) warn('imports.warnings.totalBeforeDiscount', 'line_total')
    priceFromTotal(line, total)
  } else checkTotal(table, row, line, total, isRate)
  return undefined
}

/** Turns a row's cells into a line of a document, or says why it cannot be one. */
export function completeLine(
  table: Table,
  row: number | null,
  line: Values,
  isReturn: boolean,
): Fault | undefined {
  const { line_total: total } = line
  if (total !== undefined) delete line.line_total
  takeTraits(table, line)
  if (!line.sku && !line.name) return ['imports.errors.noGoods']
  if (!table.has('quantity')) line.quantity = 1
  if (typeof line.quantity !== 'number') return ['imports.errors.emptyCell', 'quantity']
  if (line.quantity === 0) return ['errors.notZero', 'quantity']
  if (line.quantity < 0 !== isReturn) return ['imports.errors.mixedSigns', 'quantity']
  line.quantity = Math.abs(line.quantity)
  if (typeof total !== 'number') return settleAmounts(table, row, line)
  return settleAmounts(table, row, line, isReturn ? Math.abs(total) : total)
}
