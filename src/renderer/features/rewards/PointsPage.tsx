import '../settings/settings.css'
import { Button } from '@blueprintjs/core'
import type { ShopSettings } from '@core/shop/settings'
import type { ReactElement } from 'react'
import { useForm } from 'react-hook-form'
import { call, useRead } from '../../app/api'
import { useTranslator } from '../../app/translator'
import { CheckField } from '../../ui/choice-fields'
import { FormError, MoneyField, showInForm, WholeNumberField } from '../../ui/form'
import { Page, Section } from '../../ui/Page'
import { showSuccess } from '../../ui/toasts'

const SAMPLE_POINTS = 25

function PointsForm({ settings }: { settings: ShopSettings }): ReactElement {
  const { t } = useTranslator()
  const { spend_per_point, referral_points, only_customers_with_level_will_have_referral_code } = settings
  const form = useForm({
    values: { spend_per_point, referral_points, only_customers_with_level_will_have_referral_code },
  })
  const { control } = form
  const { isDirty, isSubmitting, errors } = form.formState
  const spend = form.watch('spend_per_point')
  const save = form.handleSubmit((values) =>
    call('points.configure', values).then(
      () => showSuccess(t('common.saved')),
      (error) => showInForm(form, error),
    ),
  )
  const actions = (
    <Button
      type="submit"
      form="points"
      intent="primary"
      text={t('common.save')}
      disabled={!isDirty || isSubmitting}
    />
  )
  return (
    <Page title={t('rewards.points.title')} actions={actions} scrolls>
      <form id="points" className="settings-cards" onSubmit={save}>
        <FormError message={errors.root?.message} />
        <Section title={t('rewards.points.earning')}>
          <p className="muted">{t('rewards.points.hint')}</p>
          <div className="settings-pair">
            <MoneyField
              control={control}
              name="spend_per_point"
              label={t('rewards.points.spend')}
              hint={
                spend
                  ? t('rewards.points.sample', { amount: spend * SAMPLE_POINTS, points: SAMPLE_POINTS })
                  : t('rewards.points.none')
              }
            />
          </div>
        </Section>
        <Section title={t('rewards.referrals.title')}>
          <p className="muted">{t('rewards.referrals.hint')}</p>
          <div className="settings-pair">
            <WholeNumberField control={control} name="referral_points" label={t('rewards.referrals.bonus')} />
          </div>
          <CheckField
            control={control}
            name="only_customers_with_level_will_have_referral_code"
            label={t('rewards.referrals.onlyWithLevel')}
          />
        </Section>
      </form>
    </Page>
  )
}

export default function PointsPage(): ReactElement | undefined {
  const { data: settings } = useRead('shop.settings', {})
  return settings && <PointsForm settings={settings} />
}
