import { sumPromotions } from '@shared/promotions/granted'
import type { ReactElement, ReactNode } from 'react'
import type { ResultOf } from '../../../app/api'
import { useTranslator } from '../../../app/translator'
import { Badge, ProductImage, VariationLabel } from '../../../ui/labels'
import { Section } from '../../../ui/Page'
import { PartList } from '../../combos/PartList'
import { PricedBy } from '../../price-lists/PricedBy'
import { LinePromotions, PromotionList } from '../../promotions/PromotionList'

export type OrderDetail = ResultOf<'orders.detail'>

/** Labelled values; those that are empty are left out. */
export function Facts({ facts }: { facts: [label: string, value: ReactNode][] }): ReactElement {
  return (
    <dl className="facts">
      {facts
        .filter(([, value]) => value)
        .map(([label, value]) => (
          <div key={label}>
            <dt>{label}</dt>
            <dd>{value}</dd>
          </div>
        ))}
    </dl>
  )
}

export function OrderPromotions({ order }: Pick<OrderDetail, 'order'>): ReactElement | null {
  const { t } = useTranslator()
  const applied = sumPromotions(order.items.flatMap((item) => item.promotions))
  if (applied.length === 0) return null
  return (
    <Section title={t('promotions.title')}>
      <PromotionList applied={applied} />
    </Section>
  )
}

export function Items({ order, shortfalls }: Pick<OrderDetail, 'order' | 'shortfalls'>): ReactElement {
  const { t, amount, quantity } = useTranslator()
  return (
    <table className="lines">
      <thead>
        <tr>
          <th>{t('common.product')}</th>
          <th className="figure">{t('common.quantity')}</th>
          <th className="figure">{t('common.price')}</th>
          <th className="figure">{t('orders.detail.lineTotal')}</th>
        </tr>
      </thead>
      <tbody>
        {order.items.map((item) => {
          const shortfall = shortfalls[item.variation_id] ?? 0
          return (
            <tr key={item.id}>
              <td>
                <div className="row">
                  <ProductImage imageId={item.image_id} size={36} />
                  <div className="line-name">
                    {item.name} <VariationLabel name={item.variation_name} />
                    <div className="muted">
                      {item.code}{' '}
                      {item.tax_rate > 0 &&
                        `· ${t('orders.detail.taxRate', { percent: item.tax_rate / 100 })} `}
                      <PricedBy list={item.price_list} />{' '}
                      {item.is_upsale && <Badge tone="good">{t('orders.fields.is_upsale')}</Badge>}{' '}
                      <LinePromotions promotions={item.promotions} />{' '}
                      {shortfall > 0 && (
                        <Badge tone="warn">{t('orders.detail.shortBy', { quantity: shortfall })}</Badge>
                      )}
                      {item.returned_quantity > 0 && (
                        <Badge tone="bad">
                          {t('orders.detail.returnedPieces', { quantity: item.returned_quantity })}
                        </Badge>
                      )}
                    </div>
                    <PartList parts={item.parts} shortfalls={shortfalls} />
                  </div>
                </div>
              </td>
              <td className="figure">{quantity(item.quantity)}</td>
              <td className="figure">{amount(item.price)}</td>
              <td className="figure">
                {amount(item.total)}
                {item.line_discount > 0 && <div className="muted">{amount(-item.line_discount)}</div>}
              </td>
            </tr>
          )
        })}
      </tbody>
    </table>
  )
}
