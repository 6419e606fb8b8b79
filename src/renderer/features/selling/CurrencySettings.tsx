import type { ShopSettings } from '@core/shop/settings'
import { type ForeignCurrency, RATE_PLACES } from '@shared/currencies'
import { formatDecimal, parseDecimal, type Separators } from '@shared/decimal'
import { fieldRefusal } from '@shared/failure'
import type { ReactElement } from 'react'
import { useForm } from 'react-hook-form'
import { call } from '../../app/api'
import { useSession } from '../../app/session'
import { useTranslator } from '../../app/translator'
import { SelectField } from '../../ui/choice-fields'
import { EditableList } from '../../ui/EditableList'
import { FormDialog } from '../../ui/FormDialog'
import { TextField } from '../../ui/form'
import { ExportListButton } from '../exporting/ExportButton'
import { changeSettings } from './change-settings'

function formatRate({ rate_micro }: ForeignCurrency, separators: Separators): string {
  return formatDecimal(rate_micro, separators, RATE_PLACES, 'trim')
}

interface CurrencyDialogProps {
  foreign: ForeignCurrency | undefined
  others: ForeignCurrency[]
  onClose(): void
}

function CurrencyDialog({ foreign, others, onClose }: CurrencyDialogProps): ReactElement {
  const { t, language } = useTranslator()
  const { shop } = useSession()
  const names = new Intl.DisplayNames(language, { type: 'currency' })
  const taken = [shop.currency, ...others.map(({ currency }) => currency)]
  const codes = Intl.supportedValuesOf('currency').filter((code) => !taken.includes(code))
  const currency = foreign?.currency ?? (codes.includes('USD') ? 'USD' : (codes[0] ?? ''))
  const form = useForm({ defaultValues: { currency, rate: foreign ? formatRate(foreign, shop) : '' } })

  async function save(values: { currency: string; rate: string }): Promise<unknown> {
    const rate = parseDecimal(values.rate, shop, RATE_PLACES)
    if (!rate || rate.rounded || rate.value <= 0) throw fieldRefusal('rate', 'selling.currencies.notARate')
    const all = [...others, { currency: values.currency, rate_micro: rate.value }]
    return call('shop.updateSettings', {
      multiple_currency: all.sort((a, b) => a.currency.localeCompare(b.currency)),
    })
  }

  return (
    <FormDialog
      title={t(foreign ? 'selling.currencies.edit' : 'selling.currencies.add')}
      form={form}
      onClose={onClose}
      onSave={save}
    >
      <SelectField
        control={form.control}
        name="currency"
        label={t('selling.currencies.code')}
        choices={codes.map((value) => ({ value, label: `${value} · ${names.of(value)}` }))}
      />
      <TextField
        control={form.control}
        name="rate"
        label={t('selling.currencies.rate', { currency: shop.currency })}
        autoFocus
      />
    </FormDialog>
  )
}

export function CurrencySettings({ settings }: { settings: ShopSettings }): ReactElement {
  const { t } = useTranslator()
  const { shop } = useSession()
  const { currency } = shop
  const besides = (foreign: ForeignCurrency | undefined): ForeignCurrency[] =>
    settings.multiple_currency.filter((other) => other.currency !== foreign?.currency)
  return (
    <EditableList
      title={t('selling.currencies.title')}
      action={
        <ExportListButton isCompact list="shop.currencies" input={{}} title={t('selling.currencies.title')} />
      }
      hint={t('selling.currencies.hint', { currency })}
      addText={t('selling.currencies.add')}
      items={settings.multiple_currency}
      keyOf={(foreign) => foreign.currency}
      cells={(foreign) => (
        <td>
          {t('selling.currencies.line', {
            foreign: foreign.currency,
            rate: formatRate(foreign, shop),
            currency,
          })}
        </td>
      )}
      dialog={(foreign, onClose) => (
        <CurrencyDialog foreign={foreign} others={besides(foreign)} onClose={onClose} />
      )}
      onRemove={(foreign) => changeSettings({ multiple_currency: besides(foreign) })}
    />
  )
}
