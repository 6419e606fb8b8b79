import { DocumentKind } from '@shared/document-number'
import { HandoverStatus } from '@shared/handover'
import { Can } from '@shared/permissions'
import { z } from 'zod'
import { readCarriers, requireCarrier } from '../carriers/directory'
import { PartnerId } from '../carriers/settings'
import { stamp } from '../engine/context'
import { command } from '../engine/entries'
import { Id, text } from '../engine/fields'
import { insertRows } from '../engine/rows'
import { bringBack } from './pickup'
import { carrierKey } from './rules'
import { requireHandoverIn, updateHandover } from './store'

const { Waiting, Shipping } = HandoverStatus

/** Starts a carrier's handover, or gives the one that is already waiting for its driver. */
export const openHandover = command({
  name: 'handovers.open',
  kind: 'fact',
  needs: Can.ManageOrders,
  input: z.strictObject({
    partner_id: PartnerId.nullable().default(null),
    /** For a carrier that has no id. */
    carrier_name: text(250).default(''),
  }),
  async run(tx, input, context) {
    const waiting = await tx.selectFrom('handovers').selectAll().where('status', '=', Waiting).execute()
    const same = waiting.find((handover) => carrierKey(handover) === carrierKey(input))
    const id = context.newId()
    // A replay does what the first run did, because the scans that follow name the handover that it gave.
    if (context.numberedBefore ? !context.numberedBefore.includes(id) : same) return { id: same?.id ?? id }
    const { partner_id } = input
    const known = (await readCarriers(tx, context.shop)).find((one) => one.partner_id === partner_id)
    // Packed orders may name a carrier that has since been removed.
    const carrier =
      known ?? (partner_id === null ? undefined : await requireCarrier(tx, context.shop, partner_id))
    await insertRows(tx, 'handovers', [
      {
        id,
        display_id: context.documentNumber(DocumentKind.Handover, id),
        partner_id,
        carrier_name: carrier?.partner_name ?? input.carrier_name,
        status: Waiting,
        is_recounting: 0,
        driver_name: '',
        driver_phone: '',
        note: '',
        handed_at: null,
        handed_by: null,
        closed_at: null,
        closed_by: null,
        cancel_reason: '',
        ...stamp(context),
      },
    ])
    return { id }
  },
})

/** Takes all of the orders' boxes off. Until the sheet is signed, that also undoes their handing over. */
export const takeOff = command({
  name: 'handovers.takeOff',
  kind: 'request',
  needs: Can.ManageOrders,
  input: z.strictObject({ handover_id: Id, order_ids: z.array(Id).min(1).max(1000) }),
  async run(tx, { handover_id, order_ids }, context) {
    const handover = await requireHandoverIn(tx, handover_id, Waiting, Shipping)
    const removed = await tx
      .deleteFrom('handover_boxes')
      .where('handover_id', '=', handover_id)
      .where('order_id', 'in', order_ids)
      .returning('order_id')
      .execute()
    const removedIds = removed.map((box) => box.order_id)
    if (handover.status === Shipping) await bringBack(tx, context, handover, removedIds.sort())
    return { boxes: removed.length }
  },
})

/** A recount starts with no box ticked off. Ending it takes nothing off the list. */
export const setRecount = command({
  name: 'handovers.recount',
  kind: 'request',
  needs: Can.ManageOrders,
  input: z.strictObject({ handover_id: Id, is_recounting: z.boolean() }),
  async run(tx, { handover_id: id, is_recounting }) {
    await requireHandoverIn(tx, id, Waiting, Shipping)
    if (is_recounting)
      await tx.updateTable('handover_boxes').set({ recount: null }).where('handover_id', '=', id).execute()
    await updateHandover(tx, id, { is_recounting: Number(is_recounting) })
    return { id }
  },
})
