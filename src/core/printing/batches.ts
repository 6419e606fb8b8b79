import { sum } from '@shared/arithmetic'
import { refusal } from '@shared/failure'
import { requestOf } from '@shared/print-requests'
import { type RawBuilder, sql } from 'kysely'
import { z } from 'zod'
import { command, query } from '../engine/entries'
import type { Db } from '../tables'
import { requeue } from './requeue'
import type { JobState, PrintJob } from './tables'

const LISTED_BATCHES = 100
/** How far back the list looks, so that it stays quick after years of printing. */
const SEARCHED_JOBS = 20_000

const Batch = z.int().min(1)

/** A job of product labels holds many; any other document counts as one, however long it is. */
function labelsIn(job: Pick<PrintJob, 'template' | 'order_id' | 'subject'>): number {
  const request = requestOf(job)
  return request && 'variations' in request ? sum(request.variations, (one) => one.count) : 1
}

export interface BatchJob extends PrintJob {
  display_id: string | null
  bill_full_name: string | null
  order_status: number | null
  /** The numbers of its first and last labels in the batch, from 1. */
  first: number
  last: number
}

async function jobsOfBatch(db: Db, batch: number): Promise<BatchJob[]> {
  const jobs = await db
    .selectFrom('print_jobs as job')
    .leftJoin('orders', 'orders.id', 'job.order_id')
    .selectAll('job')
    .select(['orders.display_id', 'orders.bill_full_name', 'orders.status as order_status'])
    .where('job.batch', '=', batch)
    .where('job.errand', 'is', null)
    .orderBy('job.position')
    .execute()
  let last = 0
  return jobs.map((job) => {
    const first = last + 1
    last += labelsIn(job)
    return { ...job, first, last }
  })
}

function countOf(...states: JobState[]): RawBuilder<number> {
  return sql<number>`count(case when state in (${sql.join(states)}) then 1 end)`
}

const listBatches = query({
  name: 'printing.batches',
  needs: 'staff',
  reads: ['print_jobs', 'printers'],
  input: z.strictObject({ only_long: z.boolean().default(false) }),
  async run(db, { only_long }) {
    const newest = await db
      .selectFrom('print_jobs')
      .select(({ fn }) => fn.max('position').as('position'))
      .executeTakeFirst()
    const batches = db
      .selectFrom('print_jobs')
      .select(({ fn }) => [
        'batch',
        fn.countAll<number>().as('jobs'),
        countOf('queued', 'sending').as('queued'),
        countOf('failed').as('failed'),
        countOf('unknown').as('unknown'),
        countOf('sent').as('sent'),
        countOf('saved').as('saved'),
      ])
      .where('errand', 'is', null)
      .where('batch', '>', (newest?.position ?? 0) - SEARCHED_JOBS)
      .groupBy('batch')
      .$if(only_long, (all) => all.having(sql<boolean>`count(*) > 1 or max(template) = 'product_label'`))
      .orderBy('batch', 'desc')
      .limit(LISTED_BATCHES)
    return db
      .selectFrom(batches.as('counts'))
      .innerJoin('print_jobs as job', 'job.position', 'counts.batch')
      .leftJoin('orders', 'orders.id', 'job.order_id')
      .leftJoin('printers', 'printers.id', 'job.printer_id')
      .selectAll('counts')
      .select(['job.template', 'job.queued_at', 'orders.display_id', 'printers.name as printer_name'])
      .orderBy('counts.batch', 'desc')
      .execute()
  },
})

const showBatch = query({
  name: 'printing.batch',
  needs: 'staff',
  reads: ['print_jobs', 'orders'],
  input: z.strictObject({ batch: Batch }),
  run: (db, { batch }) => jobsOfBatch(db, batch),
})

/**
 * Prints a batch again from one of its labels, whatever the queue believes of them: a jammed printer goes on
 * taking labels that it never prints. Each that has left before counts as a reprint.
 */
const resume = command({
  name: 'printing.resume',
  kind: 'local',
  needs: 'staff',
  input: z.strictObject({ batch: Batch, from: z.int().min(1), is_alone: z.boolean().default(false) }),
  async run(tx, { batch, from, is_alone }, { now }) {
    const jobs = await jobsOfBatch(tx, batch)
    const start = jobs.findIndex((job) => job.last >= from)
    const first = jobs[start]
    if (!first) throw refusal('printing.errors.noSuchLabel', { count: jobs.at(-1)?.last ?? 0 })
    // This also makes a second click harmless.
    if (jobs.some((job) => job.state === 'sending' || (job.state === 'queued' && job.printer_id))) {
      throw refusal('printing.errors.batchBusy')
    }
    const outcome = await requeue(tx, is_alone ? [first] : jobs.slice(start), now)
    const ofBatch = tx.updateTable('print_jobs').where('batch', '=', batch)
    await ofBatch
      .set({ skipped_labels: 0 })
      .where('position', '>', first.position)
      .where('state', '=', 'queued')
      .execute()
    await ofBatch
      .set({ skipped_labels: from - first.first })
      .where('id', '=', first.id)
      .execute()
    // Whoever goes on from a label has seen the earlier ones come out.
    if (!is_alone) {
      await ofBatch
        .set({ state: 'sent', problem: null, changed_at: now })
        .where('position', '<', first.position)
        .where('state', '=', 'unknown')
        .execute()
    }
    return outcome
  },
})

export const batchEntries = [listBatches, showBatch, resume]
