import { Id } from '@core/engine/fields'
import type { OwnedView } from '@core/reports/ownership'
import { kindTitle } from '@shared/import-kinds'
import { z } from 'zod'
import { nameColumn } from './cells'
import { gatheredList, listExport } from './list-export'

const QUERIES = {
  reports: 'reports.listSaved',
  dashboards: 'reports.listDashboards',
  formulas: 'reports.listFormulas',
} as const

const savedReports = gatheredList({
  query: 'reports.shelf',
  kind: 'saved-reports',
  title: 'savedReports.title',
  filter: z.strictObject({
    tab: z.enum(['reports', 'dashboards', 'formulas']).default('reports'),
    /** Those that the screen's search found. */
    ids: z.array(Id).optional(),
  }),
  async gather({ read }, { tab, ids }) {
    const all: (OwnedView & { expression?: string })[] = await read(QUERIES[tab], {})
    return all.filter(({ id }) => !ids || ids.includes(id))
  },
  columns: ({ translator: { t } }, { tab }) => [
    nameColumn(t),
    tab === 'formulas' && {
      title: t('savedReports.formula.expression'),
      type: 'text',
      width: 60,
      of: (row) => row.expression ?? null,
    },
    { title: t('savedReports.owner'), type: 'text', of: (row) => row.owner_name },
    { title: t('savedReports.updated'), type: 'dateTime', of: (row) => row.updated_at },
    { title: t('listColumns.updatedBy'), type: 'text', of: (row) => row.editor_name },
  ],
})

const mappings = listExport({
  query: 'mappings.list',
  kind: 'saved-mappings',
  title: 'importLog.mappings.title',
  isWhole: true,
  columns: ({ translator: { t } }) => [
    { title: t('importLog.kind'), type: 'text', of: (row) => t(kindTitle(row.kind)) },
    { title: t('listColumns.file'), type: 'text', width: 36, of: (row) => row.file_name },
    { title: t('listColumns.headings'), type: 'text', width: 80, of: (row) => row.headings.join(', ') },
    { title: t('listColumns.time'), type: 'dateTime', of: (row) => row.saved_at },
  ],
})

export const SAVED_REPORT_LISTS = [savedReports, mappings]
