import { refusal } from '@shared/failure'
import { OrderStatus } from '@shared/order-status'
import { MAX_PRINTS_AT_ONCE } from '@shared/printing'
import { z } from 'zod'
import { command, query } from '../engine/entries'
import { Id, NoInput } from '../engine/fields'
import { forKeys } from '../engine/rows'
import type { Db } from '../tables'
import { admitRequest, PrintRequest } from '../templates/requests'
import { requirePrinter } from './printers'
import { queuePrints, routedPrinterId } from './queue'
import type { JobState, PrintJob } from './tables'

const RECENT_JOBS = 50

const JobIds = z.array(Id).max(MAX_PRINTS_AT_ONCE * 10)
const UNFINISHED: JobState[] = ['queued', 'failed', 'unknown']

export type JobView = PrintJob & { display_id: string | null; printer_name: string | null }

function viewJobs(db: Db, states: JobState[] | undefined, limit: number): Promise<JobView[]> {
  const jobs = db
    .selectFrom('print_jobs as job')
    .leftJoin('orders', 'orders.id', 'job.order_id')
    .leftJoin('printers', 'printers.id', 'job.printer_id')
    .selectAll('job')
    .select(['orders.display_id', 'printers.name as printer_name'])
    .where('job.errand', 'is', null)
    .limit(limit)
  return (
    states
      ? jobs.where('job.state', 'in', states).orderBy('job.position')
      : jobs.orderBy('job.position', 'desc')
  ).execute()
}

const unfinishedJobs = query({
  name: 'printing.unfinishedJobs',
  needs: 'member',
  reads: ['print_jobs', 'printers'],
  input: NoInput,
  run: (db) => viewJobs(db, [...UNFINISHED, 'sending'], MAX_PRINTS_AT_ONCE * 10),
})

const recentJobs = query({
  name: 'printing.recentJobs',
  needs: 'member',
  reads: ['print_jobs', 'printers'],
  input: NoInput,
  run: (db) => viewJobs(db, undefined, RECENT_JOBS),
})

const print = command({
  name: 'printing.print',
  kind: 'fact',
  needs: 'member',
  input: PrintRequest,
  async run(tx, input, context) {
    await admitRequest(tx, context.actor, input)
    return queuePrints(tx, context, input)
  },
})

/** A label that came out after its order was cancelled would end up on a parcel. Returns how many it dropped. */
async function dropVoidLabels(tx: Db, jobIds: readonly string[], now: number): Promise<number> {
  const dropped = await forKeys(jobIds, (ids) =>
    tx
      .updateTable('print_jobs')
      .set({ state: 'dropped', problem: 'order_void', changed_at: now })
      .where('id', 'in', ids)
      .where('state', 'in', UNFINISHED)
      .where('template', '=', 'label')
      .where(({ exists, selectFrom }) =>
        exists(
          selectFrom('orders')
            .select('orders.id')
            .whereRef('orders.id', '=', 'print_jobs.order_id')
            .where('orders.status', 'in', [OrderStatus.Canceled, OrderStatus.Removed]),
        ),
      )
      .returning('id'),
  )
  return dropped.length
}

/** Queues jobs again in their old order, each to the printer that its document goes to now. */
const retry = command({
  name: 'printing.retry',
  kind: 'local',
  needs: 'member',
  input: z.strictObject({ job_ids: JobIds }),
  async run(tx, { job_ids }, { now }) {
    const dropped = await dropVoidLabels(tx, job_ids, now)
    const jobs = await forKeys(job_ids, (ids) =>
      tx
        .selectFrom('print_jobs')
        .selectAll()
        .where('id', 'in', ids)
        .where('state', 'in', UNFINISHED)
        .where('errand', 'is', null),
    )
    for (const { id, template, printer_id: earlier } of jobs) {
      const printer_id = template === 'test_page' ? earlier : await routedPrinterId(tx, template)
      if (!printer_id) throw refusal('printing.errors.noPrinter')
      await requirePrinter(tx, printer_id)
      await tx
        .updateTable('print_jobs')
        .set({ state: 'queued', problem: null, printer_id, opens_drawer: 0, changed_at: now })
        .where('id', '=', id)
        .execute()
    }
    return { count: jobs.length, dropped }
  },
})

/** Ends jobs by a person's word: not wanted, saved as a PDF, or seen to have printed after all. */
const settle = command({
  name: 'printing.settle',
  kind: 'local',
  needs: 'member',
  input: z.strictObject({ job_ids: JobIds, as: z.enum(['dropped', 'saved', 'sent']) }),
  async run(tx, { job_ids, as }, { now }) {
    const settled = await forKeys(job_ids, (ids) =>
      tx
        .updateTable('print_jobs')
        .set({ state: as, problem: null, changed_at: now })
        .where('id', 'in', ids)
        .where('state', 'in', as === 'sent' ? ['unknown'] : UNFINISHED)
        .returning('id'),
    )
    return { count: settled.length }
  },
})

/** Stops the printers after the jobs that they are on. The rest can be resumed or dropped. */
const hold = command({
  name: 'printing.hold',
  kind: 'local',
  needs: 'member',
  input: NoInput,
  async run(tx, _input, { now }) {
    const held = await tx
      .updateTable('print_jobs')
      .set({ state: 'failed', problem: 'stopped', changed_at: now })
      .where('state', '=', 'queued')
      .where('printer_id', 'is not', null)
      .returning('id')
      .execute()
    return { count: held.length }
  },
})

export const jobEntries = [unfinishedJobs, recentJobs, print, retry, settle, hold]
