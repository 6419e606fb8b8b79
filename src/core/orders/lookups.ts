import { SOLD_KINDS } from '@shared/catalog/kinds'
import { milliTaken } from '@shared/combos'
import { OPEN_STATUSES, OrderStatus } from '@shared/order-status'
import { Can } from '@shared/permissions'
import { fromMilli } from '@shared/quantity'
import { z } from 'zod'
import { amountOf, resolveScan, ScanInput } from '../catalog/scanned'
import { variationIdsForCode } from '../catalog/store'
import { viewVariations } from '../catalog/views'
import { query } from '../engine/entries'
import { Id } from '../engine/fields'
import { isDraft } from './stock'
import { takesVariation } from './takers'

const HOLDERS_SHOWN = 5
const LINES_CONSIDERED = 200

/** The newest orders that have reserved a variation: what someone who lost the last piece wants to see. */
export const findHolders = query({
  name: 'orders.holders',
  needs: Can.ManageOrders,
  reads: ['orders'],
  input: z.strictObject({ variation_id: Id, warehouse_id: Id, except_id: Id.optional() }),
  async run(db, { variation_id, warehouse_id, except_id = '' }) {
    const lines = await db
      .selectFrom('orders')
      .innerJoin('order_items as item', 'item.order_id', 'orders.id')
      .leftJoin('users', 'users.id', 'orders.created_by')
      .select(['orders.id', 'display_id', 'status', 'draft_kind', 'bill_full_name', 'inserted_at'])
      .select(['item.variation_id', 'item.quantity_milli', 'item.parts', 'users.name as user_name'])
      .where('status', 'in', OPEN_STATUSES)
      .where('is_history', '=', 0)
      .where('warehouse_id', '=', warehouse_id)
      .where(takesVariation(variation_id))
      .where('orders.id', '!=', except_id)
      .orderBy('inserted_at', 'desc')
      .limit(LINES_CONSIDERED)
      .execute()
    const held = lines.filter((line) => !isDraft(line))
    const waits = (order: { status: number }): number => Number(order.status === OrderStatus.Restocking)
    return [...new Map(held.map((line) => [line.id, line])).values()]
      .sort((a, b) => waits(a) - waits(b))
      .slice(0, HOLDERS_SHOWN)
      .map(({ variation_id: _sold, quantity_milli: _one, parts: _parts, draft_kind: _kind, ...order }) => ({
        ...order,
        quantity: fromMilli(
          milliTaken(
            held.filter((line) => line.id === order.id),
            variation_id,
          ),
        ),
      }))
  },
})

/** The one product that a scan names. A repaired scan counts only if all of its readings agree. */
export const findScanned = query({
  name: 'orders.scannedProduct',
  needs: 'staff',
  lane: 'scans',
  reads: ['variations', 'products'],
  input: ScanInput,
  async run(db, scan, { actor, now, shop }) {
    const { code, found } = await resolveScan(scan, async (reading) => {
      const variations = await viewVariations(db, await variationIdsForCode(db, reading), actor)
      return variations.filter((variation) => !variation.is_hidden && SOLD_KINDS.includes(variation.kind))
    })
    const [only = null] = found.length === 1 ? found : []
    return {
      variation: only,
      is_ambiguous: found.length > 1,
      ...(await amountOf(db, code, now, shop.timezone)),
    }
  },
})
