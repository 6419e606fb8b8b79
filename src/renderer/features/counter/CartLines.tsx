import { Barcode } from '@blueprintjs/icons'
import { partsText } from '@shared/catalog/parts-text'
import { byId } from '@shared/collections'
import { discountOnGoods } from '@shared/promotions/granted'
import type { ReactElement } from 'react'
import { useRead } from '../../app/api'
import { useSession } from '../../app/session'
import { useTranslator } from '../../app/translator'
import { EmptyState } from '../../ui/EmptyState'
import { Badge, VariationLabel } from '../../ui/labels'
import { ExpiredBadge } from '../lots/ExpiredBadge'
import { NoProductsNotice } from '../orders/NoProductsNotice'
import { PricedBy } from '../price-lists/PricedBy'
import { LinePromotions } from '../promotions/PromotionList'
import { discountText, lineAmounts, promotionsOnLine } from './cart'
import { keepInSight } from './list-keys'
import { till, useTill } from './till'
import { useTillOptions } from './use-till-options'

export function CartLines({ onEdit }: { onEdit(): void }): ReactElement {
  const { t, amount, quantity } = useTranslator()
  const { shop } = useSession()
  const { cart, selected } = useTill()
  const { warehouse_id } = useTillOptions()
  const variation_ids = cart?.lines.map((line) => line.variation_id) ?? []
  const gifts = (cart?.promotions?.granted ?? []).flatMap((one) =>
    one.gifts.map((gift) => ({ ...gift, promotion: { ...one, discount: 0 } })),
  )
  const variations = byId(
    useRead(
      'catalog.variations',
      { variation_ids: [...variation_ids, ...gifts.map((gift) => gift.variation_id)] },
      { keepPrevious: true, quiet: true },
    ).data ?? [],
  )
  if (!cart?.lines.length)
    return (
      <EmptyState icon={<Barcode />} title={t('counter.empty')} hint={t('counter.emptyHint')}>
        <NoProductsNotice />
      </EmptyState>
    )
  return (
    <>
      <div className="till-lines">
        <table className="lines">
          <thead>
            <tr>
              <th>{t('common.product')}</th>
              <th className="figure">{t('common.quantity')}</th>
              <th className="figure">{t('common.price')}</th>
              <th className="figure">{t('counter.discount')}</th>
              <th className="figure">{t('counter.lineTotal')}</th>
            </tr>
          </thead>
          <tbody>
            {cart.lines.map((line, index) => (
              <tr
                key={line.variation_id}
                aria-current={index === selected}
                ref={index === selected ? keepInSight : undefined}
                onMouseDown={(event) => {
                  event.preventDefault()
                  till.select(() => index)
                }}
                onDoubleClick={onEdit}
              >
                <td>
                  {line.name} <VariationLabel name={line.variation_name} />{' '}
                  <small className="muted">{line.code}</small> <PricedBy list={line.price_list} />{' '}
                  <ExpiredBadge variationId={line.variation_id} warehouseId={warehouse_id} />
                  {line.is_upsale && <Badge tone="good">{t('orders.fields.is_upsale')}</Badge>}{' '}
                  <LinePromotions promotions={promotionsOnLine(cart, index)} />
                  {variations.get(line.variation_id)?.parts.map((part) => (
                    <div key={part.variation_id} className="muted">
                      <small>{partsText([part], quantity)}</small>{' '}
                      <ExpiredBadge variationId={part.variation_id} warehouseId={warehouse_id} />
                    </div>
                  ))}
                </td>
                <td className="figure">
                  <b>{quantity(line.quantity)}</b>
                </td>
                <td className="figure">{amount(line.price)}</td>
                <td className="figure">{discountText(line.discount, shop)}</td>
                <td className="figure">
                  <b>{amount(lineAmounts(line).net - discountOnGoods(promotionsOnLine(cart, index)))}</b>
                </td>
              </tr>
            ))}
            {gifts.map((gift) => (
              <tr key={`${gift.promotion.promotion_id} ${gift.variation_id}`}>
                <td>
                  {variations.get(gift.variation_id)?.product_name}{' '}
                  <VariationLabel name={variations.get(gift.variation_id)?.name ?? ''} />{' '}
                  <LinePromotions promotions={[gift.promotion]} />
                </td>
                <td className="figure">
                  <b>{quantity(gift.quantity)}</b>
                </td>
                <td className="figure">{amount(0)}</td>
                <td />
                <td className="figure">{amount(0)}</td>
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      <div className="muted">{t('counter.lineKeys')}</div>
    </>
  )
}
