import { sum } from '@shared/arithmetic'
import { type ForeignCurrency, toForeignAmount } from '@shared/currencies'
import { defaultMoneyFormat, formatMoney, type MoneyFormat } from '@shared/money'
import {
  amountDue,
  amountOwed,
  type Charges,
  codOf,
  type LineAmounts,
  withoutTax,
} from '@shared/order-totals'
import type { ReactElement } from 'react'
import { useSession } from '../../app/session'
import { useTranslator } from '../../app/translator'

interface TotalsProps {
  charges: Charges
  /** A void order owes nothing, so what was paid is due back. */
  isVoid?: boolean
  /** The currency that the buyer was quoted in. */
  quote?: ForeignCurrency
  /** Lines whose prices already hold their tax. */
  taxInclusiveLines?: readonly (LineAmounts & { tax_rate?: number })[]
}

export function quoteOf(order: {
  order_currency: string | null
  currency_rate_micro: number | null
}): ForeignCurrency | undefined {
  const { order_currency: currency, currency_rate_micro: rate_micro } = order
  return currency && rate_micro ? { currency, rate_micro } : undefined
}

export function quotedText(amount: number, quote: ForeignCurrency, shop: MoneyFormat): string {
  return formatMoney(toForeignAmount(amount, quote, shop), defaultMoneyFormat(quote.currency))
}

/** Line by line, as the books and invoices round it. */
function includedTax(lines: NonNullable<TotalsProps['taxInclusiveLines']>): number {
  return sum(
    lines,
    ({ total, discount, tax_rate = 0 }) => total - discount - withoutTax(total - discount, tax_rate),
  )
}

/** From the goods down to what is collected on delivery. Parts that are zero are left out. */
export function Totals({ charges, isVoid, quote, taxInclusiveLines = [] }: TotalsProps): ReactElement {
  const { t, money } = useTranslator()
  const { shop } = useSession()
  const refund = isVoid ? charges.prepaid : -amountOwed(charges)
  const isMain = true
  const rows = [
    { label: t('orders.fields.total_price'), amount: charges.total_price, isMain },
    { label: t('orders.fields.discount'), amount: -charges.discount },
    { label: t('orders.fields.shipping_fee'), amount: charges.shipping_fee },
    { label: t('orders.fields.surcharge'), amount: charges.surcharge },
    { label: t('orders.fields.tax'), amount: charges.tax },
    { label: t('orders.detail.due'), amount: amountDue(charges), isMain, className: 'is-sum' },
    { label: t('orders.detail.includedTax'), amount: includedTax(taxInclusiveLines), className: 'muted' },
    { label: t('orders.fields.prepaid_by_point'), amount: -charges.prepaid_by_point },
    { label: t('orders.fields.exchange_payment'), amount: -charges.exchange_payment },
    {
      label: t(charges.prepaid < 0 ? 'orders.detail.kinds.refund' : 'orders.fields.prepaid'),
      amount: -charges.prepaid,
    },
    { label: t('orders.fields.cod'), amount: isVoid ? 0 : codOf(charges), isMain, className: 'is-result' },
    { label: t('orders.detail.refundDue'), amount: Math.max(0, refund), className: 'is-result text-bad' },
  ]
  return (
    <dl className="totals">
      {rows
        .filter((row) => row.isMain || row.amount !== 0)
        .map((row) => (
          <div key={row.label} className={row.className}>
            <dt>{row.label}</dt>
            <dd className="figure">
              {quote && row.isMain && <span className="quoted">{quotedText(row.amount, quote, shop)}</span>}
              {money(row.amount)}
            </dd>
          </div>
        ))}
    </dl>
  )
}
