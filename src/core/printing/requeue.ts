import { wasHandedOver } from '@shared/carriers/order-news'
import { byId, chunks } from '@shared/collections'
import { refusal } from '@shared/failure'
import { OrderStatus } from '@shared/order-status'
import { forKeys } from '../engine/rows'
import type { Order } from '../orders/tables'
import type { Db } from '../tables'
import { requirePrinter } from './printers'
import { routedPrinterId } from './queue'
import type { PrintJob } from './tables'

const IDS_PER_STATEMENT = 500

function isUnwanted(job: PrintJob, order: Pick<Order, 'status' | 'status_changed_at'> | undefined): boolean {
  if (!order) return false
  if (order.status === OrderStatus.Canceled || order.status === OrderStatus.Removed) return true
  // Whoever asked for a label of a parcel that had already left knew that.
  return wasHandedOver(order.status) && order.status_changed_at >= job.queued_at
}

/**
 * A label that came out after its order was cancelled or had left would end up on another parcel. This drops
 * those among the jobs that have not printed, and gives the ids of all.
 */
async function dropVoidLabels(tx: Db, jobs: readonly PrintJob[], now: number): Promise<Set<string>> {
  const labels = jobs.filter((job) => job.template === 'label')
  const orders = byId(
    await forKeys(
      labels.flatMap((job) => job.order_id ?? []),
      (ids) => tx.selectFrom('orders').select(['id', 'status', 'status_changed_at']).where('id', 'in', ids),
    ),
  )
  const voidIds = labels.filter((job) => isUnwanted(job, orders.get(job.order_id ?? ''))).map((job) => job.id)
  for (const ids of chunks(voidIds, IDS_PER_STATEMENT)) {
    await tx
      .updateTable('print_jobs')
      .set({ state: 'dropped', problem: 'order_void', changed_at: now })
      .where('id', 'in', ids)
      .where('state', 'in', ['queued', 'failed', 'unknown'])
      .execute()
  }
  return new Set(voidIds)
}

/** Queues jobs again in their old order, each to the printer that its document goes to now. */
export async function requeue(
  tx: Db,
  jobs: readonly PrintJob[],
  now: number,
): Promise<{ count: number; dropped: number }> {
  const voidIds = await dropVoidLabels(tx, jobs, now)
  const wanted = jobs.filter((job) => !voidIds.has(job.id))
  for (const alike of Map.groupBy(wanted, (job) => `${job.template} ${job.printer_id}`).values()) {
    const [{ template, printer_id: earlier }] = alike as [PrintJob]
    const printer_id = template === 'test_page' ? earlier : await routedPrinterId(tx, template)
    if (!printer_id) throw refusal('printing.errors.noPrinter')
    await requirePrinter(tx, printer_id)
    for (const part of chunks(alike, IDS_PER_STATEMENT)) {
      const ids = part.map((job) => job.id)
      await tx
        .updateTable('print_jobs')
        .set({ state: 'queued', problem: null, printer_id, opens_drawer: 0, changed_at: now })
        .where('id', 'in', ids)
        .execute()
    }
  }
  return { count: wanted.length, dropped: voidIds.size }
}
