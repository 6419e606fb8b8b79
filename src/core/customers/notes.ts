import { Can } from '@shared/permissions'
import { z } from 'zod'
import { requirePermission } from '../engine/admit'
import { stamp } from '../engine/context'
import { command } from '../engine/entries'
import { Id, Note } from '../engine/fields'
import { requireCustomer } from './store'

export const addNote = command({
  name: 'customers.addNote',
  kind: 'request',
  needs: Can.UpdateCustomers,
  input: z.strictObject({ customer_id: Id, note: Note.min(1) }),
  async run(tx, input, context) {
    await requireCustomer(tx, input.customer_id)
    const id = context.newId()
    await tx
      .insertInto('customer_notes')
      .values({ id, ...input, ...stamp(context) })
      .execute()
    return { id }
  },
})

export const removeNote = command({
  name: 'customers.removeNote',
  kind: 'request',
  needs: Can.UpdateCustomers,
  input: z.strictObject({ id: Id }),
  async run(tx, { id }, { actor }) {
    const note = await tx
      .selectFrom('customer_notes')
      .select('user_id')
      .where('id', '=', id)
      .executeTakeFirst()
    if (note && note.user_id !== actor.id) requirePermission(actor, Can.DeleteCustomers)
    await tx.deleteFrom('customer_notes').where('id', '=', id).execute()
    return { id }
  },
})
