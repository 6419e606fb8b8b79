import { goodsOf } from '@shared/combos'
import { OrderStatus } from '@shared/order-status'
import { OVERRIDE_REASONS } from '@shared/packing'
import { Can } from '@shared/permissions'
import { toMilli } from '@shared/quantity'
import { z } from 'zod'
import { type CommandContext, stamp } from '../engine/context'
import { command } from '../engine/entries'
import { Code, Day, Id, Quantity } from '../engine/fields'
import { insertRows } from '../engine/rows'
import { forgetLabel, isLabelCurrent } from '../labels/store'
import { moveOrders } from '../orders/move'
import { requireOrder, updateOrder } from '../orders/store'
import type { OrderWithItems } from '../orders/tables'
import { queuePrints } from '../printing/queue'
import type { Db } from '../tables'
import { isHeldForWaybill } from '../waybills/store'
import { PackerId, requirePacker } from './packer'
import { obstacleTo, totalsByVariation } from './rules'
import { type PackingOutcome, PIECE_METHODS } from './tables'

export const Piece = z.strictObject({
  variation_id: Id,
  quantity: Quantity,
  method: z.enum(PIECE_METHODS),
  /** Of a piece that was not scanned. */
  reason: z.enum(OVERRIDE_REASONS).optional(),
  lot: Code.optional(),
  expires_on: Day.optional(),
})

export type Piece = z.output<typeof Piece>

export interface Completion {
  packing_id: string
  outcome: PackingOutcome
  /** Whether a label is on its way to a printer. */
  is_printing: boolean
  /** Its label was printed with its batch, and still holds. */
  has_label: boolean
}

type Packed = Omit<Piece, 'quantity'> & { quantity_milli: number }

function isSame(wanted: Map<string, number>, packed: Map<string, number>): boolean {
  return wanted.size === packed.size && [...wanted].every(([id, milli]) => packed.get(id) === milli)
}

async function judge(db: Db, found: OrderWithItems, pieces: readonly Packed[]): Promise<PackingOutcome> {
  const obstacle = obstacleTo(found.order)
  if (obstacle) return obstacle
  if (!isSame(totalsByVariation(goodsOf(found.items)), totalsByVariation(pieces))) return 'changed'
  return (await isHeldForWaybill(db, found)) ? 'no_waybill' : 'packed'
}

async function recordPieces(
  tx: Db,
  context: CommandContext,
  packing_id: string,
  pieces: readonly Packed[],
): Promise<void> {
  const overrides = pieces.flatMap(({ variation_id, quantity_milli, method, reason = null }) =>
    method === 'scanned'
      ? []
      : { id: context.newId(), packing_id, variation_id, quantity_milli, method, reason },
  )
  await insertRows(tx, 'packing_overrides', overrides)
  const lots = pieces.flatMap(({ variation_id, quantity_milli, lot = null, expires_on = null }) =>
    lot || expires_on
      ? { id: context.newId(), packing_id, variation_id, quantity_milli, lot, expires_on }
      : [],
  )
  await insertRows(tx, 'packing_lots', lots)
}

/**
 * Whether the label that was printed with the order's batch is what would print now. A second label for one
 * parcel could end up on another.
 */
async function hasBatchLabel(db: Db, found: OrderWithItems): Promise<boolean> {
  const labelled = await db
    .selectFrom('packing_events')
    .select('id')
    .where('order_id', '=', found.order.id)
    .where('kind', '=', 'labelled')
    .executeTakeFirst()
  return labelled !== undefined && isLabelCurrent(db, found)
}

/**
 * Records a finished parcel. It leaves the shelf and gets its label only if its order, as it is now, is open
 * and holds exactly these pieces.
 */
export const completePacking = command({
  name: 'packing.complete',
  kind: 'fact',
  isBinding: true,
  setbacks: ({ outcome }: Completion) =>
    outcome === 'packed'
      ? []
      : [
          {
            message_code:
              outcome === 'cancelled' ? 'sync.flags.packedButCancelled' : 'sync.flags.packedButChanged',
          },
        ],
  needs: Can.ManageOrders,
  input: z.strictObject({ order_id: Id, pieces: z.array(Piece).min(1).max(10_000), packer_id: PackerId }),
  async run(tx, input, context): Promise<Completion> {
    const { order, items } = await requireOrder(tx, input.order_id)
    const pieces = input.pieces.map(({ quantity, ...piece }) => ({
      ...piece,
      quantity_milli: toMilli(quantity),
    }))
    const outcome = await judge(tx, { order, items }, pieces)
    const packing_id = context.newId()
    const packer_id = await requirePacker(tx, context, input.packer_id)
    await insertRows(tx, 'packings', [
      {
        id: packing_id,
        order_id: order.id,
        outcome,
        packer_id,
        station_id: context.stationId,
        ...stamp(context),
      },
    ])
    // The goods are in a box, while the books have them on the shelf.
    if (outcome === 'cancelled' && !order.needs_unpacking)
      await updateOrder(tx, order, { needs_unpacking: 1 })
    const result: Completion = { packing_id, outcome, is_printing: false, has_label: false }
    if (outcome !== 'packed') return result

    await recordPieces(tx, context, packing_id, pieces)
    await tx.deleteFrom('packing_claims').where('id', '=', order.id).execute()
    await tx.deleteFrom('parked_orders').where('id', '=', order.id).execute()
    await moveOrders(tx, context, [{ order, items, to: OrderStatus.AwaitingPickup }])
    if (await hasBatchLabel(tx, { order, items })) return { ...result, has_label: true }
    const { has_printer } = await queuePrints(tx, context, { template: 'label', order_ids: [order.id] })
    return { ...result, is_printing: has_printer }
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
