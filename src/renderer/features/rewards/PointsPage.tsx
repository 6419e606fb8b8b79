import '../settings/settings.css'
import './rewards.css'
import { Button } from '@blueprintjs/core'
import type { ShopSettings } from '@core/shop/settings'
import { Refusal } from '@shared/failure'
import { pointTermsProblems } from '@shared/points'
import type { ReactElement } from 'react'
import { useForm } from 'react-hook-form'
import { call, useRead } from '../../app/api'
import { useTranslator } from '../../app/translator'
import { CheckField } from '../../ui/choice-fields'
import { FormError, MoneyField, PercentField, showInForm, WholeNumberField } from '../../ui/form'
import { Page, Section } from '../../ui/Page'
import { showSuccess } from '../../ui/toasts'
import { LevelSettings } from '../customers/levels/LevelSettings'
import { toPercent } from '../selling/tax-rate'
import { problemHint } from './problem-hint'

const SAMPLE_POINTS = 25

function PointsForm({ settings }: { settings: ShopSettings }): ReactElement {
  const { t } = useTranslator()
  const { spend_per_point, referral_points, only_customers_with_level_will_have_referral_code } = settings
  const form = useForm({
    values: {
      ...{ spend_per_point, referral_points, only_customers_with_level_will_have_referral_code },
      point_value: settings.point_value,
      points_max_rate: toPercent(settings.points_max_rate),
    },
  })
  const { control } = form
  const { isDirty, isSubmitting, errors } = form.formState
  const typed = form.watch()
  const terms = { ...typed, points_max_rate: Math.round(typed.points_max_rate * 1000) / 10 }
  const { spend_per_point: spend, point_value: worth } = terms
  const problems = pointTermsProblems(terms)
  const save = form.handleSubmit(async () => {
    try {
      if (Object.keys(problems).length > 0) throw new Refusal({ errors: problems })
      await call('points.configure', terms)
      showSuccess(t('common.saved'))
    } catch (error) {
      showInForm(form, error)
    }
  })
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
                problemHint(problems.spend_per_point) ??
                (spend
                  ? t('rewards.points.sample', { amount: spend * SAMPLE_POINTS, points: SAMPLE_POINTS })
                  : t('rewards.points.none'))
              }
            />
          </div>
        </Section>
        <Section title={t('rewards.paying.title')}>
          <p className="muted">{t('rewards.paying.hint')}</p>
          <div className="settings-pair">
            <MoneyField
              control={control}
              name="point_value"
              mayBeSmall
              label={t('logFields.point_value')}
              hint={
                problemHint(problems.point_value) ??
                t(worth ? 'rewards.paying.sample' : 'rewards.paying.none', {
                  points: SAMPLE_POINTS,
                  amount: worth * SAMPLE_POINTS,
                })
              }
            />
            <PercentField
              control={control}
              name="points_max_rate"
              label={t('logFields.points_max_rate')}
              hint={problemHint(problems.points_max_rate)}
            />
          </div>
        </Section>
        <Section title={t('rewards.referrals.title')}>
          <p className="muted">{t('rewards.referrals.hint')}</p>
          <div className="settings-pair">
            <WholeNumberField
              control={control}
              name="referral_points"
              label={t('rewards.referrals.bonus')}
              hint={problemHint(problems.referral_points)}
            />
          </div>
          <CheckField
            control={control}
            name="only_customers_with_level_will_have_referral_code"
            label={t('rewards.referrals.onlyWithLevel')}
          />
        </Section>
      </form>
      <div className="reward-levels">
        <LevelSettings />
      </div>
    </Page>
  )
}

export default function PointsPage(): ReactElement | undefined {
  const { data: settings } = useRead('shop.settings', {})
  return settings && <PointsForm settings={settings} />
}
