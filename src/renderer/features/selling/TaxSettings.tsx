import { Button, Checkbox } from '@blueprintjs/core'
import type { ShopSettings } from '@core/shop/settings'
import { type ReactElement, useState } from 'react'
import { useForm } from 'react-hook-form'
import { call } from '../../app/api'
import { useTranslator } from '../../app/translator'
import { EditableList } from '../../ui/EditableList'
import { FormDialog } from '../../ui/FormDialog'
import { PercentField } from '../../ui/form'
import { ExportListButton } from '../exporting/ExportButton'
import { CategoryDialog } from '../products/classes/CategoryDialog'
import { useClasses } from '../products/classes/use-classes'
import { changeSettings } from './change-settings'
import { toPercent, toRate } from './tax-rate'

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

export function TaxSettings({ settings }: { settings: ShopSettings }): ReactElement {
  const { t } = useTranslator()
  const { tree } = useClasses()
  const [isEditingRate, setIsEditingRate] = useState(false)
  const percent = (rate: number): string => t('selling.tax.percent', { rate: toPercent(rate) })
  const rateText = (rate: number | null): string =>
    rate === null ? t('selling.tax.usesShopRate') : percent(rate)
  return (
    <EditableList
      title={t('selling.tax.title')}
      action={
        <ExportListButton isCompact list="catalog.listCategories" input={{}} title={t('selling.tax.title')} />
      }
      addText={t('selling.tax.addCategory')}
      items={tree.below(null).filter(({ is_removed }) => !is_removed)}
      keyOf={(category) => category.id}
      dialog={(category, onClose) => <CategoryDialog category={category} onClose={onClose} />}
      cells={({ id }) => (
        <>
          <td>{tree.path(id)}</td>
          <td className="muted">{rateText(tree.taxRate(id))}</td>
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
