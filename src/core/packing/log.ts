import { LOGGED_REFUSALS } from '@shared/packing'
import { Can } from '@shared/permissions'
import { z } from 'zod'
import { requireVariations } from '../catalog/store'
import { type CommandContext, type Stamp, stamp } from '../engine/context'
import { command } from '../engine/entries'
import { Id } from '../engine/fields'
import { insertRows } from '../engine/rows'
import { requireOrder } from '../orders/store'
import type { Db } from '../tables'
import { PackerId, requirePacker } from './packer'
import type { PackingEvent } from './tables'

type EventDraft = Pick<PackingEvent, 'kind' | 'order_id' | 'packer_id'> &
  Partial<Omit<PackingEvent, 'id' | keyof Stamp>>

export function logEvents(tx: Db, context: CommandContext, drafts: readonly EventDraft[]): Promise<void> {
  const blank = { variation_id: null, reason: null, former_packer_id: null }
  return insertRows(
    tx,
    'packing_events',
    drafts.map((draft) => ({ id: context.newId(), ...blank, ...draft, ...stamp(context) })),
  )
}

export const logRefusal = command({
  name: 'packing.logRefusal',
  kind: 'fact',
  needs: Can.ManageOrders,
  input: z.strictObject({
    reason: z.enum(LOGGED_REFUSALS),
    order_id: Id.nullable().default(null),
    variation_id: Id.nullable().default(null),
    packer_id: PackerId,
  }),
  async run(tx, input, context) {
    if (input.order_id) await requireOrder(tx, input.order_id)
    if (input.variation_id) await requireVariations(tx, [input.variation_id])
    const packer_id = await requirePacker(tx, context, input.packer_id)
    await logEvents(tx, context, [{ ...input, kind: 'refused', packer_id }])
    return null
  },
})
