import type { BulkChange } from '@core/catalog/bulk-edit'
import type { Level } from '@core/inventory/sales'
import type { Separators } from '@shared/decimal'
import { refusal } from '@shared/failure'
import { Can } from '@shared/permissions'
import type { ReactElement } from 'react'
import { type Control, useForm, useWatch } from 'react-hook-form'
import { call, useRead } from '../../../app/api'
import { useMay, useSession } from '../../../app/session'
import { useTranslator } from '../../../app/translator'
import { SelectField } from '../../../ui/choice-fields'
import { FormDialog } from '../../../ui/FormDialog'
import { FormError, MoneyField, QuantityField, TextField } from '../../../ui/form'
import { showSuccess } from '../../../ui/toasts'
import { TagsField } from '../classes/TagsField'
import { useClasses } from '../classes/use-classes'
import { WeightField } from '../weight'
import { BulkPreview } from './BulkPreview'
import { type BulkForm, changeOf, OTHER_ACTIONS, PRICE_ACTIONS } from './bulk-form'

const ROUNDINGS = [1, 10, 100, 500, 1000, 10_000]

function ValueFields({
  control,
  action,
}: {
  control: Control<BulkForm>
  action: BulkForm['action']
}): ReactElement | null {
  const { t, money } = useTranslator()
  const { choices } = useClasses()
  switch (action) {
    case 'raise_percent':
    case 'lower_percent':
      return (
        <>
          <QuantityField control={control} name="percent" label={t('catalogue.bulk.percent')} />
          <SelectField
            control={control}
            name="round_to"
            label={t('catalogue.bulk.roundTo')}
            choices={ROUNDINGS.map((value) => ({ value, label: money(value) }))}
          />
        </>
      )
    case 'raise_amount':
    case 'lower_amount':
    case 'set_price':
      return <MoneyField control={control} name="amount" label={t('catalogue.bulk.amount')} />
    case 'category':
    case 'brand': {
      const list = action === 'brand' ? 'brands' : 'categories'
      return (
        <SelectField
          key={action}
          control={control}
          name={`${action}_id`}
          label={t(`catalogue.lists.${list}`)}
          choices={[{ value: null, label: t('catalogue.none') }, ...choices(list)]}
        />
      )
    }
    case 'add_tags':
    case 'remove_tags':
      return <TagsField control={control} name="tag_ids" />
    case 'weight':
      return <WeightField control={control} name="weight_grams" />
    case 'threshold':
      return (
        <TextField
          control={control}
          name="threshold"
          label={t('catalogue.threshold')}
          placeholder={t('catalogue.shopThreshold')}
        />
      )
    default:
      return null
  }
}

function readable(values: BulkForm, separators: Separators): BulkChange | undefined {
  try {
    return changeOf(values, separators)
  } catch {
    // Saving says what is wrong, beside the field.
    return undefined
  }
}

interface BulkEditDialogProps {
  level: Level
  ids: string[]
  onDone(): void
  onClose(): void
}

export function BulkEditDialog({ level, ids, onDone, onClose }: BulkEditDialogProps): ReactElement {
  const { t } = useTranslator()
  const { shop } = useSession()
  const mayReprice = useMay(Can.UpdatePrices)
  const form = useForm<BulkForm>({
    defaultValues: {
      action: mayReprice ? 'raise_percent' : 'category',
      amount: 0,
      percent: 0,
      weight_grams: 0,
      round_to: 1,
      category_id: null,
      brand_id: null,
      tag_ids: [],
      threshold: '',
    },
  })
  const { control } = form
  const values = useWatch({ control }) as BulkForm
  const change = readable(values, shop)
  const preview = useRead(
    'catalog.previewBulkEdit',
    { level, ids, change: change ?? { action: 'on_sale' } },
    { enabled: change !== undefined, keepPrevious: true, quiet: true },
  )

  async function apply(typed: BulkForm): Promise<void> {
    const { changed } = await call('catalog.bulkEdit', { level, ids, change: changeOf(typed, shop) })
    if (changed === 0) throw refusal('catalogue.bulk.nothing')
    showSuccess(t('catalogue.bulk.done', { changed }))
    onDone()
  }

  return (
    <FormDialog
      isWide
      title={t('catalogue.bulk.title')}
      saveText={t('catalogue.bulk.apply')}
      form={form}
      onSave={apply}
      onClose={onClose}
    >
      <div className="bulk-fields">
        <SelectField
          control={control}
          name="action"
          label={t('catalogue.bulk.action')}
          autoFocus
          choices={[...(mayReprice ? PRICE_ACTIONS : []), ...OTHER_ACTIONS].map((value) => ({
            value,
            label: t(`catalogue.bulk.actions.${value}`),
          }))}
        />
        <ValueFields control={control} action={values.action} />
      </div>
      {change && preview.data ? (
        <BulkPreview preview={preview.data} />
      ) : (
        <FormError message={!change || preview.error ? t('catalogue.bulk.unreadable') : undefined} />
      )}
    </FormDialog>
  )
}
