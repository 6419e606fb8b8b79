import type { ListedRecord } from '@core/crm/listing/rows'
import { type Field, FieldType, kindOf, RECORD_ID_COLUMN } from '@shared/crm/fields'
import { TABLE_RIGHTS } from '@shared/crm/rights'
import { valueText } from '@shared/crm/value-text'
import { businessDate } from '@shared/dates'
import { refusal } from '@shared/failure'
import type { RowColumn } from '../summed-sheet'
import { flagColumn, nameColumn } from './cells'
import { type ListContext, listExport } from './list-export'

function fieldColumn(field: Field, { translator, shop }: ListContext): RowColumn<ListedRecord> {
  const title = field.name
  const figure = ({ values }: ListedRecord): number | null => (values[field.id] as number | undefined) ?? null
  if (field.shows === FieldType.Amount) return { title, type: 'money', of: figure }
  if (kindOf(field) === 'number') return { title, type: 'number', of: figure }
  if (kindOf(field) === 'date' && field.has_time) return { title, type: 'dateTime', of: figure }
  if (kindOf(field) === 'date') {
    const day = (instant: number | null): string | null =>
      instant === null ? null : businessDate(instant, shop.timezone)
    return { title, type: 'day', of: (row) => day(figure(row)) }
  }
  const isCode = field.shows === FieldType.Phone || field.shows === FieldType.Association
  const text = ({ values }: ListedRecord): string | null =>
    valueText(field, values[field.id], translator) || null
  return { title, type: isCode ? 'code' : 'text', width: 24, of: text }
}

const recordList = listExport({
  query: 'crm.page',
  kind: 'crm-records',
  title: 'crm.title',
  async columns(context, { table_id, field_ids = [] }) {
    const table = (await context.read('crm.tables', {})).find(({ id }) => id === table_id)
    if (!table) throw refusal('crm.errors.noTable')
    if (!table.rights.export) throw refusal('crm.errors.lacks.export', { table: table.name })
    const chosen = field_ids.flatMap((id) => table.fields.find((field) => field.id === id) ?? [])
    const fields = (field_ids.length > 0 ? chosen : table.fields).filter(
      ({ type }) => type !== FieldType.Button,
    )
    return [
      ...fields.map((field) => fieldColumn(field, context)),
      // With it, the file edits these same records when it is imported.
      field_ids.includes(RECORD_ID_COLUMN) && {
        title: context.translator.t('crm.recordId'),
        type: 'code',
        width: 38,
        of: (row) => row.id,
      },
    ]
  },
})

const permissionList = listExport({
  query: 'crm.permissions',
  kind: 'crm-permissions',
  title: 'crm.rights.title',
  isWhole: true,
  columns: ({ translator: { t } }) => [
    nameColumn(t),
    { title: t('crm.rights.who'), type: 'text', of: (row) => t(`crm.rights.${row.kind}`) },
    ...TABLE_RIGHTS.map((right) =>
      flagColumn<{ rights: Record<typeof right, boolean> }>(
        t(`crm.rights.names.${right}`),
        t,
        (row) => row.rights[right],
      ),
    ),
  ],
})

export const CRM_LISTS = [recordList, permissionList] as const
