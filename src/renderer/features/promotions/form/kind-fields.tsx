import type { PromotionKind } from '@shared/promotions/kinds'
import { COUPON_LIMITS } from '@shared/promotions/rule'
import { type ComponentType, type ReactElement, useEffect } from 'react'
import { useRead } from '../../../app/api'
import { useTranslator } from '../../../app/translator'
import { CheckField, SelectField } from '../../../ui/choice-fields'
import { MoneyField, PercentField, QuantityField, WholeNumberField } from '../../../ui/form'
import { Section } from '../../../ui/Page'
import { GoodsRows, GoodsScope } from './GoodsRows'
import type { RuleForm } from './rule-form'
import { COMBO_MODES } from './values'

function Minimums({ bind }: RuleForm): ReactElement {
  const { t } = useTranslator()
  return (
    <div className="field-grid of-three">
      <QuantityField {...bind('min_quantity')} label={t('promotions.fields.min_quantity')} />
      <MoneyField {...bind('min_total')} label={t('promotions.fields.min_total')} />
    </div>
  )
}

function Conditions({ isTrigger, ...props }: RuleForm & { isTrigger?: boolean }): ReactElement {
  const { t } = useTranslator()
  return (
    <>
      <GoodsScope {...props} title={t(isTrigger ? 'promotions.fields.trigger' : 'promotions.fields.goods')} />
      <Minimums {...props} />
    </>
  )
}

function Combo(props: RuleForm): ReactElement {
  const { t } = useTranslator()
  const { form, bind, values } = props
  const modes = COMBO_MODES.map((value) => ({ value, label: t(`promotions.modes.${value}`) }))
  return (
    <>
      <Section title={t('promotions.fields.parts')}>
        <GoodsRows {...props} list="items" quantityLabel={t('common.quantity')} />
      </Section>
      <div className="field-grid of-three">
        <SelectField
          control={form.control}
          name="combo_mode"
          label={t('promotions.fields.comboPrice')}
          choices={modes}
        />
        {values.combo_mode === 'value' && (
          <MoneyField {...bind('value_combo')} label={t('promotions.fields.value_combo')} />
        )}
        {values.combo_mode === 'amount' && (
          <MoneyField {...bind('discount_amount')} label={t('promotions.fields.amount')} />
        )}
        {values.combo_mode === 'percent' && (
          <>
            <PercentField {...bind('discount_by_percent')} label={t('promotions.fields.percent')} />
            <MoneyField {...bind('max_promotion_by_percent')} label={t('promotions.fields.comboCap')} />
          </>
        )}
      </div>
    </>
  )
}

function Upsell(props: RuleForm): ReactElement {
  const { t } = useTranslator()
  const settings = useRead('shop.settings', {}).data
  return (
    <>
      {settings?.allow_selling_upsell_product === false && (
        <p className="notice tone-warn">{t('promotions.upsellIsOff')}</p>
      )}
      <Section title={t('promotions.fields.upsellItems')}>
        <GoodsRows
          {...props}
          list="items"
          priceLabel={t('common.price')}
          quantityLabel={t('promotions.fields.upsellMost')}
        />
      </Section>
      <Conditions {...props} isTrigger />
    </>
  )
}

function FixedPrices(props: RuleForm): ReactElement {
  const { t } = useTranslator()
  return (
    <>
      <Section title={t('promotions.fields.fixedItems')}>
        <GoodsRows {...props} list="items" priceLabel={t('common.price')} />
      </Section>
      <Minimums {...props} />
    </>
  )
}

function ProductPercent(props: RuleForm): ReactElement {
  const { t } = useTranslator()
  return (
    <>
      <div className="field-grid of-three">
        <PercentField {...props.bind('promotion_percent')} label={t('promotions.fields.percent')} />
      </div>
      <Conditions {...props} />
    </>
  )
}

function OrderDiscount(props: RuleForm): ReactElement {
  const { t } = useTranslator()
  const { form, bind, values } = props
  const { subscribe, setValue } = form
  // One field holds both, and 10 meant as a percentage is not meant as an amount.
  useEffect(
    () =>
      subscribe({
        name: 'is_percent',
        formState: { values: true },
        callback: ({ name, type }) => name === 'is_percent' && type === 'change' && setValue('discount', 0),
      }),
    [subscribe, setValue],
  )
  const modes = [
    { value: false, label: t('promotions.modes.amount') },
    { value: true, label: t('promotions.modes.percent') },
  ]
  return (
    <>
      <div className="field-grid of-three">
        <SelectField
          control={form.control}
          name="is_percent"
          label={t('promotions.fields.reduction')}
          choices={modes}
        />
        {!values.is_percent && <MoneyField {...bind('discount')} label={t('promotions.fields.amount')} />}
        {values.is_percent && (
          <>
            <PercentField {...bind('discount')} label={t('promotions.fields.percent')} />
            <MoneyField {...bind('max_discount_by_percent')} label={t('promotions.fields.cap')} />
          </>
        )}
      </div>
      <Conditions {...props} />
      <CheckField
        control={form.control}
        name="skips_promoted"
        label={t('promotions.fields.skips_promoted')}
      />
    </>
  )
}

function Coupon(props: RuleForm): ReactElement {
  const { t } = useTranslator()
  return (
    <>
      <OrderDiscount {...props} />
      <Section
        title={t('promotions.limits')}
        action={<span className="muted">{t('promotions.limitsHint')}</span>}
      >
        <div className="field-grid of-three">
          {COUPON_LIMITS.map((limit) => (
            <WholeNumberField key={limit} {...props.bind(limit)} label={t(`promotions.fields.${limit}`)} />
          ))}
        </div>
      </Section>
    </>
  )
}

function Gift(props: RuleForm): ReactElement {
  const { t } = useTranslator()
  return (
    <>
      <Section title={t('promotions.fields.gifts')}>
        <GoodsRows {...props} list="items" quantityLabel={t('common.quantity')} />
      </Section>
      <Conditions {...props} isTrigger />
      <CheckField control={props.form.control} name="repeats" label={t('promotions.fields.repeats')} />
    </>
  )
}

export const KIND_FIELDS: Record<PromotionKind, ComponentType<RuleForm>> = {
  combo: Combo,
  upsell: Upsell,
  fixed_prices: FixedPrices,
  promotion_product: ProductPercent,
  order_discount: OrderDiscount,
  coupon: Coupon,
  gift: Gift,
}
