import { SegmentedControl } from '@blueprintjs/core'
import type { VariationView } from '@core/catalog/views'
import { fieldRefusal } from '@shared/failure'
import { type ReactElement, useState } from 'react'
import { useForm, useWatch } from 'react-hook-form'
import { call, type ResultOf } from '../../../app/api'
import { useTranslator } from '../../../app/translator'
import { SelectField } from '../../../ui/choice-fields'
import { FormDialog } from '../../../ui/FormDialog'
import { MoneyField, QuantityField, TextField } from '../../../ui/form'
import { VariationLabel } from '../../../ui/labels'

interface VariationDialogProps {
  variation: VariationView
  onClose(): void
}

interface AdjustStockProps extends VariationDialogProps {
  warehouses: ResultOf<'stock.listWarehouses'>
  warehouseId: string | undefined
}

/** Shaped like the command's input, so that its refusals find their fields. */
interface Adjustment {
  warehouse_id: string
  note: string
  lines: [{ quantity: number; unit_cost: number }]
}

function Subject({ variation }: { variation: VariationView }): ReactElement {
  return (
    <p className="row dialog-subject">
      <b className="ellipsis">{variation.product_name}</b>
      <VariationLabel name={variation.name} />
    </p>
  )
}

export function AdjustStockDialog({
  variation,
  warehouses,
  warehouseId,
  onClose,
}: AdjustStockProps): ReactElement {
  const { t } = useTranslator()
  const [commandId] = useState(() => crypto.randomUUID())
  const [isAdding, setIsAdding] = useState(true)
  const form = useForm<Adjustment>({
    defaultValues: {
      warehouse_id: warehouseId ?? warehouses.find((warehouse) => warehouse.is_default)?.id,
      note: '',
      lines: [{ quantity: 0, unit_cost: variation.average_cost ?? 0 }],
    },
  })
  const { control } = form
  const [chosenId, typed] = useWatch({ control, name: ['warehouse_id', 'lines.0.quantity'] })
  const level = variation.variations_warehouses.find((one) => one.warehouse_id === chosenId)
  const before = level?.actual_remain_quantity ?? 0
  const asksCost = isAdding && variation.average_cost !== null

  async function save({ lines: [{ quantity, unit_cost }], ...fields }: Adjustment): Promise<void> {
    if (quantity <= 0) throw fieldRefusal('lines.0.quantity', 'errors.moreThan', { limit: 0 })
    const line = {
      variation_id: variation.id,
      quantity: isAdding ? quantity : -quantity,
      // The average as shown is rounded; left alone, the exact one applies.
      unit_cost: asksCost && unit_cost !== variation.average_cost ? unit_cost : undefined,
    }
    await call('stock.adjust', { ...fields, lines: [line] }, { id: commandId })
  }

  return (
    <FormDialog title={t('products.adjust.title')} form={form} onSave={save} onClose={onClose}>
      <Subject variation={variation} />
      <SegmentedControl
        fill
        className="adjust-direction"
        value={isAdding ? 'add' : 'take'}
        options={(['add', 'take'] as const).map((value) => ({ value, label: t(`products.adjust.${value}`) }))}
        onValueChange={(value) => setIsAdding(value === 'add')}
      />
      <SelectField
        control={control}
        name="warehouse_id"
        label={t('common.warehouse')}
        choices={warehouses.map(({ id, name }) => ({ value: id, label: name }))}
      />
      <div className="product-pair">
        <QuantityField
          control={control}
          name="lines.0.quantity"
          label={t('common.quantity')}
          hint={t('products.adjust.outcome', {
            before,
            after: before + (isAdding ? 1 : -1) * Math.max(0, typed),
          })}
          autoFocus
        />
        {asksCost && (
          <MoneyField control={control} name="lines.0.unit_cost" label={t('products.adjust.unitCost')} />
        )}
      </div>
      <TextField
        control={control}
        name="note"
        label={t('products.history.reason')}
        placeholder={t(isAdding ? 'products.adjust.addExample' : 'products.adjust.takeExample')}
      />
    </FormDialog>
  )
}

export function SetCostDialog({ variation, onClose }: VariationDialogProps): ReactElement {
  const { t } = useTranslator()
  const form = useForm({ defaultValues: { unit_cost: variation.average_cost ?? 0 } })
  return (
    <FormDialog
      title={t('products.cost.title')}
      form={form}
      onSave={(values) => call('stock.setCost', { variation_id: variation.id, ...values })}
      onClose={onClose}
    >
      <Subject variation={variation} />
      <MoneyField
        control={form.control}
        name="unit_cost"
        label={t('products.cost.unitCost')}
        hint={t('products.cost.hint')}
        autoFocus
      />
    </FormDialog>
  )
}
