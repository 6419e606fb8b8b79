import { noteOf, stateKey } from '@shared/fulfilment'
import { Can } from '@shared/permissions'
import { listExport } from './list-export'

export const fulfilmentList = listExport({
  query: 'fulfilment.page',
  kind: 'fulfilment',
  title: 'partners.title',
  needs: Can.ExportOrders,
  columns: ({ translator: { t } }) => [
    { title: t('partners.columns.order'), type: 'code', of: (row) => row.display_id },
    { title: t('partners.columns.at'), type: 'dateTime', of: (row) => row.at },
    { title: t('orders.fields.bill_full_name'), type: 'text', width: 26, of: (row) => row.bill_full_name },
    { title: t('partners.columns.account'), type: 'text', of: (row) => row.account_name },
    { title: t('partners.columns.service'), type: 'text', of: (row) => row.service_type },
    { title: t('partners.columns.state'), type: 'text', of: (row) => t(stateKey(row)) },
    { title: t('partners.columns.reference'), type: 'code', of: (row) => row.reference },
    { title: t('partners.columns.tracking'), type: 'code', of: (row) => row.tracking },
    { title: t('partners.columns.expectedFee'), type: 'money', of: (row) => row.expected_fee },
    { title: t('partners.columns.fee'), type: 'money', of: (row) => row.fee },
    { title: t('partners.columns.note'), type: 'text', width: 48, of: (row) => noteOf(row, t) },
  ],
})
