import { amountDue, amountOwed, type Charges, codOf } from '@shared/order-totals'
import type { ReactElement } from 'react'
import { useTranslator } from '../../app/translator'

interface TotalsProps {
  charges: Charges
  /** A void order owes nothing, so what was paid is due back. */
  isVoid?: boolean
}

/** From the goods down to what is collected on delivery. Parts that are zero are left out. */
export function Totals({ charges, isVoid }: TotalsProps): ReactElement {
  const { t, money } = useTranslator()
  const refund = isVoid ? charges.prepaid : -amountOwed(charges)
  const rows = [
    { label: t('orders.fields.total_price'), amount: charges.total_price, isAlwaysShown: true },
    { label: t('orders.fields.discount'), amount: -charges.discount },
    { label: t('orders.fields.shipping_fee'), amount: charges.shipping_fee },
    { label: t('orders.fields.surcharge'), amount: charges.surcharge },
    { label: t('orders.fields.tax'), amount: charges.tax },
    { label: t('orders.detail.due'), amount: amountDue(charges), isAlwaysShown: true, className: 'is-sum' },
    { label: t('orders.fields.prepaid'), amount: -charges.prepaid },
    { label: t('orders.fields.cod'), amount: codOf(charges), isAlwaysShown: true, className: 'is-result' },
    { label: t('orders.detail.refundDue'), amount: Math.max(0, refund), className: 'is-result text-bad' },
  ]
  return (
    <dl className="totals">
      {rows
        .filter((row) => row.isAlwaysShown || row.amount !== 0)
        .map(({ label, amount, className }) => (
          <div key={label} className={className}>
            <dt>{label}</dt>
            <dd className="figure">{money(amount)}</dd>
          </div>
        ))}
    </dl>
  )
}
