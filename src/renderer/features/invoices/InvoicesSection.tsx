import './invoices.css'
import { Button } from '@blueprintjs/core'
import { InvoiceCan, InvoiceStatus, invoiceLabel, isVoid } from '@shared/invoices'
import { Can } from '@shared/permissions'
import type { ReactElement } from 'react'
import { Link, useNavigate } from 'react-router'
import { useRead } from '../../app/api'
import { formatDay } from '../../app/days'
import { useMay } from '../../app/session'
import { useTranslator } from '../../app/translator'
import { Badge } from '../../ui/labels'
import { Section } from '../../ui/Page'
import { showFailure } from '../../ui/toasts'
import { useAction } from '../../ui/use-action'
import { InvoiceBadge, invoiceLink } from './labels'
import { requireDone } from './Outcomes'

interface InvoicesSectionProps {
  orderId: string
  /** The invoice in whose own panel it stands. */
  openId?: string
}

function OrderInvoices({ orderId, openId }: InvoicesSectionProps): ReactElement | null {
  const { t, amount } = useTranslator()
  const navigate = useNavigate()
  const mayCreate = useMay(Can.CreateInvoices)
  const creating = useAction('invoices.create')
  const { data } = useRead('invoices.ofOrder', { order_id: orderId })
  if (!data || (!data.lacks && data.invoices.every(({ id }) => id === openId))) return null
  const { invoices, lacks } = data

  async function draft(): Promise<void> {
    const outcomes = await creating.run({ order_ids: [orderId] })
    if (outcomes) navigate(invoiceLink(requireDone(outcomes), InvoiceStatus.NotIssued))
  }

  const action = lacks && mayCreate && (
    <Button
      size="small"
      variant="minimal"
      intent="primary"
      text={t(`invoices.actions.${lacks.kind === 'original' ? 'draftOriginal' : 'draftAdjustment'}`)}
      onClick={() => draft().catch(showFailure)}
    />
  )
  return (
    <Section title={t(openId ? 'invoices.related' : 'invoices.title')} action={action}>
      <div className="invoice-rows">
        {invoices.map((invoice) => (
          <div key={invoice.id} className="row">
            {invoice.id === openId ? (
              <b className="digits">{invoiceLabel(invoice)}</b>
            ) : (
              <Link className="digits" to={invoiceLink(invoice.id, invoice.status)}>
                {invoiceLabel(invoice)}
              </Link>
            )}
            <InvoiceBadge of={invoice} />
            <span className="muted digits grow">{formatDay(invoice.business_date)}</span>
            <span className={`figure ${isVoid(invoice) ? 'invoice-void' : ''}`}>
              {amount(invoice.revenue + invoice.vat)}
            </span>
          </div>
        ))}
        {lacks && (
          <div className="row">
            <Badge tone="warn">{t(`invoices.lacks.${lacks.kind}`)}</Badge>
            <span className="grow" />
            <span className="figure">{amount(lacks.total)}</span>
          </div>
        )}
      </div>
    </Section>
  )
}

/** An order's invoices, and what it still lacks. */
export function InvoicesSection(props: InvoicesSectionProps): ReactElement | false {
  return useMay(InvoiceCan.View) && <OrderInvoices {...props} />
}
