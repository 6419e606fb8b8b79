import type { Cart } from '@core/counter/carts'
import { fieldRefusal } from '@shared/failure'
import { messageText } from '@shared/failure-text'
import { promotionsOfGranted } from '@shared/promotions/granted'
import type { ReactElement } from 'react'
import { useForm } from 'react-hook-form'
import { useTranslator } from '../../app/translator'
import { FormDialog } from '../../ui/FormDialog'
import { TextField } from '../../ui/form'
import { showFailure } from '../../ui/toasts'
import { PromotionList, UpsellOffers } from '../promotions/PromotionList'
import { couponTrouble, isKnownCoupon } from '../promotions/sale-lines'
import { choicesOf, useTillPricing } from './promotions'
import { till } from './till'

/** Beside the total: what the sale gets, why its coupon gives nothing, and what to offer the buyer. */
export function TillPromotions({ cart }: { cart: Cart }): ReactElement | null {
  const translator = useTranslator()
  const { situation, ...pricing } = useTillPricing(cart)
  const { coupon_code, granted } = choicesOf(cart)
  const trouble = couponTrouble(coupon_code, situation, pricing)
  if (granted.length === 0 && !trouble && pricing.suggestions.length === 0) return null
  return (
    <div className="sale-promotions">
      <PromotionList applied={promotionsOfGranted(granted)} />
      {trouble && (
        <div className="notice tone-warn" role="status">
          {`${coupon_code}: ${messageText(trouble, translator)}`}
        </div>
      )}
      <UpsellOffers suggestions={pricing.suggestions} onAdd={(variation) => till.add(variation)} />
    </div>
  )
}

export function PromotionsDialog({ cart, onClose }: { cart: Cart | null; onClose(): void }): ReactElement {
  const { t } = useTranslator()
  const { verdicts, suggestions, situation } = useTillPricing(cart)
  const { coupon_code, skipped_ids, granted } = choicesOf(cart)
  const form = useForm({ defaultValues: { coupon_code } })

  async function save(values: { coupon_code: string }): Promise<unknown> {
    const code = values.coupon_code.trim()
    if (code === coupon_code) return undefined
    if (code && !(await isKnownCoupon(code)))
      throw fieldRefusal('coupon_code', 'promotions.errors.unknownCode', { code })
    return till.choosePromotions({ coupon_code: code })
  }

  function onSwitch(id: string, isOn: boolean): void {
    const others = skipped_ids.filter((other) => other !== id)
    const isCoupon = verdicts.some(({ offer }) => offer.id === id && offer.code)
    if (isCoupon) form.setValue('coupon_code', '')
    till
      .choosePromotions(isCoupon ? { coupon_code: '' } : { skipped_ids: isOn ? others : [...others, id] })
      .catch(showFailure)
  }

  return (
    <FormDialog title={t('promotions.sale.key')} form={form} onSave={save} onClose={onClose}>
      <TextField control={form.control} name="coupon_code" label={t('promotions.sale.coupon')} autoFocus />
      <div className="sale-promotions">
        {situation?.offers.length === 0 && <span className="muted">{t('promotions.sale.none')}</span>}
        <PromotionList
          applied={promotionsOfGranted(granted)}
          verdicts={verdicts}
          onSwitch={onSwitch}
          showsReasons
        />
        <UpsellOffers suggestions={suggestions} onAdd={(variation) => till.add(variation)} />
      </div>
    </FormDialog>
  )
}
