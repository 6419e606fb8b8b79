import { PRODUCT_KINDS } from '@shared/catalog/kinds'
import type { ReactElement } from 'react'
import type { UseFormReturn } from 'react-hook-form'
import { useRead } from '../../../app/api'
import { useTranslator } from '../../../app/translator'
import { SelectField } from '../../../ui/choice-fields'
import { NoteField, TextField } from '../../../ui/form'
import { TagsField } from '../classes/TagsField'
import { useClasses } from '../classes/use-classes'
import type { ProductDraft } from './draft'
import { ProductPictures } from './ProductPictures'

export function ProductHead({ form }: { form: UseFormReturn<ProductDraft> }): ReactElement {
  const { t } = useTranslator()
  const { choices } = useClasses()
  const { control } = form
  const opened = form.formState.defaultValues
  return (
    <div className="product-head">
      <ProductPictures form={form} />
      <div className="is-double">
        <TextField control={control} name="name" label={t('products.editor.name')} autoFocus />
      </div>
      <TextField control={control} name="custom_id" label={t('products.editor.code')} />
      <SelectField
        control={control}
        name="kind"
        label={t('catalogue.kind')}
        choices={PRODUCT_KINDS.map((value) => ({ value, label: t(`catalogue.kinds.${value}`) }))}
      />
      <div className="is-double">
        <SelectField
          control={control}
          name="category_id"
          label={t('selling.tax.category')}
          choices={[
            { value: null, label: t('selling.tax.noCategory') },
            ...choices('categories', [opened?.category_id]),
          ]}
        />
      </div>
      <SelectField
        control={control}
        name="brand_id"
        label={t('catalogue.lists.brands')}
        choices={[{ value: null, label: t('catalogue.none') }, ...choices('brands', [opened?.brand_id])]}
      />
      <TextField
        control={control}
        name="unit"
        label={t('catalogue.units.base')}
        placeholder={t('catalogue.units.piece')}
        suggestions={useRead('shop.settings', {}).data?.productMeasurement}
      />
      <div className="is-double">
        <NoteField control={control} name="note" label={t('common.note')} />
      </div>
      <div className="is-double">
        <TagsField control={control} name="tag_ids" />
      </div>
    </div>
  )
}
