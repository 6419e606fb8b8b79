import type { VariationView } from '@core/catalog/views'
import type { GoodsView } from '@core/goods/views'
import type { Totals } from '@core/outgoing/tally'
import type { Translate } from '@shared/translator'
import type { ReactElement, ReactNode } from 'react'
import { useRead } from '../../app/api'
import { useTranslator } from '../../app/translator'
import type { DataColumn } from '../../ui/DataTable'
import { VariationLabel } from '../../ui/labels'
import { PicturedName } from '../products/cells'

export function variationColumns(t: Translate): DataColumn<{ variation: VariationView }>[] {
  return [
    {
      id: 'product',
      title: t('common.product'),
      width: 190,
      grows: true,
      render: ({ variation }) => <PicturedName imageId={variation.image_id} name={variation.product_name} />,
    },
    {
      id: 'variation',
      title: t('products.variation'),
      width: 110,
      render: (row) => <VariationLabel name={row.variation.name} />,
    },
    { id: 'code', title: t('common.sku'), width: 120, grows: true, render: (row) => row.variation.code },
  ]
}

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
