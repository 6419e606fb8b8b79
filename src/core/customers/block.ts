import { fieldRefusal } from '@shared/failure'
import { Can } from '@shared/permissions'
import { z } from 'zod'
import type { CommandContext } from '../engine/context'
import { command } from '../engine/entries'
import { Code, Id, text } from '../engine/fields'
import { typedPhone } from '../shop/typed-phone'
import type { Db } from '../tables'
import { identifyCustomers } from './identify'
import { requireCustomer } from './store'

/** A phone that has never ordered gets a customer without a name, whom its first order then finds. */
async function customerOfPhone(tx: Db, context: CommandContext, typed: string): Promise<string> {
  const phone = typedPhone(typed, context.shop, 'phone')
  const [id] = await identifyCustomers(tx, context, [{ name: '', phone }])
  if (!id) throw fieldRefusal('phone', 'errors.required')
  return id
}

export const block = command({
  name: 'customers.block',
  kind: 'request',
  needs: Can.UpdateCustomers,
  input: z.strictObject({ id: Id.optional(), phone: Code.default(''), reason: text(500).min(1) }),
  async run(tx, input, context) {
    const id = input.id
      ? (await requireCustomer(tx, input.id)).id
      : await customerOfPhone(tx, context, input.phone)
    await tx
      .updateTable('customers')
      .set({ blocked_at: context.now, blocked_by: context.actor.id, block_reason: input.reason })
      .where('id', '=', id)
      .execute()
    context.emit({ type: 'customers.edited', ids: [id] })
    return { id }
  },
})

export const unblock = command({
  name: 'customers.unblock',
  kind: 'request',
  needs: Can.UpdateCustomers,
  input: z.strictObject({ id: Id }),
  async run(tx, { id }, context) {
    await requireCustomer(tx, id)
    await tx
      .updateTable('customers')
      .set({ blocked_at: null, blocked_by: null, block_reason: '' })
      .where('id', '=', id)
      .execute()
    context.emit({ type: 'customers.edited', ids: [id] })
    return { id }
  },
})
