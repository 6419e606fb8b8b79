import type { CustomerRow } from '@core/customers/listing'
import { MISSING_VALUE } from '@shared/display'
import type { Translator } from '@shared/translator'
import type { DataColumn } from '../../../ui/DataTable'
import { Badge, Phone } from '../../../ui/labels'
import { Avatar } from '../Avatar'
import { CustomerName, Operator, SuccessRate } from '../badges'

export function customerColumns(
  { t, amount, quantity, dateTime }: Translator,
  last: 'address' | 'reason' | 'none',
): DataColumn<CustomerRow>[] {
  const lastColumn: DataColumn<CustomerRow> = {
    id: last,
    title: t(last === 'reason' ? 'customers.block.reason' : 'customers.fields.address'),
    width: 150,
    grows: true,
    render: (row) => (last === 'reason' ? row.block_reason : row.full_address || MISSING_VALUE),
  }
  return [
    {
      id: 'name',
      title: t('customers.fields.name'),
      width: 210,
      grows: true,
      render: (row) => (
        <span className="row">
          <Avatar name={row.name} imageId={row.avatar_id} size={22} />
          <CustomerName name={row.name} />
          {row.blocked_at !== null && <Badge tone="bad">{t('customers.block.badge')}</Badge>}
        </span>
      ),
    },
    {
      id: 'phone',
      title: t('customers.fields.phone'),
      width: 190,
      render: (row) => (
        <span className="row">
          <Phone number={row.phone ?? ''} />
          <Operator phone={row.phone ?? ''} />
        </span>
      ),
    },
    {
      id: 'orders',
      title: t('customers.measures.order_count'),
      width: 72,
      isFigure: true,
      render: (row) => quantity(row.order_count),
    },
    {
      id: 'refused',
      title: t('customers.measures.returned_count'),
      width: 84,
      isFigure: true,
      render: (row) => quantity(row.returned_count),
    },
    {
      id: 'rate',
      title: t('customers.measures.success_rate'),
      width: 104,
      isFigure: true,
      render: (row) => <SuccessRate rate={row.success_rate} />,
    },
    {
      id: 'amount',
      title: t('customers.measures.amount'),
      width: 110,
      isFigure: true,
      render: (row) => amount(row.amount),
    },
    {
      id: 'last',
      title: t('customers.fields.last_order_at'),
      width: 136,
      render: (row) => (
        <span className="digits muted">
          {row.last_order_at === null ? MISSING_VALUE : dateTime(row.last_order_at)}
        </span>
      ),
    },
    ...(last === 'none' ? [] : [lastColumn]),
  ]
}
