import { OrderStatus } from '@shared/order-status'
import { Can } from '@shared/permissions'
import { toMilli } from '@shared/quantity'
import { z } from 'zod'
import { stamp } from '../engine/context'
import { command } from '../engine/entries'
import { Id, Quantity } from '../engine/fields'
import { insertRows } from '../engine/rows'
import { forgetLabel } from '../labels/store'
import { moveOrders } from '../orders/move'
import { requireOrder, updateOrder } from '../orders/store'
import { queuePrints } from '../printing/queue'
import { obstacleTo, totalsByVariation } from './rules'
import { type PackingOutcome, PIECE_METHODS } from './tables'

const Piece = z.strictObject({ variation_id: Id, quantity: Quantity, method: z.enum(PIECE_METHODS) })

export type Piece = z.output<typeof Piece>

export interface Completion {
  outcome: PackingOutcome
  /** Whether a label is on its way to a printer. */
  is_printing: boolean
}

function isSame(wanted: Map<string, number>, packed: Map<string, number>): boolean {
  return wanted.size === packed.size && [...wanted].every(([id, milli]) => packed.get(id) === milli)
}

/**
 * Records a finished parcel. It leaves the shelf and gets its label only if its order, as it is now, is open
 * and holds exactly these pieces.
 */
export const completePacking = command({
  name: 'packing.complete',
  kind: 'fact',
  needs: Can.ManageOrders,
  input: z.strictObject({ order_id: Id, pieces: z.array(Piece).min(1).max(10_000) }),
  async run(tx, input, context): Promise<Completion> {
    const { order, items } = await requireOrder(tx, input.order_id)
    const pieces = input.pieces.map(({ quantity, ...piece }) => ({
      ...piece,
      quantity_milli: toMilli(quantity),
    }))
    const outcome =
      obstacleTo(order) ??
      (isSame(totalsByVariation(items), totalsByVariation(pieces)) ? 'packed' : 'changed')
    const packing_id = context.newId()
    await insertRows(tx, 'packings', [{ id: packing_id, order_id: order.id, outcome, ...stamp(context) }])
    // The goods are in a box, while the books have them on the shelf.
    if (outcome === 'cancelled' && !order.needs_unpacking)
      await updateOrder(tx, order, { needs_unpacking: 1 })
    if (outcome !== 'packed') return { outcome, is_printing: false }

    const overrides = pieces.flatMap(({ method, ...piece }) =>
      method === 'scanned' ? [] : { id: context.newId(), packing_id, method, ...piece },
    )
    await insertRows(tx, 'packing_overrides', overrides)
    await moveOrders(tx, context, [{ order, items, to: OrderStatus.AwaitingPickup }])
    const { has_printer } = await queuePrints(tx, context, { template: 'label', order_ids: [order.id] })
    return { outcome, is_printing: has_printer }
  },
})

/** The packer has destroyed an order's old label. A parcel that is already packed gets its new one now. */
export const discardLabel = command({
  name: 'packing.discardLabel',
  kind: 'fact',
  needs: Can.ManageOrders,
  input: z.strictObject({ order_id: Id }),
  async run(tx, { order_id }, context): Promise<Pick<Completion, 'is_printing'>> {
    const { order } = await requireOrder(tx, order_id)
    await forgetLabel(tx, order_id)
    if (order.status !== OrderStatus.AwaitingPickup) return { is_printing: false }
    const { has_printer } = await queuePrints(tx, context, { template: 'label', order_ids: [order_id] })
    return { is_printing: has_printer }
  },
})
