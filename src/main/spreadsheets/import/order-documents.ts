import { OrderDocument } from '@core/imports/documents'
import { scale } from '@shared/arithmetic'
import type { MessageKey } from '@shared/locales'
import { rankOf } from '@shared/order-status'
import { lineTotal } from '@shared/order-totals'
import { MILLI, toMilli } from '@shared/quantity'
import { ORDER_FIELDS } from '@shared/sheet-fields'
import { addRow, type Draft, finish, newDraft } from './drafts'
import type { Findings } from './findings'
import type { OrderInput, Parsed } from './protocol'
import type { Row, Table, Values } from './table'

const IDENTITY = ['custom_id', 'display_id', 'source', 'account']
const AMOUNTS = ORDER_FIELDS.filter(({ type, level }) => type === 'money' && level === 'document').map(
  ({ name }) => name,
)
/** Many files write what is taken off with a minus. */
const DEDUCTIONS = ['order_discount', 'marketplace_voucher', 'fee_marketplace']

function agrees(draft: Draft, said: Values, fields: readonly string[]): boolean {
  return fields.every((field) => said[field] === undefined || said[field] === (draft.fields[field] ?? null))
}

/** Rows of one order need not be neighbours, and those after the first may leave its cells empty. */
function gather(table: Table): Draft[] {
  const drafts: Draft[] = []
  const byId = new Map<unknown, Draft[]>()
  let previous: Draft | undefined
  const draftFor = (row: Row): Draft | undefined => {
    const said = row.ofDocument
    const id = said.custom_id ?? said.display_id
    if (id !== undefined) return byId.get(id)?.findLast((draft) => agrees(draft, said, IDENTITY))
    return previous && agrees(previous, said, Object.keys(said)) ? previous : undefined
  }
  for (const row of table.rows()) {
    const id = row.ofDocument.custom_id ?? row.ofDocument.display_id
    let draft = draftFor(row)
    if (!draft) {
      draft = newDraft()
      drafts.push(draft)
      if (id === undefined)
        row.fault ??= table.finding(row.number, { message_code: 'imports.errors.noOrderId' }, 'custom_id')
      else byId.set(id, [...(byId.get(id) ?? []), draft])
    }
    addRow(draft, row)
    previous = draft
  }
  return drafts
}

/** A price that gives the line's total. What a whole price cannot give becomes a small discount. */
function priceFromTotal(line: Values, total: number): void {
  const quantity_milli = toMilli(Number(line.quantity))
  let price = scale(total, MILLI, quantity_milli)
  if (lineTotal({ price, quantity_milli }) < total) price += 1
  line.price = price
  line.line_discount = Number(line.line_discount ?? 0) + lineTotal({ price, quantity_milli }) - total
}

function completeLine(table: Table, line: Values, isReturn: boolean): [MessageKey, string?] | undefined {
  const { line_total: total } = line
  if (total !== undefined) delete line.line_total
  if (!line.sku && !line.name) return ['imports.errors.noGoods']
  if (!table.has('quantity')) line.quantity = 1
  if (typeof line.quantity !== 'number') return ['imports.errors.emptyCell', 'quantity']
  if (line.quantity === 0) return ['errors.notZero', 'quantity']
  if (line.quantity < 0 !== isReturn) return ['imports.errors.mixedSigns', 'quantity']
  line.quantity = Math.abs(line.quantity)
  if (table.has('line_discount')) line.line_discount = Math.abs(Number(line.line_discount ?? 0))
  if (line.price === undefined && typeof total === 'number')
    priceFromTotal(line, isReturn ? Math.abs(total) : total)
  return undefined
}

function complete(table: Table, draft: Draft, status: number): void {
  const { fields, lines, rows } = draft
  const isReturn = Number(lines[0]?.quantity) < 0
  const faultyRows = new Set(draft.faults.map((fault) => fault.row))
  const warn = (row: number | null, message_code: MessageKey, field: string): void =>
    table.findings.warn(table.finding(row, { message_code }, field))
  for (const [index, line] of lines.entries()) {
    const row = rows[index] ?? null
    if (faultyRows.has(row)) continue
    const [message_code, field] = completeLine(table, line, isReturn) ?? []
    if (message_code) draft.faults.push(table.finding(row, { message_code }, field))
    else if (line.price === undefined && table.has('price')) warn(row, 'imports.warnings.noPrice', 'price')
  }
  for (const field of AMOUNTS.filter((name) => table.has(name))) {
    if (field === 'cod' && fields.cod === undefined) continue
    const amount = Number(fields[field] ?? 0)
    fields[field] = isReturn || DEDUCTIONS.includes(field) ? Math.abs(amount) : amount
  }
  const discount = lines[0]?.line_discount
  if (
    discount &&
    lines.length > 1 &&
    !table.has('order_discount') &&
    lines.every((line) => line.line_discount === discount)
  ) {
    warn(rows[0] ?? null, 'imports.warnings.repeatedDiscount', 'line_discount')
  }
  if (fields.inserted_at === undefined && table.has('inserted_at') && draft.faults.length === 0) {
    warn(rows[0] ?? null, 'imports.warnings.noDate', 'inserted_at')
  }
  fields.status ??= status
  if (isReturn) fields.is_return = true
}

export function orderDocuments(table: Table, status: number): Parsed<OrderInput>[] {
  const absences: [isAbsent: boolean, MessageKey][] = [
    [!table.has('quantity'), 'imports.warnings.noQuantityColumn'],
    [!table.has('price') && !table.has('line_total'), 'imports.warnings.noPrice'],
    [!table.has('inserted_at'), 'imports.warnings.noDate'],
  ]
  for (const [isAbsent, message_code] of absences)
    if (isAbsent) table.findings.warn(table.finding(null, { message_code }))
  return gather(table).flatMap((draft) => {
    complete(table, draft, status)
    return finish(table, draft, OrderDocument)
  })
}

/** Exports overlap. Of an order that is in several files, the one furthest on counts, or else the last. */
export function withoutRepeatedOrders(
  all: readonly Parsed<OrderInput>[],
  findings: Findings,
): Parsed<OrderInput>[] {
  const kept = new Map<string, Parsed<OrderInput>>()
  for (const parsed of all) {
    const { is_return, custom_id, display_id, source, account, status } = parsed.document
    const key = JSON.stringify([is_return, custom_id ?? display_id, source, account])
    const earlier = kept.get(key)
    const isBehind = earlier !== undefined && rankOf(status) < rankOf(earlier.document.status)
    if (!isBehind) kept.set(key, parsed)
    if (!earlier || JSON.stringify(earlier.document) === JSON.stringify(parsed.document)) continue
    const [used, { file, row }] = isBehind ? [earlier, parsed] : [parsed, earlier]
    const params = { file: used.file, row: used.row ?? 0 }
    findings.warn({ file, row, message: { message_code: 'imports.warnings.superseded', params } })
  }
  return [...kept.values()]
}
