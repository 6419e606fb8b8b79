import type { ReturnRow } from '@core/returns/views'
import type { Translator } from '@shared/translator'
import type { DataColumn } from '../../ui/DataTable'
import { DocumentNumber } from '../../ui/labels'
import { OrderStatusBadge } from './OrderStatusBadge'
import { ReasonName } from './reasons'

export function returnColumns({ t, dateTime, amount, quantity }: Translator): DataColumn<ReturnRow>[] {
  return [
    {
      id: 'number',
      title: t('returns.number'),
      width: 116,
      render: (row) => <DocumentNumber number={row.display_id} />,
    },
    {
      id: 'status',
      title: t('returns.status'),
      width: 166,
      render: (row) => <OrderStatusBadge status={row.status} display={row.display} />,
    },
    {
      id: 'buyer',
      title: t('returns.buyer'),
      width: 130,
      grows: true,
      render: (row) => row.bill_full_name || row.bill_phone_number,
    },
    {
      id: 'goods',
      title: t('common.product'),
      width: 130,
      grows: true,
      render: (row) => row.names.join(', '),
    },
    {
      id: 'reason',
      title: t('returns.reason'),
      width: 120,
      grows: true,
      render: (row) => <ReasonName id={row.reason_id} />,
    },
    {
      id: 'expected',
      title: t('returns.expected'),
      width: 76,
      isFigure: true,
      render: (row) => row.expected > 0 && <b>{quantity(row.expected)}</b>,
    },
    {
      id: 'received',
      title: t('returns.received'),
      width: 76,
      isFigure: true,
      render: (row) => row.received > 0 && quantity(row.received),
    },
    {
      id: 'value',
      title: t('returns.valueShort'),
      width: 96,
      isFigure: true,
      render: (row) => amount(row.value),
    },
    {
      id: 'refund',
      title: t('returns.refundDueShort'),
      width: 96,
      isFigure: true,
      render: (row) => row.refund_due > 0 && <b className="text-bad">{amount(row.refund_due)}</b>,
    },
    {
      id: 'at',
      title: t('returns.time'),
      width: 136,
      render: (row) => <span className="muted digits">{dateTime(row.at)}</span>,
    },
  ]
}
