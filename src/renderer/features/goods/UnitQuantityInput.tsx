import { HTMLSelect } from '@blueprintjs/core'
import type { VariationView } from '@core/catalog/views'
import { scale } from '@shared/arithmetic'
import { fromMilli, MILLI, toMilli } from '@shared/quantity'
import { type ReactElement, useState } from 'react'
import { useTranslator } from '../../app/translator'
import { type NumberInputProps, QuantityInput } from '../../ui/NumberInput'

/**
 * A quantity in the base unit, which can be typed in any of its variation's units. Choosing a unit keeps the
 * figure typed, so 3 becomes 3 boxes. A quantity that is no exact number of the unit shows in the base one.
 */
export function UnitQuantityInput({
  variation,
  value,
  onValueChange,
  ...props
}: NumberInputProps & { variation: VariationView | undefined }): ReactElement {
  const { t, quantity } = useTranslator()
  const [chosen, setChosen] = useState(0)
  if (!variation?.units.length)
    return <QuantityInput {...props} value={value} onValueChange={onValueChange} />

  const base = variation.unit || t('catalogue.units.piece')
  const sizes = [MILLI, ...variation.units.map((unit) => toMilli(unit.quantity))]
  const toBase = (typed: number | null, place: number): number | null =>
    typed && fromMilli(scale(toMilli(typed), sizes[place] ?? MILLI, MILLI))
  const inChosen = value && fromMilli(scale(toMilli(value), MILLI, sizes[chosen] ?? MILLI))
  const [shown, typed] = toBase(inChosen, chosen) === value ? [chosen, inChosen] : [0, value]
  return (
    <div className="unit-quantity">
      <QuantityInput
        {...props}
        value={typed}
        onValueChange={(figure) => {
          setChosen(shown)
          onValueChange(toBase(figure, shown))
        }}
      />
      <HTMLSelect
        aria-label={t('catalogue.units.base')}
        value={shown}
        options={[base, ...variation.units.map(({ name }) => name)].map((label, place) => ({
          value: place,
          label,
        }))}
        onChange={({ target }) => {
          setChosen(target.selectedIndex)
          onValueChange(toBase(typed, target.selectedIndex))
        }}
      />
      <span className="muted">{shown > 0 && `= ${quantity(value ?? 0)}`}</span>
    </div>
  )
}
