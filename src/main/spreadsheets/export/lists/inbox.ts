import { Can } from '@shared/permissions'
import { listExport } from './list-export'

export const inboxList = listExport({
  query: 'inbox.page',
  kind: 'conversations',
  title: 'inbox.title',
  needs: Can.ExportOrders,
  columns: ({ translator: { t, source } }) => [
    { title: t('inbox.columns.at'), type: 'dateTime', of: (row) => row.last_at },
    { title: t('orders.fields.source'), type: 'text', of: (row) => source(row.source) },
    { title: t('inbox.columns.page'), type: 'code', of: (row) => row.page_id },
    {
      title: t('inbox.columns.kind'),
      type: 'text',
      of: (row) => t(row.is_comments ? 'inbox.kinds.comments' : 'inbox.kinds.messages'),
    },
    { title: t('orders.fields.bill_full_name'), type: 'text', width: 26, of: (row) => row.name },
    { title: t('orders.fields.bill_phone_number'), type: 'code', of: (row) => row.phone },
    { title: t('inbox.columns.last'), type: 'text', width: 60, of: (row) => row.snippet },
  ],
})
