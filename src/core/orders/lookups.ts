import { sum } from '@shared/arithmetic'
import { unique } from '@shared/collections'
import { OPEN_STATUSES, OrderStatus } from '@shared/order-status'
import { Can } from '@shared/permissions'
import { fromMilli } from '@shared/quantity'
import { MAX_SCAN_LENGTH } from '@shared/scanning/scan'
import { z } from 'zod'
import { variationIdsForCode } from '../catalog/store'
import { viewVariations } from '../catalog/views'
import { query } from '../engine/entries'
import { Id, text } from '../engine/fields'
import { isDraft } from './stock'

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
      .select(['item.quantity_milli', 'users.name as user_name'])
      .where('status', 'in', OPEN_STATUSES)
      .where('is_history', '=', 0)
      .where('warehouse_id', '=', warehouse_id)
      .where('item.variation_id', '=', variation_id)
      .where('orders.id', '!=', except_id)
      .orderBy('inserted_at', 'desc')
      .limit(LINES_CONSIDERED)
      .execute()
    const held = lines.filter((line) => !isDraft(line))
    const waits = (order: { status: number }): number => Number(order.status === OrderStatus.Restocking)
    return [...new Map(held.map((line) => [line.id, line])).values()]
      .sort((a, b) => waits(a) - waits(b))
      .slice(0, HOLDERS_SHOWN)
      .map(({ quantity_milli: _one, draft_kind: _kind, ...order }) => ({
        ...order,
        quantity: fromMilli(sum(held, (line) => (line.id === order.id ? line.quantity_milli : 0))),
      }))
  },
})

/** The one product that a scan names. A repaired scan counts only if all of its readings agree. */
export const findScanned = query({
  name: 'orders.scannedProduct',
  needs: Can.ManageOrders,
  lane: 'scans',
  reads: ['variations', 'products'],
  input: z.strictObject({ readings: z.array(text(MAX_SCAN_LENGTH)).min(1), is_repaired: z.boolean() }),
  async run(db, { readings, is_repaired }, { actor }) {
    const matches: string[][] = []
    for (const code of readings.filter(Boolean)) matches.push(await variationIdsForCode(db, code))
    const ids = is_repaired ? unique(matches.flat()) : (matches.find((match) => match.length > 0) ?? [])
    const [variation] = ids.length === 1 ? await viewVariations(db, ids, actor) : []
    return { variation: variation && !variation.is_hidden ? variation : null, is_ambiguous: ids.length > 1 }
  },
})
