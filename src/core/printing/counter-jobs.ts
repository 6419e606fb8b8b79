import type { PaymentCode } from '@shared/payments/payment-code'
import { Can } from '@shared/permissions'
import type { CommandContext } from '../engine/context'
import { query } from '../engine/entries'
import { NoInput } from '../engine/fields'
import type { ItemView } from '../orders/views'
import type { Db } from '../tables'
import { insertJobs, routedPrinterId } from './queue'

/** What a buyer is shown before paying. There is no order yet, so its job carries it whole. */
export interface Bill {
  display_id: string
  inserted_at: number
  bill_full_name: string
  bill_phone_number: string
  /** A bill that an earlier release queued has no `promotions`. */
  items: (Pick<ItemView, 'name' | 'variation_name' | 'quantity' | 'price' | 'total' | 'line_discount'> &
    Partial<Pick<ItemView, 'promotions'>>)[]
  total_price: number
  discount: number
  tax: number
  amount_due: number
  amount_paid: number
  payment_code: PaymentCode | null
}

interface CounterJob {
  /** An order's id. */
  receiptOf?: string
  bill?: Bill
  opensDrawer?: boolean
}

/**
 * Queues work for the receipt printer, and tells whether there is one that can do it. Without one nothing
 * waits: a counter that has no printer would otherwise gather a job for every sale.
 */
export async function queueCounterJob(tx: Db, context: CommandContext, job: CounterJob): Promise<boolean> {
  const printer_id = await routedPrinterId(tx, 'receipt')
  if (!printer_id || !context.isFirstRun) return false
  const printer = await tx
    .selectFrom('printers')
    .select('language')
    .where('id', '=', printer_id)
    .executeTakeFirst()
  const opensDrawer = Boolean(job.opensDrawer) && printer?.language === 'escpos'
  if (!job.receiptOf && !job.bill && !opensDrawer) return false
  const ids = await insertJobs(tx, context, [
    { template: 'receipt', order_id: job.receiptOf ?? null, printer_id },
  ])
  const errand = job.bill ? 'bill' : 'drawer'
  await tx
    .updateTable('print_jobs')
    .set({
      opens_drawer: Number(opensDrawer),
      errand: job.receiptOf ? null : errand,
      bill: job.bill ? JSON.stringify(job.bill) : null,
    })
    .where('id', 'in', ids)
    .execute()
  return true
}

/** Why the latest job did not work, if it was an errand. The cashier asks for it again rather than retrying. */
export const errandTrouble = query({
  name: 'printing.errandTrouble',
  needs: Can.ManageOrders,
  reads: ['print_jobs'],
  input: NoInput,
  async run(db) {
    const job = await db
      .selectFrom('print_jobs')
      .select(['errand', 'problem'])
      .orderBy('position', 'desc')
      .limit(1)
      .executeTakeFirst()
    return job?.errand && job.problem ? { errand: job.errand, problem: job.problem } : null
  },
})
