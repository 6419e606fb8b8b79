import { NoInput } from '@core/engine/fields'
import { Can } from '@shared/permissions'
import { everyRow } from '../summed-sheet'
import { flagColumn, nameColumn } from './cells'
import { gatheredList, listExport } from './list-export'

const reminders = listExport({
  query: 'reminders.page',
  kind: 'call-reminders',
  title: 'calls.reminders.title',
  needs: Can.ExportOrders,
  columns: ({ translator: { t, source } }) => [
    { title: t('logFields.due_at'), type: 'dateTime', of: (row) => row.due_at },
    { title: t('logFields.status'), type: 'text', of: (row) => t(`calls.statuses.${row.status}`) },
    { title: t('calls.reminders.kind'), type: 'text', of: (row) => t(`calls.reminders.kinds.${row.kind}`) },
    { title: t('calls.fields.customer'), type: 'text', of: (row) => row.name || row.customer_name },
    { title: t('logFields.phone'), type: 'code', of: (row) => row.phone },
    { title: t('logFields.order_id'), type: 'code', of: (row) => row.order_number },
    { title: t('logFields.source'), type: 'text', of: (row) => row.source && source(row.source) },
    { title: t('logFields.assignee_id'), type: 'text', of: (row) => row.user_name },
    { title: t('calls.fields.attempts'), type: 'number', counts: everyRow, of: (row) => row.attempts },
    { title: t('calls.reminders.about'), type: 'text', width: 40, of: (row) => row.note },
    { title: t('calls.fields.lastCall'), type: 'text', width: 40, of: (row) => row.last_note },
  ],
})

const failedDeliveries = listExport({
  query: 'calls.failedDeliveries',
  kind: 'failed-deliveries',
  title: 'calls.deliveries.title',
  needs: Can.ExportOrders,
  columns: ({ translator: { t } }) => [
    { title: t('logFields.order_id'), type: 'code', of: (row) => row.display_id },
    { title: t('calls.fields.customer'), type: 'text', of: (row) => row.bill_full_name },
    { title: t('logFields.phone'), type: 'code', of: (row) => row.bill_phone_number },
    { title: t('logFields.full_address'), type: 'text', width: 44, of: (row) => row.full_address },
    { title: t('logFields.carrier_name'), type: 'text', of: (row) => row.carrier_name },
    { title: t('logFields.tracking'), type: 'code', of: (row) => row.tracking },
    { title: t('logFields.cod'), type: 'money', counts: everyRow, of: (row) => row.cod },
    { title: t('calls.deliveries.failedAt'), type: 'dateTime', of: (row) => row.failed_at },
    { title: t('logFields.reason'), type: 'text', width: 32, of: (row) => row.reason },
    { title: t('calls.fields.attempts'), type: 'number', of: (row) => row.attempts },
    {
      title: t('calls.fields.lastCall'),
      type: 'text',
      of: ({ last_call }) => last_call && t(`carriers.calls.outcomes.${last_call.outcome}`),
    },
  ],
})

const log = listExport({
  query: 'calls.page',
  kind: 'calls',
  title: 'calls.log.title',
  columns: ({ translator: { t } }) => [
    { title: t('calls.fields.custom_id'), type: 'code', of: (row) => row.custom_id },
    { title: t('calls.fields.created_time'), type: 'dateTime', of: (row) => row.created_time },
    { title: t('calls.fields.direction'), type: 'text', of: (row) => t(`calls.directions.${row.direction}`) },
    { title: t('imports.fields.orders.bill_phone_number'), type: 'code', of: (row) => row.phone },
    { title: t('calls.fields.customer'), type: 'text', of: (row) => row.customer_name },
    { title: t('calls.fields.type'), type: 'text', of: (row) => t(`calls.types.${row.type}`) },
    { title: t('logFields.duration'), type: 'number', counts: everyRow, of: (row) => row.duration },
    { title: t('calls.fields.line'), type: 'text', of: (row) => row.line_name },
    { title: t('logFields.user_id'), type: 'text', of: (row) => row.user_name },
    { title: t('logFields.order_id'), type: 'code', of: (row) => row.order_number },
    flagColumn(t('calls.log.hasRecording'), t, (row) => row.has_recording),
    { title: t('common.note'), type: 'text', width: 40, of: (row) => row.note },
  ],
})

const lines = gatheredList({
  query: 'phoneLines.list',
  kind: 'phone-lines',
  title: 'calls.lines.title',
  needs: 'admin',
  filter: NoInput,
  async gather({ read }) {
    const members = await read('staff.members', {})
    const inUse = (await read('phoneLines.list', {})).filter(({ is_removed }) => !is_removed)
    return inUse.flatMap(({ users, ...line }) =>
      (users.length > 0 ? users : [undefined]).map((user) => ({
        ...line,
        ...user,
        person: members.find(({ id }) => id === user?.user_id)?.name,
      })),
    )
  },
  columns: ({ translator: { t } }) => [
    nameColumn(t),
    { title: t('logFields.hotline'), type: 'code', of: (row) => row.hotline },
    { title: t('logFields.sip_type'), type: 'text', of: (row) => row.sip_type },
    { title: t('logFields.user_id'), type: 'text', of: (row) => row.person ?? null },
    { title: t('logFields.extension'), type: 'code', of: (row) => row.extension ?? null },
    flagColumn(t('logFields.can_see_logs'), t, (row) => row.can_see_logs === true),
  ],
})

const inspections = listExport({
  query: 'inspections.page',
  kind: 'call-inspections',
  title: 'calls.inspection.title',
  needs: Can.ExportOrders,
  columns: ({ translator: { t } }) => [
    { title: t('systemLog.when'), type: 'dateTime', of: (row) => row.at },
    { title: t('logFields.order_id'), type: 'code', of: (row) => row.display_id },
    { title: t('calls.fields.customer'), type: 'text', of: (row) => row.bill_full_name },
    { title: t('logFields.assignee_id'), type: 'text', of: (row) => row.assignee_name },
    { title: t('logFields.inspector_id'), type: 'text', of: (row) => row.inspector_name },
    {
      title: t('logFields.verdict'),
      type: 'text',
      of: (row) => t(`calls.inspection.verdicts.${row.verdict ?? 'none'}`),
    },
    { title: t('common.note'), type: 'text', width: 48, of: (row) => row.note },
  ],
})

const evaluations = listExport({
  query: 'evaluations.page',
  kind: 'evaluations',
  title: 'evaluations.title',
  needs: Can.ExportOrders,
  columns: ({ translator: { t, source } }) => [
    { title: t('evaluations.fields.custom_id'), type: 'code', of: (row) => row.custom_id },
    { title: t('evaluations.fields.rated_at'), type: 'dateTime', of: (row) => row.rated_at },
    { title: t('imports.fields.orders.custom_id'), type: 'code', of: (row) => row.order_code },
    { title: t('imports.fields.orders.source'), type: 'text', of: (row) => row.source && source(row.source) },
    { title: t('imports.fields.orders.bill_full_name'), type: 'text', of: (row) => row.buyer_name },
    { title: t('common.product'), type: 'text', width: 32, of: (row) => row.product_name },
    { title: t('evaluations.fields.rating'), type: 'number', of: (row) => row.rating },
    { title: t('evaluations.fields.comment'), type: 'text', width: 48, of: (row) => row.comment },
    { title: t('evaluations.fields.reply'), type: 'text', width: 48, of: (row) => row.reply },
  ],
})

export const CALL_LISTS = [reminders, failedDeliveries, log, lines, inspections, evaluations]
