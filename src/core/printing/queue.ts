import type { DocumentKind } from '@shared/printing'
import type { CommandContext } from '../engine/context'
import { naturalId } from '../engine/ids'
import { insertRows } from '../engine/rows'
import { recordLabels } from '../labels/store'
import type { Db } from '../tables'
import { type PrintRequest, splitIntoJobs } from '../templates/requests'
import type { PrintJob } from './tables'

export interface QueuedPrints {
  job_ids: string[]
  /** False when no printer is set up for the document: its jobs then wait, in sight, for a person. */
  has_printer: boolean
}

export async function routedPrinterId(db: Db, template: DocumentKind): Promise<string | null> {
  const route = await db
    .selectFrom('print_routes')
    .select('printer_id')
    .where('id', '=', template)
    .executeTakeFirst()
  return route?.printer_id ?? null
}

export async function insertJobs(
  tx: Db,
  { now, actor }: CommandContext,
  drafts: readonly (Pick<PrintJob, 'template' | 'order_id' | 'printer_id'> &
    Partial<Pick<PrintJob, 'subject' | 'calibrates'>>)[],
): Promise<string[]> {
  const last = await tx
    .selectFrom('print_jobs')
    .select('position')
    .orderBy('position', 'desc')
    .limit(1)
    .executeTakeFirst()
  const batch = (last?.position ?? 0) + 1
  const jobs = drafts.map((draft, index): PrintJob => {
    const position = batch + index
    return {
      ...draft,
      subject: draft.subject ?? null,
      // A replay skips this step, so taking ids from the context would shift the command's later ones.
      id: naturalId('print_job', position, now),
      position,
      batch,
      state: 'queued',
      problem: null,
      sends: 0,
      skipped_labels: 0,
      calibrates: draft.calibrates ?? 0,
      user_id: actor.id,
      queued_at: now,
      changed_at: now,
    }
  })
  await insertRows(tx, 'print_jobs', jobs)
  return jobs.map((job) => job.id)
}

/** Queues any document in the caller's transaction, so nothing prints that was not saved. */
export async function queuePrints(
  tx: Db,
  context: CommandContext,
  request: PrintRequest,
): Promise<QueuedPrints> {
  if (request.template === 'label') await recordLabels(tx, request.order_ids)
  return queueJobs(tx, context, request)
}

/** This station's own part of `queuePrints`. */
export async function queueJobs(
  tx: Db,
  context: CommandContext,
  request: PrintRequest,
): Promise<QueuedPrints> {
  const { template } = request
  const printer_id = await routedPrinterId(tx, template)
  const drafts = splitIntoJobs(request).map((subject) => ({ ...subject, template, printer_id }))
  const job_ids = context.isFirstRun ? await insertJobs(tx, context, drafts) : []
  return { job_ids, has_printer: printer_id !== null }
}
