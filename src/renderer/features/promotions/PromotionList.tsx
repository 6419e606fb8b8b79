import './promotions.css'
import { Button, Checkbox } from '@blueprintjs/core'
import { Plus } from '@blueprintjs/icons'
import type { VariationView } from '@core/catalog/views'
import { fullName } from '@shared/catalog/full-name'
import { byId } from '@shared/collections'
import { messageText } from '@shared/failure-text'
import type { OrderPromotion } from '@shared/promotions/granted'
import { isOnGoods } from '@shared/promotions/kinds'
import type { Suggestion, Verdict } from '@shared/promotions/price'
import { promotionLabel } from '@shared/promotions/wording'
import type { ReactElement } from 'react'
import { useRead } from '../../app/api'
import { useTranslator } from '../../app/translator'
import { Badge } from '../../ui/labels'

/** A line's own promotions. Its shares of the order's discount and coupon are told with the order. */
export function LinePromotions({
  promotions,
}: {
  promotions: readonly OrderPromotion[]
}): ReactElement | null {
  const { t, amount } = useTranslator()
  const own = promotions.filter(({ kind }) => isOnGoods(kind) || kind === 'gift')
  if (own.length === 0) return null
  return (
    <span className="line-promotions">
      {own.map(({ promotion_id, name, kind, discount }) => (
        <Badge key={promotion_id} tone="good">
          {kind === 'gift' ? `${t('promotions.sale.gift')}: ${name}` : `${name} ${amount(-discount)}`}
        </Badge>
      ))}
    </span>
  )
}

function Worth({ promotion }: { promotion: OrderPromotion }): ReactElement {
  const { t, money } = useTranslator()
  return (
    <span className="figure">
      {promotion.kind === 'gift' ? t('promotions.sale.gift') : money(-promotion.discount)}
    </span>
  )
}

interface PromotionListProps {
  applied: readonly OrderPromotion[]
  /** Those that do not apply are listed with their reasons. */
  verdicts?: readonly Verdict[]
  /** Absent where nothing can be changed. */
  onSwitch?(promotionId: string, isOn: boolean): void
  showsReasons?: boolean
}

/** What a sale's promotions give, and why each of the others gives nothing. */
export function PromotionList({
  applied,
  verdicts = [],
  onSwitch,
  showsReasons,
}: PromotionListProps): ReactElement {
  const translator = useTranslator()
  const { t } = translator
  const others = verdicts.filter(
    ({ offer, reason }) => reason && !applied.some((one) => one.promotion_id === offer.id),
  )
  const { off = [], refused = [] } = Object.groupBy(others, ({ is_skipped }) =>
    is_skipped && onSwitch ? 'off' : 'refused',
  )

  function name(id: string, label: string, isOn: boolean): ReactElement {
    if (!onSwitch) return <span className="grow">{label}</span>
    return <Checkbox className="grow" label={label} checked={isOn} onChange={() => onSwitch(id, !isOn)} />
  }

  // One list, so that a box which is unticked keeps the focus.
  const rows = [
    ...applied.map((one) => ({ id: one.promotion_id, label: promotionLabel(one), given: one })),
    ...off.map(({ offer }) => ({ id: offer.id, label: promotionLabel(offer), given: undefined })),
  ]
  return (
    <div className="promotion-list">
      {rows.length > 0 && (
        <ul aria-label={t('promotions.title')}>
          {rows.map(({ id, label, given }) => (
            <li key={`${id} ${label}`} className="row">
              {name(id, label, given !== undefined)}
              {given ? (
                <Worth promotion={given} />
              ) : (
                <span className="muted">{t('promotions.reasons.skipped')}</span>
              )}
            </li>
          ))}
        </ul>
      )}
      {refused.length > 0 && (
        <details open={showsReasons}>
          <summary>{t('promotions.sale.notApplied', { count: refused.length })}</summary>
          <ul>
            {refused.map(({ offer, reason }) => (
              <li key={offer.id}>
                {`${promotionLabel(offer)}: `}
                <span className="muted">{reason && messageText(reason, translator)}</span>
              </li>
            ))}
          </ul>
        </details>
      )}
    </div>
  )
}

interface UpsellOffersProps {
  suggestions: readonly Suggestion[]
  onAdd(variation: VariationView): void
}

/** The upsell items that the sale has earned and that are in stock, each a click away. */
export function UpsellOffers({ suggestions, onAdd }: UpsellOffersProps): ReactElement | null {
  const { t } = useTranslator()
  const variation_ids = suggestions.map((one) => one.variation_id)
  const variations = byId(
    useRead('catalog.variations', { variation_ids }, { enabled: variation_ids.length > 0 }).data ?? [],
  )
  const buttons = suggestions.flatMap(({ promotion_id, variation_id, price }) => {
    const variation = variations.get(variation_id)
    if (!variation || variation.is_hidden) return []
    if (variation.remain_quantity <= 0 && variation.kind !== 'service' && !variation.allow_oversell) return []
    return (
      <Button
        key={`${promotion_id} ${variation_id}`}
        size="small"
        variant="outlined"
        intent="primary"
        icon={<Plus />}
        text={t('promotions.sale.add', { name: fullName(variation), amount: price })}
        onMouseDown={(event) => event.preventDefault()}
        onClick={() => onAdd(variation)}
      />
    )
  })
  if (buttons.length === 0) return null
  return (
    <div className="row upsell-offers">
      <span className="muted">{t('promotions.sale.offer')}</span>
      {buttons}
    </div>
  )
}
