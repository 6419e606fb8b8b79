import { invoiceLabel, isVoid } from '@shared/invoices'
import type { Translator } from '@shared/translator'
import type { ResultOf } from '../../app/api'
import { formatDay } from '../../app/days'
import type { DataColumn } from '../../ui/DataTable'
import { DocumentNumber } from '../../ui/labels'
import { InvoiceBadge } from './labels'
import { sendingBadge } from './provider'

export type InvoiceRow = ResultOf<'invoices.page'>['rows'][number]

export function invoiceColumns({ t, amount }: Translator): DataColumn<InvoiceRow>[] {
  const money = (title: string, width: number, of: (row: InvoiceRow) => number): DataColumn<InvoiceRow> => ({
    id: title,
    title,
    width,
    isFigure: true,
    render: (row) => <span className={isVoid(row) ? 'invoice-void' : undefined}>{amount(of(row))}</span>,
  })
  return [
    {
      id: 'day',
      title: t('invoices.fields.business_date'),
      width: 92,
      render: (row) => <span className="digits">{formatDay(row.business_date)}</span>,
    },
    {
      id: 'number',
      title: t('invoices.one'),
      width: 168,
      render: (row) => <span className="digits">{invoiceLabel(row)}</span>,
    },
    {
      id: 'status',
      title: t('invoices.fields.status'),
      width: 184,
      render: (row) => sendingBadge(row.sending_state, t) ?? <InvoiceBadge of={row} />,
    },
    {
      id: 'order',
      title: t('invoices.fields.order'),
      width: 108,
      render: (row) => <DocumentNumber number={row.order_number} />,
    },
    {
      id: 'buyer',
      title: t('invoices.fields.buyer_name'),
      width: 150,
      grows: true,
      render: (row) =>
        row.buyer_company || row.buyer_name || <span className="muted">{t('documents.walkIn')}</span>,
    },
    {
      id: 'tax_code',
      title: t('invoices.fields.buyer_tax_code'),
      width: 128,
      render: (row) => <span className="digits">{row.buyer_tax_code}</span>,
    },
    money(t('books.fields.vat'), 104, (row) => row.vat),
    money(t('books.fields.total'), 124, (row) => row.revenue + row.vat),
  ]
}
