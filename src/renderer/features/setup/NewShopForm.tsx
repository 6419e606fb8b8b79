import { Button } from '@blueprintjs/core'
import { Lock } from '@blueprintjs/icons'
import { fieldRefusal } from '@shared/failure'
import { defaultMoneyFormat, formatMoney } from '@shared/money'
import { type ReactElement, useEffect, useMemo } from 'react'
import { useForm, useWatch } from 'react-hook-form'
import { call } from '../../app/api'
import { useTranslator } from '../../app/translator'
import { CheckField, type Choice, SelectField } from '../../ui/choice-fields'
import { FormError, showInForm, TextField } from '../../ui/form'
import { countryChoices, currencyChoices, defaultsOf, dialCodeOf, zoneChoices } from './places'

const HOME_REGION = 'VN'
const SAMPLE = { whole: 1_250_000, inHundredths: 125_050 }

interface ShopValues {
  name: string
  region: string
  currency: string
  timezone: string
  two_decimals: boolean
}

function sampleMoney(currency: string, twoDecimals: boolean): string {
  const format = { ...defaultMoneyFormat(currency), ...(twoDecimals && { decimals: 2 }) }
  return formatMoney(format.decimals === 0 ? SAMPLE.whole : SAMPLE.inHundredths, format)
}

export function NewShopForm(): ReactElement {
  const { t, language } = useTranslator()
  const form = useForm<ShopValues>({
    defaultValues: { name: '', region: HOME_REGION, two_decimals: false, ...defaultsOf(HOME_REGION) },
  })
  const { control, setValue, clearErrors, formState } = form
  const [region, currency, timezone, twoDecimals] = useWatch({
    control,
    name: ['region', 'currency', 'timezone', 'two_decimals'],
  })
  const countries = useMemo(() => countryChoices(language), [language])
  const currencies = useMemo(() => currencyChoices(language), [language])
  const zones = useMemo(zoneChoices, [])
  useEffect(() => {
    const defaults = defaultsOf(region)
    setValue('currency', defaults.currency)
    setValue('timezone', zones.some((zone) => zone.value === defaults.timezone) ? defaults.timezone : '')
    setValue('two_decimals', false)
    clearErrors()
  }, [region, zones, setValue, clearErrors])

  async function create(values: ShopValues): Promise<void> {
    for (const field of ['currency', 'timezone'] as const) {
      if (!values[field]) throw fieldRefusal(field, 'errors.required')
    }
    await call('shop.create', {
      language,
      name: values.name.trim() || undefined,
      country: dialCodeOf(values.region),
      currency: values.currency,
      timezone: values.timezone,
      two_decimals: values.two_decimals,
    })
  }

  const orAsk = (value: string, choices: Choice<string>[]): Choice<string>[] =>
    value ? choices : [{ value: '', label: t('setup.choose') }, ...choices]
  return (
    <form onSubmit={form.handleSubmit((values) => create(values).catch((error) => showInForm(form, error)))}>
      <TextField
        control={control}
        name="name"
        label={t('settings.name')}
        placeholder={t('common.defaultNames.shop')}
        autoFocus
      />
      <div className="setup-pair">
        <SelectField control={control} name="region" label={t('settings.country')} choices={countries} />
        <SelectField
          control={control}
          name="currency"
          label={t('settings.currency')}
          choices={orAsk(currency, currencies)}
        />
      </div>
      <SelectField
        control={control}
        name="timezone"
        label={t('settings.timezone')}
        choices={orAsk(timezone, zones)}
      />
      {currency && (
        <div className="setup-sample">
          <span className="muted">{t('settings.sample')}</span>
          <b className="digits grow" role="status">
            {sampleMoney(currency, twoDecimals)}
          </b>
          {defaultMoneyFormat(currency).decimals === 0 && (
            <CheckField control={control} name="two_decimals" label={t('setup.twoDecimals')} />
          )}
        </div>
      )}
      <p className="row muted">
        <Lock size={12} />
        {t('setup.fixedLater')}
      </p>
      <FormError message={formState.errors.root?.message} />
      <Button
        fill
        type="submit"
        intent="primary"
        size="large"
        text={t('setup.create')}
        disabled={formState.isSubmitting}
      />
    </form>
  )
}
