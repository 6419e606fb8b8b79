import { MAX_PRINTS_AT_ONCE } from '@shared/printing'
import type { SelectQueryBuilder } from 'kysely'
import { z } from 'zod'
import { command, query } from '../engine/entries'
import { Id, NoInput } from '../engine/fields'
import { forKeys } from '../engine/rows'
import type { Db } from '../tables'
import { admitRequest, PrintRequest } from '../templates/requests'
import { queuePrints } from './queue'
import { requeue } from './requeue'
import type { JobState, PrintJob } from './tables'

const RECENT_JOBS = 10
const MAX_LISTED_JOBS = MAX_PRINTS_AT_ONCE * 10

const JobIds = z.array(Id).max(MAX_LISTED_JOBS)
const UNFINISHED: JobState[] = ['queued', 'failed', 'unknown']

export type JobView = PrintJob & { display_id: string | null; printer_name: string | null }

function viewJobs(db: Db, limit: number): SelectQueryBuilder<{ job: PrintJob }, 'job', JobView> {
  return db
    .selectFrom('print_jobs as job')
    .leftJoin('orders', 'orders.id', 'job.order_id')
    .leftJoin('printers', 'printers.id', 'job.printer_id')
    .selectAll('job')
    .select(['orders.display_id', 'printers.name as printer_name'])
    .where('job.errand', 'is', null)
    .limit(limit)
}

const unfinishedJobs = query({
  name: 'printing.unfinishedJobs',
  needs: 'staff',
  reads: ['print_jobs', 'printers'],
  input: NoInput,
  run: (db) =>
    viewJobs(db, MAX_LISTED_JOBS)
      .where('job.state', 'in', [...UNFINISHED, 'sending'])
      .orderBy('job.position')
      .execute(),
})

/** What the banner shows. It is read again after every label, so jobs that are going well are only counted. */
const troubles = query({
  name: 'printing.troubles',
  needs: 'staff',
  reads: ['print_jobs', 'printers'],
  input: NoInput,
  async run(db) {
    const jobs = await viewJobs(db, MAX_LISTED_JOBS)
      .where('job.state', 'in', UNFINISHED)
      .where((row) => row('job.state', '!=', 'queued').or('job.printer_id', 'is', null))
      .orderBy('job.position')
      .execute()
    const { count } = await db
      .selectFrom('print_jobs')
      .select(({ fn }) => fn.countAll<number>().as('count'))
      .where('state', 'in', ['queued', 'sending'])
      .where('printer_id', 'is not', null)
      .executeTakeFirstOrThrow()
    return { jobs, under_way: count }
  },
})

const recentJobs = query({
  name: 'printing.recentJobs',
  needs: 'staff',
  reads: ['print_jobs', 'printers'],
  input: NoInput,
  run: (db) => viewJobs(db, RECENT_JOBS).orderBy('job.position', 'desc').execute(),
})

const print = command({
  name: 'printing.print',
  kind: 'fact',
  needs: 'staff',
  input: PrintRequest,
  async run(tx, input, context) {
    await admitRequest(tx, context.actor, input)
    return queuePrints(tx, context, input)
  },
})

const retry = command({
  name: 'printing.retry',
  kind: 'local',
  needs: 'staff',
  input: z.strictObject({ job_ids: JobIds }),
  async run(tx, { job_ids }, { now }) {
    const jobs = await forKeys(job_ids, (ids) =>
      tx
        .selectFrom('print_jobs')
        .selectAll()
        .where('id', 'in', ids)
        .where('state', 'in', UNFINISHED)
        .where('errand', 'is', null),
    )
    return requeue(tx, jobs, now)
  },
})

/** Ends jobs by a person's word: not wanted, saved as a PDF, or seen to have printed after all. */
const settle = command({
  name: 'printing.settle',
  kind: 'local',
  needs: 'staff',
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
  needs: 'staff',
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

export const jobEntries = [unfinishedJobs, troubles, recentJobs, print, retry, settle, hold]
