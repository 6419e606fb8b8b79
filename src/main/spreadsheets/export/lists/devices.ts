import { NoInput } from '@core/engine/fields'
import type { PrintJob } from '@core/printing/tables'
import { DOCUMENT_KINDS } from '@shared/printing'
import type { Translate } from '@shared/translator'
import { everyRow, type RowColumn } from '../summed-sheet'
import { flagColumn, nameColumn } from './cells'
import { gatheredList, listExport } from './list-export'

const printers = listExport({
  query: 'printing.printers',
  kind: 'printers',
  title: 'printing.settings.printers',
  isWhole: true,
  columns: ({ translator: { t } }) => [
    nameColumn(t),
    { title: t('listColumns.connection'), type: 'text', width: 36, of: (row) => row.target },
    { title: t('listColumns.kind'), type: 'text', of: (row) => t(`printing.languages.${row.language}`) },
    { title: t('listColumns.dpi'), type: 'number', of: (row) => row.dpi },
    { title: t('listColumns.labelWidth'), type: 'number', of: (row) => row.label_width_mm },
    { title: t('listColumns.labelHeight'), type: 'number', of: (row) => row.label_height_mm },
    {
      title: t('printing.settings.routes'),
      type: 'text',
      width: 48,
      of: (row) => row.templates.map((template) => t(`printing.templates.${template}`)).join(', '),
    },
  ],
})

function jobColumns(t: Translate): RowColumn<PrintJob & { display_id: string | null }>[] {
  return [
    { title: t('listColumns.time'), type: 'dateTime', of: (job) => job.changed_at },
    { title: t('listColumns.document'), type: 'text', of: (job) => t(`printing.templates.${job.template}`) },
    { title: t('listColumns.order'), type: 'code', of: (job) => job.display_id },
    {
      title: t('listColumns.state'),
      type: 'text',
      of: ({ state, printer_id }) =>
        t(`printing.states.${state === 'queued' && !printer_id ? 'waiting' : state}`),
    },
    {
      title: t('listColumns.problem'),
      type: 'text',
      width: 36,
      of: ({ problem }) => problem && t(`printing.problems.${problem}`),
    },
    { title: t('listColumns.sends'), type: 'number', of: (job) => job.sends },
  ]
}

const recentJobs = listExport({
  query: 'printing.recentJobs',
  kind: 'recent-prints',
  title: 'printing.settings.recent',
  isWhole: true,
  columns: ({ translator: { t } }) => [
    ...jobColumns(t),
    { title: t('listColumns.printer'), type: 'text', of: (job) => job.printer_name },
  ],
})

const batch = listExport({
  query: 'printing.batch',
  kind: 'print-batch',
  title: 'listColumns.titles.printBatch',
  isWhole: true,
  columns: ({ translator: { t } }) => [
    { title: t('listColumns.firstLabel'), type: 'number', of: (job) => job.first },
    { title: t('listColumns.lastLabel'), type: 'number', of: (job) => job.last },
    ...jobColumns(t),
    { title: t('returns.buyer'), type: 'text', of: (job) => job.bill_full_name },
  ],
})

const BATCH_STATES = ['queued', 'sent', 'saved', 'failed', 'unknown'] as const

const batches = listExport({
  query: 'printing.batches',
  kind: 'print-queue',
  title: 'printing.queue.title',
  isWhole: true,
  columns: ({ translator: { t } }) => [
    { title: t('listColumns.time'), type: 'dateTime', of: (row) => row.queued_at },
    { title: t('listColumns.document'), type: 'text', of: (row) => t(`printing.templates.${row.template}`) },
    { title: t('listColumns.printer'), type: 'text', of: (row) => row.printer_name },
    { title: t('listColumns.firstOrder'), type: 'code', of: (row) => row.display_id },
    { title: t('common.quantity'), type: 'number', counts: everyRow, of: (row) => row.jobs },
    ...BATCH_STATES.map((state) => ({
      title: t(`printing.states.${state}`),
      type: 'number' as const,
      counts: everyRow,
      of: (row: Record<typeof state, number>) => row[state],
    })),
  ],
})

const templates = gatheredList({
  query: 'templates.designs',
  kind: 'print-templates',
  title: 'templates.tabs.templates',
  filter: NoInput,
  async gather({ read }) {
    const all = await read('printing.printers', {})
    const rows = []
    for (const template of DOCUMENT_KINDS) {
      const { source } = await read('templates.design', { template })
      const printer = all.find((one) => one.templates.includes(template))?.name ?? null
      rows.push({ template, is_edited: source !== null, printer })
    }
    return rows
  },
  columns: ({ translator: { t } }) => [
    {
      title: t('listColumns.document'),
      type: 'text',
      width: 36,
      of: (row) => t(`printing.templates.${row.template}`),
    },
    flagColumn(t('listColumns.isEdited'), t, (row) => row.is_edited),
    { title: t('listColumns.printer'), type: 'text', of: (row) => row.printer },
  ],
})

const scanners = listExport({
  query: 'scanners.list',
  kind: 'scanners',
  title: 'scanning.serial',
  isWhole: true,
  columns: ({ translator: { t } }) => [
    { title: t('scanning.kind'), type: 'text', of: (row) => t(`scanning.kinds.${row.kind}`) },
    { title: t('scanning.port'), type: 'text', of: (row) => row.path },
    { title: t('scanning.baudRate'), type: 'number', of: (row) => row.baud_rate },
  ],
})

export const DEVICE_LISTS = [printers, recentJobs, batches, batch, templates, scanners]
