import type { OrderRow } from '@core/order-list/list'
import { MISSING_VALUE } from '@shared/display'
import { amountDue } from '@shared/order-totals'
import type { Translator } from '@shared/translator'
import type { DataColumn } from '../../../ui/DataTable'
import { Badge, DocumentNumber, Phone, StatusBadge } from '../../../ui/labels'

function describeItems(row: OrderRow, { t }: Translator): string {
  const pieces = row.first_items.map(({ name, variation_name, quantity }) =>
    t('orders.list.piece', { quantity, name: `${name} ${variation_name}`.trim() }),
  )
  const unnamed = row.line_count - pieces.length
  return [...pieces, ...(unnamed > 0 ? [t('orders.list.moreLines', { count: unnamed })] : [])].join(', ')
}

export function orderColumns(translator: Translator): DataColumn<OrderRow>[] {
  const { t, amount, dateTime, source } = translator
  const missing = <span className="muted">{MISSING_VALUE}</span>
  return [
    {
      id: 'display_id',
      title: t('orders.fields.display_id'),
      width: 106,
      render: (row) => <DocumentNumber number={row.display_id} />,
    },
    {
      id: 'status',
      title: t('orders.fields.status'),
      width: 142,
      render: (row) => <StatusBadge status={row.status} />,
    },
    {
      id: 'customer',
      title: t('orders.fields.bill_full_name'),
      width: 140,
      grows: true,
      render: (row) => row.bill_full_name || <span className="muted">{t('common.noName')}</span>,
    },
    {
      id: 'phone',
      title: t('orders.fields.bill_phone_number'),
      width: 106,
      render: (row) => <Phone number={row.bill_phone_number} />,
    },
    {
      id: 'items',
      title: t('orders.list.products'),
      width: 210,
      grows: true,
      render: (row) => (
        <span title={describeItems(row, translator)}>
          {row.still_short && <Badge tone="warn">{t('orders.flags.short')}</Badge>}
          {row.needs_unpacking === 1 && <Badge tone="bad">{t('orders.flags.unpack')}</Badge>}{' '}
          {describeItems(row, translator)}
        </span>
      ),
    },
    {
      id: 'total',
      title: t('orders.list.total'),
      width: 92,
      isFigure: true,
      render: (row) => amount(amountDue(row)),
    },
    {
      id: 'cod',
      title: t('orders.fields.cod'),
      width: 104,
      isFigure: true,
      render: (row) => amount(row.cod),
    },
    {
      id: 'source',
      title: t('orders.fields.source'),
      width: 96,
      render: (row) => (row.source === null ? missing : source(row.source)),
    },
    {
      id: 'inserted_at',
      title: t('orders.fields.inserted_at'),
      width: 132,
      render: (row) => <span className="digits">{dateTime(row.inserted_at)}</span>,
    },
    {
      id: 'custom_id',
      title: t('orders.fields.custom_id'),
      width: 160,
      render: (row) => row.custom_id ?? missing,
    },
    {
      id: 'tracking',
      title: t('orders.fields.tracking'),
      width: 160,
      render: (row) => row.tracking ?? missing,
    },
  ]
}
