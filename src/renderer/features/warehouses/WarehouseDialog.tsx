import { FULFILMENT_PARTNERS } from '@shared/fulfilment'
import './warehouses.css'
import { present } from '@shared/collections'
import type { Language } from '@shared/locales'
import { WHOLE_RATE } from '@shared/order-totals'
import { Can } from '@shared/permissions'
import { type ReactElement, useMemo } from 'react'
import { type Control, useForm, useWatch } from 'react-hook-form'
import { call, type ResultOf } from '../../app/api'
import { useMay, useSession } from '../../app/session'
import { useTranslator } from '../../app/translator'
import { CheckField, CheckListField, type Choice, SelectField } from '../../ui/choice-fields'
import { FormDialog } from '../../ui/FormDialog'
import { MoneyField, NoteField, PercentField, TextField } from '../../ui/form'
import { useClasses } from '../products/classes/use-classes'
import { countryChoices, dialCodeOf } from '../setup/places'

export type Warehouse = ResultOf<'stock.listWarehouses'>[number]

const RATE_PER_PERCENT = WHOLE_RATE / 100
const NO_TERMS = { sync_categories: [], is_price_by_percent: true, percent: 0, retail_price: 0 }

type Values = Pick<
  Warehouse,
  'name' | 'custom_id' | 'country_code' | 'full_address' | 'is_affiliate' | 'ffm_id'
> & {
  make_default: boolean
  /** Its `percent` is in whole percents, as it is typed. */
  affiliate: NonNullable<Warehouse['affiliate']>
}

/** Countries that share a dial code are one choice. */
function dialCodeChoices(language: Language): Choice<string>[] {
  const byCode = Map.groupBy(countryChoices(language), (country) => present(dialCodeOf(country.value)))
  return [...byCode].map(([value, countries]) => ({
    value,
    label: countries.length === 1 ? present(countries[0]).label : `+${value}`,
  }))
}

function TermsFields({ control }: { control: Control<Values> }): ReactElement {
  const { t } = useTranslator()
  const { choices } = useClasses()
  const { is_price_by_percent, sync_categories } = useWatch({ control, name: 'affiliate' })
  const categories = choices('categories', sync_categories)
  const markup = { control, label: t('warehouses.affiliate.markup') }
  return (
    <>
      <p className="muted">{t('warehouses.affiliate.hint')}</p>
      <div className="warehouse-pair">
        <SelectField
          control={control}
          name="affiliate.is_price_by_percent"
          label={t('warehouses.affiliate.rule')}
          choices={[
            { value: true, label: t('warehouses.affiliate.byPercent') },
            { value: false, label: t('warehouses.affiliate.byAmount') },
          ]}
        />
        {is_price_by_percent ? (
          <PercentField {...markup} name="affiliate.percent" />
        ) : (
          <MoneyField {...markup} name="affiliate.retail_price" />
        )}
      </div>
      {categories.length > 0 && (
        <CheckListField
          control={control}
          name="affiliate.sync_categories"
          label={t('warehouses.affiliate.categories')}
          choices={categories}
        />
      )}
    </>
  )
}

interface WarehouseDialogProps {
  /** Empty for a new one. */
  warehouse: Partial<Warehouse>
  onClose(): void
}

export function WarehouseDialog({ warehouse, onClose }: WarehouseDialogProps): ReactElement {
  const { t, language } = useTranslator()
  const { shop } = useSession()
  const { id, name = '', custom_id = '', full_address = '', is_affiliate = false } = warehouse
  const terms = warehouse.affiliate ?? NO_TERMS
  const form = useForm<Values>({
    defaultValues: {
      name,
      custom_id,
      full_address,
      country_code: warehouse.country_code ?? shop.country_code[0],
      make_default: false,
      ffm_id: warehouse.ffm_id ?? null,
      is_affiliate,
      affiliate: { ...terms, percent: terms.percent / RATE_PER_PERCENT },
    },
  })
  const { control } = form
  const isAffiliate = useWatch({ control, name: 'is_affiliate' })
  const maySetTerms = useMay(Can.ViewAffiliatePrice) && !warehouse.is_default
  const countries = useMemo(() => dialCodeChoices(language), [language])

  function save({ affiliate, is_affiliate: hasTerms, ...values }: Values): Promise<unknown> {
    const percent = Math.round(affiliate.percent * RATE_PER_PERCENT)
    const chosen = hasTerms ? { ...affiliate, percent, retail_price: affiliate.retail_price ?? 0 } : null
    return call('stock.saveWarehouse', { id, ...values, ...(maySetTerms && { affiliate: chosen }) })
  }

  return (
    <FormDialog
      title={t(id ? 'settings.warehouses.edit' : 'settings.warehouses.add')}
      form={form}
      onClose={onClose}
      onSave={save}
    >
      <TextField control={control} name="name" label={t('settings.warehouses.name')} autoFocus />
      <div className="warehouse-pair">
        <TextField control={control} name="custom_id" label={t('warehouses.code')} />
        <SelectField
          control={control}
          name="country_code"
          label={t('warehouses.country')}
          choices={countries}
        />
      </div>
      <NoteField control={control} name="full_address" label={t('settings.address')} />
      <SelectField
        control={control}
        name="ffm_id"
        label={t('partners.warehouse')}
        choices={[
          { value: null, label: t('partners.ownWarehouse') },
          ...FULFILMENT_PARTNERS.map(({ partner_id, partner_name }) => ({
            value: partner_id,
            label: partner_name,
          })),
        ]}
      />
      {!warehouse.is_default && (
        <CheckField control={control} name="make_default" label={t('settings.warehouses.makeDefault')} />
      )}
      {maySetTerms && (
        <CheckField control={control} name="is_affiliate" label={t('warehouses.affiliate.title')} />
      )}
      {maySetTerms && isAffiliate && <TermsFields control={control} />}
    </FormDialog>
  )
}
