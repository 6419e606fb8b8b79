import { addColumns, type Migration } from './migration'

export const printers: Migration = (dialect) => [
  ...addColumns(dialect, 'printers', ["options text not null default '{}'"]),
  ...addColumns(dialect, 'print_jobs', [
    'batch integer not null default 0',
    'skipped_labels integer not null default 0',
    'calibrates integer not null default 0',
  ]),
  // Jobs that one command queued have its time, and positions in a row.
  `update print_jobs set batch = firsts.position
  from (select queued_at, template, min(position) as position from print_jobs group by queued_at, template) as firsts
  where firsts.queued_at = print_jobs.queued_at and firsts.template = print_jobs.template`,
  'create index print_jobs_by_batch on print_jobs (batch, position)',
]
