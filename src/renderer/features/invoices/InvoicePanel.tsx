import { amountInWords } from '@shared/amount-in-words'
import { invoiceLabel } from '@shared/invoices'
import { Can } from '@shared/permissions'
import { Fragment, type ReactElement, type ReactNode } from 'react'
import { Link } from 'react-router'
import { useRead } from '../../app/api'
import { formatDay } from '../../app/days'
import { useMay, useSession } from '../../app/session'
import { useTranslator } from '../../app/translator'
import { DocumentNumber } from '../../ui/labels'
import { Section } from '../../ui/Page'
import { SidePanel } from '../../ui/SidePanel'
import { orderLink } from '../orders/detail/links'
import { MemberName } from '../staff/members'
import type { Details } from './dialogs'
import { InvoiceActions } from './InvoiceActions'
import { InvoicesSection } from './InvoicesSection'
import { InvoiceBadge } from './labels'
import { ProviderNotice } from './provider'

function Facts({ invoice }: { invoice: Details }): ReactElement {
  const { t } = useTranslator()
  const { provider, signature_type, buyer_company, buyer_name } = invoice
  const order = <DocumentNumber number={invoice.order_number} />
  const signature = signature_type !== null && t(`invoices.signatures.${signature_type}`)
  const facts = {
    business_date: formatDay(invoice.business_date),
    order: useMay(Can.ManageOrders) ? <Link to={orderLink(invoice.order_id)}>{order}</Link> : order,
    buyer_name: buyer_name || (!buyer_company && t('documents.walkIn')),
    buyer_company,
    buyer_tax_code: invoice.buyer_tax_code,
    buyer_address: invoice.buyer_address,
    buyer_email: invoice.buyer_email,
    provider: [t(`invoices.providers.${provider}`), signature].filter(Boolean).join(' · '),
    lookup_code: invoice.lookup_code,
  }
  const named = (Object.keys(facts) as (keyof typeof facts)[]).map((name): [string, ReactNode] => [
    t(`invoices.fields.${name}`),
    facts[name],
  ])
  return (
    <dl className="money-facts">
      {[
        ...named,
        [t('einvoices.taxOfficeCode'), invoice.sending?.tax_office_code] as const,
        [t('common.note'), invoice.note] as const,
      ]
        .filter(([, value]) => value)
        .map(([label, value]) => (
          <Fragment key={label}>
            <dt className="muted">{label}</dt>
            <dd>{value}</dd>
          </Fragment>
        ))}
    </dl>
  )
}

function Amounts({ invoice }: { invoice: Details }): ReactElement {
  const { t, amount, money, quantity, language } = useTranslator()
  const { shop } = useSession()
  const lines = invoice.lines.map((line, place) => ({ ...line, place }))
  const taxes = invoice.rates.filter(({ rate, vat }) => rate || vat)
  return (
    <div>
      {lines.length > 0 && (
        <table className="lines">
          <thead>
            <tr>
              <th>{t('documents.product')}</th>
              <th className="figure">{t('documents.quantity')}</th>
              <th className="figure">{t('documents.price')}</th>
              <th className="figure">{t('documents.lineTotal')}</th>
              {invoice.has_tax && <th className="figure">{t('documents.sale.rate')}</th>}
            </tr>
          </thead>
          <tbody>
            {lines.map((line) => (
              <tr key={line.place}>
                <td>
                  {line.name}
                  {line.discount !== 0 && (
                    <div className="muted">{t('documents.lineDiscount', { amount: line.discount })}</div>
                  )}
                </td>
                <td className="figure">{line.quantity !== null && quantity(line.quantity)}</td>
                <td className="figure">{line.price !== null && amount(line.price)}</td>
                <td className="figure">{amount(line.net)}</td>
                {invoice.has_tax && (
                  <td className="figure">
                    {line.rate !== null && t('selling.tax.percent', { rate: line.rate })}
                  </td>
                )}
              </tr>
            ))}
          </tbody>
        </table>
      )}
      <div className="invoice-totals">
        {taxes.map(({ rate, net, vat }) => (
          <div key={rate} className="row">
            <span className="muted grow">{t('documents.sale.vatOn', { rate: rate ?? 0, amount: net })}</span>
            <span className="figure">{amount(vat)}</span>
          </div>
        ))}
        <div className="row">
          <b className="grow">{t('documents.total')}</b>
          <b className="figure">{money(invoice.total)}</b>
        </div>
      </div>
      <div className="muted invoice-words">{amountInWords(invoice.total, shop, language)}</div>
    </div>
  )
}

export function InvoicePanel({ id, onClose }: { id: string; onClose(): void }): ReactElement | null {
  const { t, dateTime } = useTranslator()
  const { data: invoice } = useRead('invoices.get', { id }, { keepPrevious: true })
  if (!invoice) return null
  const heading = (
    <>
      <h2>
        {t('invoices.one')} <span className="digits">{invoiceLabel(invoice)}</span>
      </h2>
      <InvoiceBadge of={invoice} />
    </>
  )
  const history = invoice.history.map((event, place) => ({ ...event, place })).toReversed()
  return (
    <SidePanel
      label={t('invoices.one')}
      heading={heading}
      footer={<InvoiceActions key={invoice.id} invoice={invoice} onGone={onClose} />}
      onClose={onClose}
    >
      <ProviderNotice invoice={invoice} />
      {invoice.relation && <div className="notice tone-plain">{invoice.relation}</div>}
      <Facts invoice={invoice} />
      <Amounts invoice={invoice} />
      <InvoicesSection orderId={invoice.order_id} openId={invoice.id} />
      <Section title={t('invoices.history.title')}>
        <div className="invoice-rows">
          {history.map(({ place, action, note, user_id, at }) => (
            <div key={place} className="row">
              <span className="grow">
                {[t(`invoices.history.${action}`), note].filter(Boolean).join(': ')}
              </span>
              <MemberName id={user_id} />
              <span className="muted figure">{dateTime(at)}</span>
            </div>
          ))}
        </div>
      </Section>
    </SidePanel>
  )
}
