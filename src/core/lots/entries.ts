import { sum } from '@shared/arithmetic'
import { present } from '@shared/collections'
import { Can } from '@shared/permissions'
import { fromMilli } from '@shared/quantity'
import { sql } from 'kysely'
import { z } from 'zod'
import { viewVariations } from '../catalog/views'
import { query } from '../engine/entries'
import { Id } from '../engine/fields'
import { assignLot, releaseLot, setExpiry } from './commands'
import { lotPage } from './page'
import { requireLot } from './store'

const getLot = query({
  name: 'lots.get',
  needs: Can.ManageProducts,
  reads: ['lots', 'lot_levels', 'variations', 'products'],
  input: z.strictObject({ lot_id: Id }),
  async run(db, { lot_id }, { actor }) {
    const { id, code, expires_on, variation_id } = await requireLot(db, lot_id)
    const levels = await db
      .selectFrom('lot_levels')
      .selectAll()
      .where('lot_id', '=', id)
      .where('on_hand_milli', '>', 0)
      .orderBy('warehouse_id')
      .execute()
    return {
      id,
      code,
      expires_on,
      variation: present((await viewVariations(db, [variation_id], actor))[0]),
      levels: levels.map(({ warehouse_id, on_hand_milli }) => ({
        warehouse_id,
        quantity: fromMilli(on_hand_milli),
      })),
    }
  },
})

/** The orders whose buyers have pieces of a lot, newest first: whom to call in a recall. */
const lotOrders = query({
  name: 'lots.orders',
  needs: [Can.ManageProducts, Can.ManageOrders],
  reads: ['lot_levels'],
  input: z.strictObject({ lot_id: Id }),
  async run(db, { lot_id }) {
    const rows = await db
      .selectFrom('lot_movements')
      // The trail of a combo's part begins with its line's id.
      .innerJoin('order_items', (join) =>
        join.on('order_items.id', '=', sql<string>`substr(lot_movements.trail_id, 1, 36)`),
      )
      .innerJoin('stock_movements', 'stock_movements.id', 'lot_movements.movement_id')
      .innerJoin('orders', 'orders.id', 'order_items.order_id')
      .select(['orders.id', 'orders.display_id', 'orders.bill_full_name', 'orders.bill_phone_number'])
      .select(({ fn }) => fn.sum<number>('lot_movements.on_hand_milli').as('milli'))
      .where('lot_id', '=', lot_id)
      .where('document_kind', 'in', ['order', 'return'])
      .groupBy('orders.id')
      .orderBy('orders.inserted_at', 'desc')
      .execute()
    return rows.flatMap(({ milli, ...order }) => (milli < 0 ? { ...order, quantity: fromMilli(-milli) } : []))
  },
})

/** A variation's lots that hold something, first to expire first, and its stock without a lot. */
const lotsOfVariation = query({
  name: 'lots.ofVariation',
  needs: 'staff',
  reads: ['lots', 'lot_levels', 'stock_levels'],
  input: z.strictObject({ variation_id: Id, warehouse_id: Id.optional() }),
  async run(db, { variation_id, warehouse_id }) {
    const isHere = (row: { warehouse_id: string }): boolean =>
      row.warehouse_id === (warehouse_id ?? row.warehouse_id)
    const stock = await db
      .selectFrom('stock_levels')
      .selectAll()
      .where('variation_id', '=', variation_id)
      .execute()
    const held = await db
      .selectFrom('lots')
      .innerJoin('lot_levels', 'lot_levels.lot_id', 'lots.id')
      .select(['lots.id', 'code', 'expires_on', 'warehouse_id', 'on_hand_milli'])
      .where('lots.variation_id', '=', variation_id)
      .where('on_hand_milli', '>', 0)
      .orderBy('expires_on', (order) => order.asc().nullsLast())
      .orderBy('code')
      .execute()
    const total = (rows: { on_hand_milli: number }[]): number =>
      sum(rows, (row) => Math.max(0, row.on_hand_milli))
    return {
      lots: held
        .filter(isHere)
        .map(({ on_hand_milli, ...lot }) => ({ ...lot, quantity: fromMilli(on_hand_milli) })),
      loose: fromMilli(total(stock.filter(isHere)) - total(held.filter(isHere))),
    }
  },
})

export const lotEntries = [assignLot, releaseLot, setExpiry, lotPage, getLot, lotOrders, lotsOfVariation]
