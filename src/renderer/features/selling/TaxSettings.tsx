import { Button, Checkbox } from '@blueprintjs/core'
import type { Category } from '@core/catalog/tables'
import type { ShopSettings } from '@core/shop/settings'
import { fieldRefusal } from '@shared/failure'
import { WHOLE_RATE } from '@shared/order-totals'
import { toMilli } from '@shared/quantity'
import { type ReactElement, useState } from 'react'
import { useForm, useWatch } from 'react-hook-form'
import { call, useRead } from '../../app/api'
import { useTranslator } from '../../app/translator'
import { CheckField } from '../../ui/choice-fields'
import { EditableList } from '../../ui/EditableList'
import { FormDialog } from '../../ui/FormDialog'
import { PercentField, TextField } from '../../ui/form'
import { changeSettings } from './change-settings'

const toPercent = (rate: number): number => rate / 100

function toRate(percent: number): number {
  const rate = toMilli(percent) / 10
  if (!Number.isInteger(rate) || rate < 0 || rate > WHOLE_RATE)
    throw fieldRefusal('percent', 'selling.tax.notARate')
  return rate
}

function ShopRateDialog({ rate, onClose }: { rate: number; onClose(): void }): ReactElement {
  const { t } = useTranslator()
  const form = useForm({ defaultValues: { percent: toPercent(rate) } })
  return (
    <FormDialog
      title={t('selling.tax.shopRate')}
      form={form}
      onClose={onClose}
      onSave={async ({ percent }) => call('shop.updateSettings', { invoice_tax: toRate(percent) })}
    >
      <PercentField control={form.control} name="percent" label={t('selling.tax.rate')} autoFocus />
    </FormDialog>
  )
}

function CategoryDialog({
  category,
  onClose,
}: {
  category: Category | undefined
  onClose(): void
}): ReactElement {
  const { t } = useTranslator()
  const { id, name = '', tax_rate = null } = category ?? {}
  const form = useForm({
    defaultValues: { name, usesShopRate: tax_rate === null, percent: toPercent(tax_rate ?? 0) },
  })
  const { control } = form
  const usesShopRate = useWatch({ control, name: 'usesShopRate' })
  return (
    <FormDialog
      title={t(id ? 'selling.tax.editCategory' : 'selling.tax.addCategory')}
      form={form}
      onClose={onClose}
      onSave={async (values) =>
        call('catalog.saveCategory', {
          id,
          name: values.name,
          tax_rate: usesShopRate ? null : toRate(values.percent),
        })
      }
    >
      <TextField control={control} name="name" label={t('selling.tax.category')} autoFocus />
      <CheckField control={control} name="usesShopRate" label={t('selling.tax.usesShopRate')} />
      {!usesShopRate && <PercentField control={control} name="percent" label={t('selling.tax.rate')} />}
    </FormDialog>
  )
}

export function TaxSettings({ settings }: { settings: ShopSettings }): ReactElement {
  const { t } = useTranslator()
  const { data: categories } = useRead('catalog.listCategories', {})
  const [isEditingRate, setIsEditingRate] = useState(false)
  const percent = (rate: number): string => t('selling.tax.percent', { rate: toPercent(rate) })
  return (
    <EditableList
      title={t('selling.tax.title')}
      addText={t('selling.tax.addCategory')}
      items={categories}
      keyOf={(category) => category.id}
      dialog={(category, onClose) => <CategoryDialog category={category} onClose={onClose} />}
      cells={({ name, tax_rate }) => (
        <>
          <td>{name}</td>
          <td className="muted">{tax_rate === null ? t('selling.tax.usesShopRate') : percent(tax_rate)}</td>
        </>
      )}
    >
      <p className="row">
        {t('selling.tax.shopRate')}
        <Button size="small" text={percent(settings.invoice_tax)} onClick={() => setIsEditingRate(true)} />
      </p>
      <Checkbox
        label={t('selling.tax.included')}
        checked={settings.prices_include_tax}
        onChange={(event) => changeSettings({ prices_include_tax: event.target.checked })}
      />
      {isEditingRate && (
        <ShopRateDialog rate={settings.invoice_tax} onClose={() => setIsEditingRate(false)} />
      )}
    </EditableList>
  )
}
