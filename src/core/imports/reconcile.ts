import type { Message } from '@shared/failure'
import { forKeys } from '../engine/rows'
import type { FieldChange } from '../orders/edits'
import type { Order } from '../orders/tables'
import type { Db } from '../tables'
import type { OrderDocument } from './documents'
import {
  assumedMemory,
  type Column,
  type Memory,
  markOf,
  marksOf,
  type Part,
  readMemory,
  writeMemory,
} from './memory'

/** Heads the entries that an import adds to an order's history. */
export const IMPORTED: FieldChange = { field: 'imported', from: null, to: null }

const REGROUPINGS = ['merged_from', 'merged_into', 'split_into']
const GOODS_EDITS = ['quantity', 'price', 'line_discount', 'discount', 'discount_rate', 'tax']
const CHARGE_EDITS = ['shipping_fee', 'surcharge']
/**
 * All that a file may say of an order that a channel keeps up to date. It spells the rest otherwise and may be days
 * old, and each change of the address or the goods would void the label.
 */
const BESIDE_CHANNEL: readonly string[] = [
  'status',
  'tracking',
  'carrier_name',
  'fee_marketplace',
  'diff_shipping_fee',
  'note_print',
  'promotion',
] satisfies Part[]

/** By order id: the fields of its history that staff changed. */
export async function editedByStaff(db: Db, orderIds: readonly string[]): Promise<Map<string, Set<string>>> {
  const edits = await forKeys(orderIds, (ids) =>
    db.selectFrom('order_edits').select(['order_id', 'changes']).where('order_id', 'in', ids),
  )
  const fieldsOf = ({ changes }: { changes: string }): string[] => {
    const fields = (JSON.parse(changes) as FieldChange[]).map(({ field }) => field)
    return fields.includes(IMPORTED.field) ? [] : fields
  }
  const byOrder = [...Map.groupBy(edits, (edit) => edit.order_id)]
  return new Map(byOrder.map(([id, own]) => [id, new Set(own.flatMap(fieldsOf))]))
}

/** Weighs what a file says of an order against what it said last time, and what staff have done since. */
export class Reconciliation {
  readonly messages: Message[] = []
  readonly isRegrouped: boolean
  readonly hasEditedGoods: boolean
  /** What the buyer owes no longer follows from the file's amounts. */
  readonly hasEditedMoney: boolean
  private readonly last: Memory
  private readonly said: Memory
  private readonly postponed = new Set<Part>()

  constructor(
    document: OrderDocument,
    private readonly order: Order,
    edited: ReadonlySet<string>,
    private readonly isLocked: boolean,
    isLedByChannel: boolean,
  ) {
    this.last = readMemory(order.import_hash) ?? assumedMemory(order, edited)
    const marks = marksOf(document)
    this.said = isLedByChannel
      ? Object.fromEntries(Object.entries(marks).filter(([part]) => BESIDE_CHANNEL.includes(part)))
      : marks
    this.isRegrouped = REGROUPINGS.some((field) => edited.has(field))
    this.hasEditedGoods = GOODS_EDITS.some((field) => edited.has(field))
    this.hasEditedMoney = this.hasEditedGoods || CHARGE_EDITS.some((field) => edited.has(field))
  }

  get hasPostponed(): boolean {
    return this.postponed.size > 0
  }

  fileChanged(...parts: Part[]): boolean {
    return parts.some((part) => this.said[part] !== undefined && this.said[part] !== (this.last[part] ?? ''))
  }

  shopChanged(column: Column): boolean {
    return markOf(this.order[column]) !== (this.last[column] ?? '')
  }

  warn(message: Message): void {
    if (!this.messages.some((given) => JSON.stringify(given) === JSON.stringify(message)))
      this.messages.push(message)
  }

  /** Whether a change that the file made may be applied. If not, it says why. */
  allows(parts: Part[], conflict?: Message | false): boolean {
    const refusal = this.isRegrouped
      ? ({ message_code: 'imports.warnings.regroupedKept' } as const)
      : conflict
    if (refusal) this.warn(refusal)
    else if (this.isLocked) {
      this.warn({ message_code: 'imports.warnings.lockedKept' })
      for (const part of parts) this.postponed.add(part)
    }
    return !refusal && !this.isLocked
  }

  /** What a lock held back is not remembered as said, so that the same file brings it once the order is unlocked. */
  importHash(documentHash: string): string {
    const memory = { ...this.last, ...this.said }
    for (const part of this.postponed) memory[part] = this.last[part]
    return writeMemory(this.hasPostponed ? '' : documentHash, memory)
  }
}
