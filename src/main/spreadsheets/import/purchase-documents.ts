import { PurchaseDocument } from '@core/imports/purchase-documents'
import { scale, sum } from '@shared/arithmetic'
import { MILLI, toMilli } from '@shared/quantity'
import { codeKey } from '@shared/text'
import { addRow, type Draft, finish, newDraft } from './drafts'
import type { Findings } from './findings'
import { completeLine, grossOf, percentageOf } from './order-lines'
import type { Parsed, PurchaseInput } from './protocol'
import type { Row, Table, Values } from './table'

const keyOf = (value: Values[string]): string => codeKey(String(value ?? ''))

/** Lowers a line's price by its discount. Returns what a whole price cannot take, which is left to the bill. */
function takeDiscount(line: Values): number {
  const discount = Number(line.line_discount ?? 0)
  delete line.line_discount
  if (discount === 0 || line.price === undefined) return discount
  const net = grossOf(line) - discount
  line.price = scale(net, MILLI, toMilli(Number(line.quantity)))
  if (grossOf(line) < net) line.price += 1
  return grossOf(line) - net
}

function settleDiscounts({ fields, lines }: Draft): void {
  const leftOver = sum(lines, takeDiscount)
  const said = fields.order_discount ?? 0
  const value = sum(lines, (line) => (line.price === undefined ? 0 : grossOf(line))) - leftOver
  fields.order_discount =
    leftOver + (typeof said === 'string' ? percentageOf(value, said) : Math.abs(Number(said)))
}

/** Rows of one number and supplier are one purchase. A row that names neither belongs to the one above. */
export function purchaseDocuments(table: Table): Parsed<PurchaseInput>[] {
  const drafts = new Map<string, Draft>()
  const lastOfNumber = new Map<string, Draft>()
  let previous: Draft | undefined

  function draftFor({ ofDocument: { custom_id, supplier, dated_at } }: Row): Draft {
    const continued = custom_id ? lastOfNumber.get(keyOf(custom_id)) : previous
    const isOtherDay = !custom_id && dated_at !== undefined && dated_at !== continued?.fields.dated_at
    const isOtherSupplier =
      supplier !== undefined && keyOf(supplier) !== keyOf(continued?.fields.supplier ?? supplier)
    if (continued && !isOtherDay && !isOtherSupplier) return continued
    const key = JSON.stringify([keyOf(custom_id), keyOf(supplier), custom_id ? null : dated_at])
    const draft = drafts.get(key) ?? newDraft()
    drafts.set(key, draft)
    return draft
  }

  for (const row of table.rows()) {
    const draft = draftFor(row)
    const fault = row.fault ? undefined : completeLine(table, row.number, row.ofLine, false)
    if (fault) {
      const message_code = fault[0] === 'imports.errors.mixedSigns' ? 'imports.errors.negative' : fault[0]
      row.fault = table.finding(row.number, { message_code }, fault[1])
    }
    addRow(draft, row)
    lastOfNumber.set(keyOf(row.ofDocument.custom_id), draft)
    previous = draft
  }
  return [...drafts.values()].flatMap((draft) => {
    if (draft.faults.length === 0) settleDiscounts(draft)
    return finish(table, draft, PurchaseDocument)
  })
}

/** Of a purchase that several files hold, the first is kept; one that says something else is rejected. */
export function withoutRepeatedPurchases(
  all: readonly Parsed<PurchaseInput>[],
  findings: Findings,
): Parsed<PurchaseInput>[] {
  const holders = new Map<string, Parsed<PurchaseInput>>()
  return all.filter((parsed) => {
    const { file, row, document } = parsed
    const json = JSON.stringify(document)
    const key = document.custom_id ? `${keyOf(document.custom_id)}\n${keyOf(document.supplier)}` : json
    const holder = holders.get(key)
    if (!holder) holders.set(key, parsed)
    else if (JSON.stringify(holder.document) !== json) {
      const params = { value: document.custom_id ?? '', file: holder.file, row: holder.row ?? 0 }
      findings.reject({ file, row, message: { message_code: 'imports.errors.repeatedCode', params } })
    }
    return !holder
  })
}
