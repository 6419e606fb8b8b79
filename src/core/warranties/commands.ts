import { DocumentKind } from '@shared/document-number'
import { fieldRefusal, refusal } from '@shared/failure'
import { Can } from '@shared/permissions'
import { fromMilli, toMilli } from '@shared/quantity'
import { searchText } from '@shared/search'
import { NEXT_WARRANTY_STATUSES, WarrantyStatus } from '@shared/warranties'
import { z } from 'zod'
import { type CommandContext, stamp } from '../engine/context'
import { command } from '../engine/entries'
import { Code, Day, Id, Note, Quantity } from '../engine/fields'
import { insertRows } from '../engine/rows'
import { requireOrder } from '../orders/store'
import type { Order } from '../orders/tables'
import type { Db } from '../tables'
import { warrantableLines } from './lines'
import type { Warranty } from './tables'

const DETAILS = {
  serial_number: Code.default(''),
  problem: Note.min(1),
  promised_on: Day.nullable().default(null),
}

function searchTextOf(
  warranty: Pick<Warranty, 'display_id' | 'name' | 'serial_number'>,
  { display_id, custom_id, bill_full_name }: Order,
): string {
  const { name, serial_number } = warranty
  return searchText([warranty.display_id, name, serial_number, display_id, custom_id, bill_full_name])
}

async function requireWarranty(tx: Db, id: string): Promise<Warranty> {
  const warranty = await tx.selectFrom('warranties').selectAll().where('id', '=', id).executeTakeFirst()
  if (!warranty) throw refusal('warranties.errors.notFound')
  return warranty
}

function recordStep(
  tx: Db,
  step: { warranty_id: string; status: WarrantyStatus; note: string },
  context: CommandContext,
): Promise<void> {
  return insertRows(tx, 'warranty_steps', [{ id: context.newId(), ...step, ...stamp(context) }])
}

export const openWarranty = command({
  name: 'warranties.open',
  kind: 'request',
  needs: Can.ManageOrders,
  input: z.strictObject({ order_id: Id, item_id: Id, quantity: Quantity, ...DETAILS }),
  async run(tx, { order_id, item_id, quantity, ...details }, context) {
    const { order } = await requireOrder(tx, order_id)
    const line = (await warrantableLines(tx, order)).find(({ id }) => id === item_id)
    if (!line) throw refusal('warranties.errors.notWithBuyer')
    if (toMilli(quantity) > line.held_milli) {
      const held = fromMilli(Math.max(0, line.held_milli))
      throw fieldRefusal('quantity', 'warranties.errors.tooMany', { quantity: held })
    }
    const id = context.newId()
    const warranty = {
      id,
      display_id: context.documentNumber(DocumentKind.Return, id),
      status: WarrantyStatus.New,
      order_id,
      order_item_id: item_id,
      name: line.name,
      quantity_milli: toMilli(quantity),
      inserted_at: context.now,
      ...details,
    }
    await insertRows(tx, 'warranties', [{ ...warranty, search_text: searchTextOf(warranty, order) }])
    await recordStep(tx, { warranty_id: id, status: WarrantyStatus.New, note: '' }, context)
    return { id, display_id: warranty.display_id }
  },
})

export const editWarranty = command({
  name: 'warranties.edit',
  kind: 'request',
  needs: Can.ManageOrders,
  input: z.strictObject({ warranty_id: Id, ...DETAILS }),
  async run(tx, { warranty_id, ...details }) {
    const warranty = await requireWarranty(tx, warranty_id)
    const { order } = await requireOrder(tx, warranty.order_id)
    const search_text = searchTextOf({ ...warranty, ...details }, order)
    await tx
      .updateTable('warranties')
      .set({ ...details, search_text })
      .where('id', '=', warranty_id)
      .execute()
    return { id: warranty_id }
  },
})

export const moveWarranty = command({
  name: 'warranties.move',
  kind: 'request',
  needs: Can.ManageOrders,
  input: z.strictObject({ warranty_id: Id, to: z.enum(WarrantyStatus), note: Note.default('') }),
  async run(tx, { warranty_id, to, note }, context) {
    const { status } = await requireWarranty(tx, warranty_id)
    if (status === to) return { id: warranty_id }
    if (!NEXT_WARRANTY_STATUSES[status].includes(to)) throw refusal('warranties.errors.badStep')
    await tx.updateTable('warranties').set({ status: to }).where('id', '=', warranty_id).execute()
    await recordStep(tx, { warranty_id, status: to, note }, context)
    return { id: warranty_id }
  },
})
