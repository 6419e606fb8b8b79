import { Can } from '@shared/permissions'
import { z } from 'zod'
import { command, query } from '../engine/entries'
import { Id } from '../engine/fields'
import { requireOrder } from '../orders/store'
import { hasVoidLabel, recordLabels } from './store'

/** For labels that did not go through the queue: a PDF, or the command line's. */
const record = command({
  name: 'labels.record',
  kind: 'fact',
  needs: Can.ManageOrders,
  input: z.strictObject({ order_ids: z.array(Id) }),
  async run(tx, { order_ids }) {
    await recordLabels(tx, order_ids)
    return { count: order_ids.length }
  },
})

const isVoid = query({
  name: 'labels.isVoid',
  needs: Can.ManageOrders,
  reads: ['orders', 'order_labels', 'shipments'],
  input: z.strictObject({ order_id: Id }),
  run: async (db, { order_id }) => hasVoidLabel(db, await requireOrder(db, order_id)),
})

export const labelEntries = [record, isVoid]
