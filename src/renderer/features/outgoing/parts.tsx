import type { GoodsView } from '@core/goods/views'
import type { Totals } from '@core/outgoing/tally'
import type { ReactElement, ReactNode } from 'react'
import { useRead } from '../../app/api'
import { useTranslator } from '../../app/translator'

/** How much of a document is still away or gone for good, and what that cost. Absent when nothing is. */
export function BalanceCard(props: {
  goods: GoodsView
  title: string
  children?: ReactNode
}): ReactElement | null {
  const { t, quantity } = useTranslator()
  const { data: balance } = useRead('outgoing.balance', { id: props.goods.id })
  if (!balance || balance.quantity === 0) return null
  return (
    <section className="card goods-balance" aria-label={props.title}>
      <b className="goods-sums">
        <span>{props.title}</span>
        <span>{quantity(balance.quantity)}</span>
      </b>
      {balance.value !== null && (
        <span className="muted">{t('outgoing.costs', { value: balance.value })}</span>
      )}
      {props.children}
    </section>
  )
}

export function ListTotals({ totals }: { totals: Totals | undefined }): ReactElement | null {
  const { t } = useTranslator()
  if (!totals) return null
  const { quantity: pieces, value } = totals
  const parts = [t('outgoing.sums', { pieces }), value !== null && t('outgoing.costs', { value })]
  return <b className="goods-totals">{parts.filter(Boolean).join(' · ')}</b>
}
