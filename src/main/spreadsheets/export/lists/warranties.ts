import { Can } from '@shared/permissions'
import { listExport } from './list-export'

export const warrantyList = listExport({
  query: 'warranties.page',
  kind: 'warranties',
  title: 'warranties.title',
  needs: Can.ExportOrders,
  columns: ({ translator: { t } }) => [
    { title: t('warranties.number'), type: 'code', of: (row) => row.display_id },
    { title: t('warranties.takenIn'), type: 'dateTime', of: (row) => row.inserted_at },
    { title: t('warranties.status'), type: 'text', of: (row) => t(`warranties.statuses.${row.status}`) },
    { title: t('warranties.order'), type: 'code', of: (row) => row.order_number },
    { title: t('warranties.buyer'), type: 'text', of: (row) => row.bill_full_name },
    { title: t('orders.fields.bill_phone_number'), type: 'code', of: (row) => row.bill_phone_number },
    { title: t('common.product'), type: 'text', width: 40, of: (row) => row.name },
    { title: t('common.quantity'), type: 'number', of: (row) => row.quantity },
    { title: t('warranties.serial'), type: 'code', of: (row) => row.serial_number },
    { title: t('warranties.problem'), type: 'text', width: 48, of: (row) => row.problem },
    { title: t('warranties.promised'), type: 'day', of: (row) => row.promised_on },
  ],
})
