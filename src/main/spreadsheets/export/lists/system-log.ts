import type { LogEntry } from '@core/system-log/list'
import { unique } from '@shared/collections'
import type { Translate } from '@shared/translator'
import { listExport } from './list-export'

/** The most that a spreadsheet's cell holds. */
const LONGEST_CELL = 32_767

/** One line for each value, under the name of its record where an entry changed several. */
function side(
  { changes, more_count, hidden_count }: LogEntry,
  which: 'before' | 'after',
  t: Translate,
): string {
  const lines = changes.flatMap(({ record, part, fields }) => {
    const values = fields.filter((field) => field[which]).map((field) => `${field.label}: ${field[which]}`)
    const heading = changes.length > 1 ? [record?.label, part].filter(Boolean).join(' › ') : ''
    return values.length === 0 ? [] : [heading && `[${heading}]`, values.join('; ')].filter(Boolean).join(' ')
  })
  if (which === 'after' && more_count > 0) lines.push(t('systemLog.more', { quantity: more_count }))
  if (which === 'after' && hidden_count > 0) lines.push(t('systemLog.someHidden'))
  return lines.join('\n').slice(0, LONGEST_CELL)
}

export const systemLogList = listExport({
  query: 'systemLog.page',
  kind: 'system-log',
  title: 'systemLog.title',
  columns: ({ translator: { t } }) => [
    { title: t('systemLog.when'), type: 'dateTime', of: (row) => row.at },
    { title: t('systemLog.who'), type: 'text', of: (row) => row.user_name },
    { title: t('systemLog.station'), type: 'text', of: (row) => row.station_name },
    { title: t('systemLog.area'), type: 'text', of: (row) => t(`systemLog.areas.${row.area}`) },
    { title: t('systemLog.action'), type: 'text', width: 30, of: (row) => row.action },
    {
      title: t('systemLog.record'),
      type: 'text',
      width: 36,
      of: (row) => unique(row.changes.flatMap(({ record }) => record?.label ?? [])).join('; '),
    },
    { title: t('systemLog.before'), type: 'text', width: 50, of: (row) => side(row, 'before', t) },
    { title: t('systemLog.after'), type: 'text', width: 70, of: (row) => side(row, 'after', t) },
  ],
})
