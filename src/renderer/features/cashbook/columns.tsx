import type { CashRow } from '@core/cashbook/rows'
import { TransactionStatus } from '@shared/cashbook'
import { formatDay } from '../../app/days'
import { useTranslator } from '../../app/translator'
import type { DataColumn } from '../../ui/DataTable'
import { Badge, DocumentNumber } from '../../ui/labels'

export function useCashColumns(showsBalance: boolean): DataColumn<CashRow>[] {
  const { t, amount } = useTranslator()
  const figure = { width: 108, isFigure: true }
  const columns: DataColumn<CashRow>[] = [
    {
      id: 'day',
      title: t('cashbook.day'),
      width: 92,
      render: (row) => <span className="digits">{formatDay(row.business_date)}</span>,
    },
    {
      id: 'number',
      title: t('cashbook.number'),
      width: 108,
      render: (row) => row.number && <DocumentNumber number={row.number} />,
    },
    { id: 'topic', title: t('cashbook.category'), width: 150, render: (row) => row.topic_name },
    { id: 'party', title: t('cashbook.party'), width: 130, grows: true, render: (row) => row.party_name },
    {
      id: 'note',
      title: t('cashbook.note'),
      width: 150,
      grows: true,
      render: (row) => (
        <>
          {(row.status === TransactionStatus.Canceled || row.status === TransactionStatus.Removed) && (
            <Badge tone="bad">{t(`cashbook.statuses.${row.status}`)}</Badge>
          )}{' '}
          {row.note}
        </>
      ),
    },
    { id: 'account', title: t('cashbook.account'), width: 120, render: (row) => row.account_name },
    {
      id: 'in',
      title: t('cashbook.directions.in'),
      ...figure,
      render: (row) => row.amount > 0 && amount(row.amount),
    },
    {
      id: 'out',
      title: t('cashbook.directions.out'),
      ...figure,
      render: (row) => row.amount < 0 && amount(-row.amount),
    },
    {
      id: 'balance',
      title: t('cashbook.balance'),
      ...figure,
      width: 124,
      render: (row) => row.balance !== null && amount(row.balance),
    },
  ]
  return showsBalance ? columns : columns.slice(0, -1)
}
