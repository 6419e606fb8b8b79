import { unique } from '@shared/collections'
import { refusal } from '@shared/failure'
import { Can } from '@shared/permissions'
import { createTranslator } from '@shared/translator'
import { z } from 'zod'
import { inheritLevel } from '../customers/levels'
import { type CustomerRecord, deleteCustomer, requireCustomer, rewriteCustomer } from '../customers/store'
import { type CommandContext, stamp } from '../engine/context'
import { command } from '../engine/entries'
import { Id } from '../engine/fields'
import { editOrder } from '../orders/edits'
import { inheritPriceList } from '../price-lists/applying'
import type { Db } from '../tables'

async function moveDocuments(
  tx: Db,
  context: CommandContext,
  from: string,
  customer_id: string,
): Promise<number> {
  const orders = await tx
    .selectFrom('orders')
    .selectAll()
    .where('customer_id', '=', from)
    .orderBy('id')
    .execute()
  for (const order of orders) await editOrder(tx, context, order, { customer_id })
  const returns = await tx.selectFrom('returns').select('id').where('customer_id', '=', from).execute()
  context.emit({ type: 'sales.changed', ids: returns.map((document) => document.id) })
  for (const table of ['returns', 'customer_notes'] as const) {
    await tx.updateTable(table).set({ customer_id }).where('customer_id', '=', from).execute()
  }
  return orders.length
}

/** The survivor has room for one name, e-mail and tax code. A different one is kept as a note, so that nothing is lost. */
async function noteLeftovers(
  tx: Db,
  context: CommandContext,
  survivor: CustomerRecord,
  duplicate: CustomerRecord,
): Promise<void> {
  const leftovers = (['name', 'email', 'tax_code'] as const)
    .filter((field) => survivor[field] && duplicate[field] && survivor[field] !== duplicate[field])
    .map((field) => duplicate[field])
  if (leftovers.length === 0) return
  const note = createTranslator(context.shop.language).t('customers.merge.leftovers', {
    details: leftovers.join(', '),
  })
  await tx
    .insertInto('customer_notes')
    .values({ id: context.newId(), customer_id: survivor.id, note, ...stamp(context) })
    .execute()
}

/** The duplicate is deleted. Its phones and outside ids lead later orders to the survivor. */
export const mergeCustomers = command({
  name: 'customers.merge',
  kind: 'request',
  needs: [Can.UpdateCustomers, Can.DeleteCustomers],
  input: z.strictObject({ survivor_id: Id, duplicate_id: Id }),
  async run(tx, input, context) {
    if (input.survivor_id === input.duplicate_id) throw refusal('customers.errors.sameCustomer')
    const survivor = await requireCustomer(tx, input.survivor_id)
    const duplicate = await requireCustomer(tx, input.duplicate_id)
    const moved_orders = await moveDocuments(tx, context, duplicate.id, survivor.id)
    await noteLeftovers(tx, context, survivor, duplicate)
    context.emit({ type: 'customers.merged', ...input })
    await inheritPriceList(tx, duplicate.id, survivor.id)
    await inheritLevel(tx, survivor.id, duplicate.id)
    await deleteCustomer(tx, duplicate.id)
    await rewriteCustomer(tx, context, survivor, {
      name: survivor.name || duplicate.name,
      email: survivor.email || duplicate.email,
      tax_code: survivor.tax_code || duplicate.tax_code,
      avatar_id: survivor.avatar_id ?? duplicate.avatar_id,
      phones: [...survivor.phones, ...duplicate.phones],
      custom_ids: [...survivor.custom_ids, ...duplicate.custom_ids],
      addresses: [...survivor.addresses, ...duplicate.addresses],
      channels: [...survivor.channels, ...duplicate.channels],
    })
    const { blocked_at, blocked_by } = survivor.blocked_at === null ? duplicate : survivor
    await tx
      .updateTable('customers')
      .set({
        blocked_at,
        blocked_by,
        block_reason: unique([survivor.block_reason, duplicate.block_reason].filter(Boolean)).join('; '),
        inserted_at: Math.min(survivor.inserted_at, duplicate.inserted_at),
      })
      .where('id', '=', survivor.id)
      .execute()
    return { id: survivor.id, moved_orders }
  },
})
