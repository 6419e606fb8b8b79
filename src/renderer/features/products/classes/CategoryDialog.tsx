import type { Category } from '@shared/catalog/categories'
import { Can } from '@shared/permissions'
import type { ReactElement } from 'react'
import { useForm, useWatch } from 'react-hook-form'
import { call } from '../../../app/api'
import { useMay } from '../../../app/session'
import { useTranslator } from '../../../app/translator'
import { CheckField, SelectField } from '../../../ui/choice-fields'
import { FormDialog } from '../../../ui/FormDialog'
import { QuantityField, TextField } from '../../../ui/form'
import { toPercent, toRate } from '../../selling/tax-rate'
import { useClasses } from './use-classes'

interface CategoryDialogProps {
  /** Absent for a new one. */
  category: Category | undefined
  onClose(): void
}

export function CategoryDialog({ category, onClose }: CategoryDialogProps): ReactElement {
  const { t } = useTranslator()
  const { tree, choices } = useClasses()
  const maySetTax = useMay(Can.ManageSettings)
  const { id, name = '', tax_rate = null, parent_id = null } = category ?? {}
  const form = useForm({
    defaultValues: { name, parent_id, inherits: tax_rate === null, percent: toPercent(tax_rate ?? 0) },
  })
  const { control } = form
  const [inherits, parentId] = useWatch({ control, name: ['inherits', 'parent_id'] })
  const places = choices('categories').filter(
    ({ value }) => !tree.lineage(value).some((above) => above.id === id),
  )
  return (
    <FormDialog
      title={t(id ? 'selling.tax.editCategory' : 'selling.tax.addCategory')}
      form={form}
      onClose={onClose}
      onSave={async (values) =>
        call('catalog.saveCategory', {
          id,
          name: values.name,
          parent_id: values.parent_id,
          tax_rate: inherits ? null : toRate(values.percent),
        })
      }
    >
      <TextField control={control} name="name" label={t('selling.tax.category')} autoFocus />
      <SelectField
        control={control}
        name="parent_id"
        label={t('catalogue.classes.parent')}
        choices={[{ value: null, label: t('catalogue.classes.top') }, ...places]}
      />
      {maySetTax && (
        <CheckField
          control={control}
          name="inherits"
          label={t(parentId ? 'catalogue.classes.parentRate' : 'selling.tax.usesShopRate')}
        />
      )}
      {maySetTax && !inherits && (
        <QuantityField control={control} name="percent" label={t('selling.tax.rate')} />
      )}
    </FormDialog>
  )
}
