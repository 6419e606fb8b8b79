import type { Verdict } from '@core/imports/documents'
import type { ImportReport, Totals } from '@main/spreadsheets/import/report'
import { newProductsText } from '@shared/import-wording'
import type { SheetKind } from '@shared/sheet-fields'
import type { ReactElement } from 'react'
import { useTranslator } from '../../app/translator'
import { Badge, StatusBadge, type Tone } from '../../ui/labels'
import { Section } from '../../ui/Page'

const TONES: Record<Verdict, Tone> = {
  created: 'good',
  updated: 'accent',
  unchanged: 'plain',
  rejected: 'bad',
}

const NAME_TITLES = {
  orders: 'orders.fields.bill_full_name',
  products: 'common.product',
  purchases: 'purchasing.supplier',
} as const

export function Counts({ report }: { report: ImportReport }): ReactElement {
  const { t, quantity } = useTranslator()
  const counts: Record<Verdict, number> = { ...report, rejected: report.rejected_count }
  return (
    <dl className="import-counts">
      {(Object.keys(TONES) as Verdict[]).map((verdict) => (
        <div key={verdict} className={`tone-${counts[verdict] > 0 ? TONES[verdict] : 'plain'}`}>
          <dt>{t(`imports.verdicts.${verdict}`)}</dt>
          <dd className="digits">{quantity(counts[verdict])}</dd>
        </div>
      ))}
    </dl>
  )
}

export function NewProductsNotice(props: { report: ImportReport; isPreview: boolean }): ReactElement | null {
  const text = newProductsText(props.report.new_products, props.isPreview, useTranslator())
  return text ? <div className="notice tone-warn import-new-products">{text}</div> : null
}

function Figures({ of }: { of: Omit<Totals, 'documents'> }): ReactElement {
  const { quantity, amount } = useTranslator()
  return (
    <>
      <td className="figure">{quantity(of.lines)}</td>
      <td className="figure">{quantity(of.quantity)}</td>
      <td className="figure">{amount(of.amount)}</td>
    </>
  )
}

/** The first documents as they were read, over the totals of all, to hold against the file. */
export function FirstDocuments({
  kind,
  report,
}: {
  kind: SheetKind
  report: ImportReport
}): ReactElement | null {
  const { t, dateTime } = useTranslator()
  if (report.first.length === 0) return null
  const isOrders = kind === 'orders'
  const totals = [
    { name: kind, ...report.totals },
    { name: 'returns' as const, ...report.return_totals },
  ].filter(({ documents }) => documents > 0)
  return (
    <Section title={t('imports.screen.first')}>
      <table className="lines import-documents">
        <thead>
          <tr>
            <th>{t('imports.screen.code')}</th>
            <th>{t(NAME_TITLES[kind])}</th>
            {isOrders && <th>{t('orders.fields.status')}</th>}
            <th className="figure">{t(`imports.screen.lines.${kind}`)}</th>
            <th className="figure">{t(kind === 'products' ? 'common.onHand' : 'common.quantity')}</th>
            <th className="figure">{t(`imports.screen.amount.${kind}`)}</th>
            <th />
          </tr>
        </thead>
        <tbody>
          {report.first
            .map((glance, index) => ({ ...glance, key: index }))
            .map((glance) => (
              <tr key={glance.key}>
                <td className="digits">
                  {glance.code}
                  {glance.inserted_at !== undefined && (
                    <div className="muted">{dateTime(glance.inserted_at)}</div>
                  )}
                </td>
                <td className="import-name ellipsis">{glance.name}</td>
                {glance.status !== undefined && (
                  <td>
                    {glance.is_return ? (
                      <Badge tone="warn">{t('imports.screen.return')}</Badge>
                    ) : (
                      <StatusBadge status={glance.status} />
                    )}
                  </td>
                )}
                <Figures of={glance} />
                <td className="figure">
                  <Badge tone={TONES[glance.verdict]}>{t(`imports.verdicts.${glance.verdict}`)}</Badge>
                </td>
              </tr>
            ))}
        </tbody>
        <tfoot>
          {totals.map((total) => (
            <tr key={total.name}>
              <td colSpan={isOrders ? 3 : 2}>
                {t(`imports.screen.total.${total.name}`, { count: total.documents })}
              </td>
              <Figures of={total} />
              <td />
            </tr>
          ))}
        </tfoot>
      </table>
    </Section>
  )
}
