import { present } from '@shared/collections'
import { goodsOf } from '@shared/combos'
import { refusal } from '@shared/failure'
import { PARK_REASONS } from '@shared/packing'
import { Can } from '@shared/permissions'
import { fromMilli, toMilli } from '@shared/quantity'
import { createTranslator } from '@shared/translator'
import { CanThere } from '@shared/warehouse-permissions'
import { z } from 'zod'
import { requireThere } from '../access/require-there'
import { command, query } from '../engine/entries'
import { Count, Id, NoInput } from '../engine/fields'
import { forKeys, insertRows, saveRows } from '../engine/rows'
import { requireOrders } from '../orders/store'
import { findShelves } from '../shelves/store'
import { levelId, loadLevels, postMovements } from '../stock/ledger'
import { logEvents } from './log'
import { PackerId, requirePacker } from './packer'
import { obstacleTo } from './rules'
import { viewGoods } from './views'

/** Takes orders off the list until someone has counted the goods that they lack. */
const park = command({
  name: 'packing.park',
  kind: 'request',
  needs: Can.ManageOrders,
  input: z.strictObject({
    order_ids: z.array(Id).min(1),
    variation_id: Id,
    reason: z.enum(PARK_REASONS),
    packer_id: PackerId,
  }),
  async run(tx, { order_ids, variation_id, reason, ...input }, context) {
    const packer_id = await requirePacker(tx, context, input.packer_id)
    for (const { order, items } of await requireOrders(tx, order_ids)) {
      if (obstacleTo(order) || !goodsOf(items).some((item) => item.variation_id === variation_id)) {
        throw refusal('packing.errors.cannotPark', { order: order.display_id })
      }
      const { warehouse_id } = order
      const open = await tx
        .selectFrom('count_tasks')
        .select('id')
        .where('variation_id', '=', variation_id)
        .where('warehouse_id', '=', warehouse_id)
        .where('counted_at', 'is', null)
        .executeTakeFirst()
      const id = open?.id ?? context.newId('count task')
      if (!open) {
        await insertRows(tx, 'count_tasks', [
          { id, variation_id, warehouse_id, reason, asked_by: packer_id, asked_at: context.now },
        ])
      }
      await saveRows(tx, 'parked_orders', [{ id: order.id, count_task_id: id }])
      await logEvents(tx, context, [{ kind: 'parked', order_id: order.id, variation_id, reason, packer_id }])
    }
    return { order_ids }
  },
})

/** Brings the books to what was counted, and gives the orders that waited for it back to their packers. */
const settleCount = command({
  name: 'packing.settleCount',
  kind: 'request',
  needs: Can.ManageStock,
  input: z.strictObject({ task_id: Id, counted: Count, packer_id: PackerId }),
  async run(tx, { task_id, counted, ...input }, context) {
    const packer_id = await requirePacker(tx, context, input.packer_id)
    const task = await tx.selectFrom('count_tasks').selectAll().where('id', '=', task_id).executeTakeFirst()
    if (task?.counted_at !== null) throw refusal('packing.errors.alreadyCounted')
    const { variation_id, warehouse_id } = task
    await requireThere(tx, context.actor, warehouse_id, CanThere.AdjustStock)
    const expected_milli = (await loadLevels(tx, [task])).get(levelId(task))?.on_hand_milli ?? 0
    const counted_milli = toMilli(counted)
    const { t } = createTranslator(context.shop.language, context.shop)
    await postMovements(tx, context, [
      {
        variation_id,
        warehouse_id,
        on_hand_milli: counted_milli - expected_milli,
        document_kind: 'adjustment',
        note: t('packing.count.movement', { reason: t(`packing.parkReasons.${task.reason}`) }),
      },
    ])
    await tx
      .updateTable('count_tasks')
      .set({ counted_by: packer_id, counted_at: context.now, expected_milli, counted_milli })
      .where('id', '=', task_id)
      .execute()
    const freed = await tx
      .deleteFrom('parked_orders')
      .where('count_task_id', '=', task_id)
      .returning('id')
      .execute()
    const order_ids = freed.map(({ id }) => id).sort()
    await logEvents(
      tx,
      context,
      order_ids.map((order_id) => ({ kind: 'counted', order_id, variation_id, packer_id })),
    )
    return { order_ids, difference: fromMilli(counted_milli - expected_milli) }
  },
})

const openCounts = query({
  name: 'packing.counts',
  needs: Can.ManageOrders,
  reads: ['count_tasks', 'parked_orders', 'stock_levels', 'variation_shelves'],
  input: NoInput,
  async run(db, _input, { actor }) {
    const tasks = await db
      .selectFrom('count_tasks')
      .innerJoin('warehouses', 'warehouses.id', 'count_tasks.warehouse_id')
      .select([
        'count_tasks.id',
        'variation_id',
        'warehouse_id',
        'warehouses.name as warehouse_name',
        'reason',
      ])
      .where('counted_at', 'is', null)
      .orderBy('asked_at')
      .execute()
    const variationIds = tasks.map((task) => task.variation_id)
    const goods = await viewGoods(db, variationIds, actor)
    const shelfOf = await findShelves(db, variationIds)
    const levels = await loadLevels(db, tasks)
    const parked = await forKeys(
      tasks.map((task) => task.id),
      (ids) => db.selectFrom('parked_orders').select('count_task_id').where('count_task_id', 'in', ids),
    )
    return tasks.map((task, index) => ({
      ...task,
      ...present(goods[index]),
      shelf: shelfOf(task.variation_id, task.warehouse_id),
      expected: fromMilli(levels.get(levelId(task))?.on_hand_milli ?? 0),
      order_count: parked.filter((order) => order.count_task_id === task.id).length,
    }))
  },
})

export const parkingEntries = [park, settleCount, openCounts]
