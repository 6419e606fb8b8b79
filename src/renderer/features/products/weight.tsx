import { fromMilli, toMilli } from '@shared/quantity'
import type { ReactElement } from 'react'
import type { Control, FieldValues, Path } from 'react-hook-form'
import { useRead } from '../../app/api'
import { useTranslator } from '../../app/translator'
import { Field } from '../../ui/form'
import { QuantityInput } from '../../ui/NumberInput'

interface Weights {
  isKilos: boolean
  /** A field's name, with the unit. */
  label: string
  format(grams: number): string
}

/** Weights as the shop writes them: in grams, or in kilograms where it has chosen so. */
export function useWeights(): Weights {
  const { t, quantity } = useTranslator()
  const unit = useRead('shop.settings', {}).data?.config_weight_product ?? 'g'
  const isKilos = unit === 'kg'
  return {
    isKilos,
    label: `${t('catalogue.weight')} (${unit})`,
    format: (grams) => `${quantity(isKilos ? fromMilli(grams) : grams)} ${unit}`,
  }
}

interface WeightFieldProps<Values extends FieldValues> {
  control: Control<Values>
  name: Path<Values>
  hideLabel?: boolean
}

/** Holds grams, or null while its text is not a number. */
export function WeightField<Values extends FieldValues>(props: WeightFieldProps<Values>): ReactElement {
  const { t } = useTranslator()
  const { isKilos, label } = useWeights()
  return (
    <Field<Values, number | null>
      {...props}
      label={label}
      validate={(grams) => Number.isInteger(grams) || t('catalogue.errors.notAWeight')}
    >
      {({ value, onValueChange, ...binding }) => (
        <QuantityInput
          {...binding}
          value={isKilos && value ? fromMilli(value) : value}
          onValueChange={(typed) => onValueChange(isKilos && typed ? toMilli(typed) : typed)}
        />
      )}
    </Field>
  )
}
