import { ShoppingCart } from '@blueprintjs/icons'
import type { ReactElement } from 'react'
import { useTranslator } from '../../app/translator'
import { DataTable } from '../../ui/DataTable'
import { EmptyState } from '../../ui/EmptyState'
import { DocumentNumber, StatusBadge } from '../../ui/labels'
import { Page } from '../../ui/Page'
import { useRowWindow } from '../../ui/use-row-window'

export default function OrderListPage(): ReactElement {
  const { t, amount } = useTranslator()
  const source = useRowWindow('orders.page', { filter: {} })
  return (
    <Page title={t('common.nav.orders')}>
      <DataTable
        label={t('common.nav.orders')}
        source={source}
        empty={<EmptyState icon={<ShoppingCart />} title={t('common.noResults')} />}
        columns={[
          {
            id: 'number',
            title: t('orders.fields.display_id'),
            width: 120,
            render: (row) => <DocumentNumber number={row.display_id} />,
          },
          {
            id: 'status',
            title: t('orders.fields.status'),
            width: 150,
            render: (row) => <StatusBadge status={row.status} />,
          },
          {
            id: 'cod',
            title: t('orders.fields.cod'),
            width: 120,
            isFigure: true,
            render: (row) => amount(row.cod),
          },
        ]}
      />
    </Page>
  )
}
