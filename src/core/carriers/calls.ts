import { CALL_OUTCOMES } from '@shared/carriers/shipment-states'
import { fieldRefusal } from '@shared/failure'
import { Can } from '@shared/permissions'
import { z } from 'zod'
import { stamp } from '../engine/context'
import { command } from '../engine/entries'
import { Id, text } from '../engine/fields'
import { insertRows } from '../engine/rows'
import { requireOrder } from '../orders/store'

/** What came of ringing a buyer about a delivery. */
export const addCall = command({
  name: 'shipments.addCall',
  kind: 'fact',
  needs: Can.ManageOrders,
  input: z.strictObject({ order_id: Id, outcome: z.enum(CALL_OUTCOMES), note: text(500).default('') }),
  async run(tx, input, context) {
    if (input.outcome === 'other' && !input.note) throw fieldRefusal('note', 'carriers.errors.noteNeeded')
    const { order } = await requireOrder(tx, input.order_id)
    const type = input.outcome === 'no_answer' ? 'missed' : 'answered'
    const call = { order_id: order.id, phone: order.bill_phone_number, type, note: input.note } as const
    context.emit({ type: 'buyer.called', call })
    const id = context.newId()
    await insertRows(tx, 'delivery_calls', [{ id, ...input, ...stamp(context) }])
    return { id }
  },
})
