import { Button } from '@blueprintjs/core'
import { Cross } from '@blueprintjs/icons'
import type { VariationView } from '@core/catalog/views'
import { sum } from '@shared/arithmetic'
import { lineTotal } from '@shared/order-totals'
import { toMilli } from '@shared/quantity'
import { type ReactElement, useRef } from 'react'
import { type UseFormReturn, useFieldArray, useWatch } from 'react-hook-form'
import { call, useRead } from '../../../app/api'
import { useTranslator } from '../../../app/translator'
import { MoneyField, QuantityField } from '../../../ui/form'
import { ProductImage, VariationLabel } from '../../../ui/labels'
import { showWarning } from '../../../ui/toasts'
import { useShortcut } from '../../../ui/use-shortcut'
import { sellableIn, VariationPicker } from '../../../ui/VariationPicker'
import { useScan } from '../../scanning/use-scan'
import type { Draft } from './draft'

interface LineNameProps {
  variation: VariationView | undefined
  warehouseId: string
  /** Over all of the order's lines. */
  wanted: number
}

function LineName({ variation, warehouseId, wanted }: LineNameProps): ReactElement | null {
  const { t } = useTranslator()
  if (!variation) return null
  const sellable = sellableIn(variation, warehouseId)
  return (
    <div className="row">
      <ProductImage imageId={variation.image_id} size={36} />
      <div className="line-name">
        {variation.product_name} <VariationLabel name={variation.name} />
        <div className="row muted">
          {variation.code}
          <span className={wanted > sellable ? 'text-bad' : ''}>
            {t('common.sellableCount', { quantity: sellable })}
          </span>
        </div>
      </div>
    </div>
  )
}

export function ItemsEditor({ form }: { form: UseFormReturn<Draft> }): ReactElement {
  const { t, amount } = useTranslator()
  const { control } = form
  const picker = useRef<HTMLInputElement>(null)
  const { fields, append, remove } = useFieldArray({ control, name: 'items' })
  const [items, warehouseId] = useWatch({ control, name: ['items', 'warehouse_id'] })
  const variation_ids = fields.map((item) => item.variation_id)
  const { data: variations } = useRead('catalog.variations', { variation_ids }, { keepPrevious: true })
  useShortcut('F2', () => picker.current?.focus())

  function add({ id: variation_id, retail_price: price }: VariationView): void {
    const index = form.getValues('items').findIndex((item) => item.variation_id === variation_id)
    if (index < 0) append({ variation_id, quantity: 1, price, line_discount: 0 }, { shouldFocus: false })
    else form.setValue(`items.${index}.quantity`, form.getValues(`items.${index}.quantity`) + 1)
    form.clearErrors('root')
  }

  useScan(async (code, { readings }) => {
    for (const search of readings) {
      const { exact } = await call('catalog.pick', { search })
      if (exact) return add(exact)
    }
    // A waybill is the other thing that gets scanned here.
    if (document.activeElement?.getAttribute('name') === 'tracking') return form.setValue('tracking', code)
    showWarning(t('orders.editor.unknownCode', { code }))
  })

  return (
    <>
      <VariationPicker onPick={add} warehouseId={warehouseId} inputRef={picker} />
      {fields.length === 0 ? (
        <p className="no-items muted">{t('orders.editor.noItems')}</p>
      ) : (
        <table className="lines">
          <thead>
            <tr>
              <th>{t('common.product')}</th>
              <th className="figure quantity-column">{t('common.quantity')}</th>
              <th className="figure amount-column">{t('common.price')}</th>
              <th className="figure amount-column">{t('orders.fields.discount')}</th>
              <th className="figure amount-column">{t('orders.detail.lineTotal')}</th>
              <th className="button-column" />
            </tr>
          </thead>
          <tbody>
            {fields.map(({ id, variation_id, ...initial }, index) => {
              const { price, quantity, line_discount } = items[index] ?? initial
              const total = lineTotal({ price: price ?? 0, quantity_milli: toMilli(quantity ?? 0) })
              const cell = { control, hideLabel: true }
              return (
                <tr key={id}>
                  <td>
                    <LineName
                      variation={variations?.find((variation) => variation.id === variation_id)}
                      warehouseId={warehouseId}
                      wanted={sum(items, (item) => (item.variation_id === variation_id ? item.quantity : 0))}
                    />
                  </td>
                  <td>
                    <QuantityField {...cell} name={`items.${index}.quantity`} label={t('common.quantity')} />
                  </td>
                  <td>
                    <MoneyField {...cell} name={`items.${index}.price`} label={t('common.price')} />
                  </td>
                  <td>
                    <MoneyField
                      {...cell}
                      name={`items.${index}.line_discount`}
                      label={t('orders.fields.discount')}
                    />
                  </td>
                  <td className="figure">{amount(total - line_discount)}</td>
                  <td>
                    <Button
                      variant="minimal"
                      icon={<Cross />}
                      aria-label={t('common.remove')}
                      onClick={() => remove(index)}
                    />
                  </td>
                </tr>
              )
            })}
          </tbody>
        </table>
      )}
    </>
  )
}
