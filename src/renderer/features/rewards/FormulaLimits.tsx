import { FormGroup, Tag } from '@blueprintjs/core'
import { sourcesFor } from '@shared/order-sources'
import { type ReactElement, useState } from 'react'
import type { UseFormReturn } from 'react-hook-form'
import { useRead } from '../../app/api'
import { useSession } from '../../app/session'
import { useTranslator } from '../../app/translator'
import { CheckField, CheckListField } from '../../ui/choice-fields'
import { VariationPicker } from '../../ui/VariationPicker'
import { useClasses } from '../products/classes/use-classes'
import { useMembers } from '../staff/members'
import type { Values } from './formula-form'

interface FormProps {
  form: UseFormReturn<Values>
}

function Products({ form }: FormProps): ReactElement {
  const { t } = useTranslator()
  const products = form.watch('products')
  const without = (id: string): Values['products'] => products.filter((product) => product.id !== id)
  const choose = (chosen: Values['products']): void =>
    form.setValue('products', chosen, { shouldDirty: true })
  return (
    <FormGroup label={t('logFields.only_products')}>
      <VariationPicker
        onPick={({ product_id: id, product_name: name }) => choose([...without(id), { id, name }])}
      />
      <div className="formula-products">
        {products.map(({ id, name }) => (
          <Tag key={id} minimal onRemove={() => choose(without(id))}>
            {name}
          </Tag>
        ))}
      </div>
    </FormGroup>
  )
}

/** Each part is folded away until it limits something, so the usual formula stays short. */
export function FormulaLimits({ form }: FormProps): ReactElement {
  const { t, source } = useTranslator()
  const { shop } = useSession()
  const { control } = form
  const members = useMembers() ?? []
  const { data: warehouses = [] } = useRead('stock.listWarehouses', {})
  const { user_ids, source: sources, products, setting } = form.watch()
  const { category_ids, warehouse_ids, is_upsale } = setting.filter
  const categories = useClasses().choices('categories', category_ids)
  const counts = {
    people: user_ids.length,
    orders: sources.length + warehouse_ids.length,
    goods: products.length + category_ids.length + Number(is_upsale),
  }
  const [atFirst] = useState(counts)
  const part = (name: keyof typeof counts, fields: ReactElement): ReactElement => (
    <details className="formula-limit" open={atFirst[name] > 0}>
      <summary>
        {t(`rewards.commission.limits.${name}`)}{' '}
        <span className="muted">
          {t(counts[name] ? 'rewards.commission.limits.some' : 'rewards.commission.limits.all', {
            quantity: counts[name],
          })}
        </span>
      </summary>
      {fields}
    </details>
  )
  const named = ({ id, name }: { id: string; name: string }): { value: string; label: string } => ({
    value: id,
    label: name,
  })
  return (
    <>
      {part(
        'people',
        <CheckListField
          control={control}
          name="user_ids"
          label={t('rewards.commission.onlyStaff')}
          choices={members.map(named)}
        />,
      )}
      {part(
        'orders',
        <>
          <CheckListField
            control={control}
            name="source"
            label={t('rewards.commission.onlySources')}
            choices={sourcesFor(shop.country_code).map((value) => ({ value, label: source(value) }))}
          />
          <CheckListField
            control={control}
            name="setting.filter.warehouse_ids"
            label={t('rewards.commission.onlyWarehouses')}
            choices={warehouses.map(named)}
          />
        </>,
      )}
      {part(
        'goods',
        <>
          <Products form={form} />
          {categories.length > 0 && (
            <CheckListField
              control={control}
              name="setting.filter.category_ids"
              label={t('logFields.only_categories')}
              choices={categories}
            />
          )}
          <CheckField control={control} name="setting.filter.is_upsale" label={t('logFields.only_upsold')} />
        </>,
      )}
    </>
  )
}
