import { Can } from '@shared/permissions'
import { fromMilli } from '@shared/quantity'
import { query } from '../engine/entries'
import { NoInput } from '../engine/fields'

/** What each warehouse holds. One with empty shelves is left out. */
export const warehouseTotals = query({
  name: 'inventory.warehouseTotals',
  needs: Can.ManageWarehouses,
  reads: ['stock_levels'],
  input: NoInput,
  async run(db) {
    const rows = await db
      .selectFrom('stock_levels')
      .select(({ fn }) => [
        'warehouse_id',
        fn.countAll<number>().as('variations'),
        fn.sum<number>('on_hand_milli').as('on_hand_milli'),
      ])
      .where('on_hand_milli', '>', 0)
      .groupBy('warehouse_id')
      .execute()
    return rows.map(({ on_hand_milli, ...row }) => ({ ...row, quantity: fromMilli(on_hand_milli) }))
  },
})
