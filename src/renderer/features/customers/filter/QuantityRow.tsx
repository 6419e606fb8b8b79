import { Button, HTMLSelect, InputGroup } from '@blueprintjs/core'
import { SmallCross } from '@blueprintjs/icons'
import {
  CUSTOMER_MEASURES,
  type CustomerMeasure,
  clampTo,
  isBackwards,
  isMoneyMeasure,
  QUANTITY_OPERATORS,
  type QuantityFilter,
} from '@shared/customers/quantity-filter'
import { parseAmount } from '@shared/money'
import { parseQuantity } from '@shared/quantity'
import { type ReactElement, useState } from 'react'
import { useSession } from '../../../app/session'
import { useTranslator } from '../../../app/translator'
import { quantityOf } from './draft'

interface ValueInputProps {
  measure: CustomerMeasure
  label: string
  value: number | null
  onChange(value: number | null): void
}

/** Unlike an amount's input, an empty one means no value, and not 0. */
function ValueInput({ measure, label, value, onChange }: ValueInputProps): ReactElement {
  const { t, amount, quantity } = useTranslator()
  const { shop } = useSession()
  const [typed, setTyped] = useState<string>()
  const isMoney = isMoneyMeasure(measure)
  const parse = (text: string): number | null =>
    isMoney ? parseAmount(text, shop) : parseQuantity(text, shop)
  function read(text: string): number | null {
    const parsed = text.trim() === '' ? null : parse(text.replace('%', '').trim())
    return parsed === null ? null : clampTo(measure, parsed)
  }
  const showsTyped = typed !== undefined && read(typed) === value
  const isUnreadable = showsTyped && typed.trim() !== '' && value === null
  const written = value === null ? '' : (isMoney ? amount : quantity)(value)
  return (
    <>
      <InputGroup
        className="quantity-value"
        inputClassName="figure"
        inputMode="decimal"
        aria-label={label}
        intent={isUnreadable ? 'danger' : 'none'}
        rightElement={
          measure === 'success_rate' ? (
            <span className="quantity-unit">{t('customers.percentSign')}</span>
          ) : undefined
        }
        value={showsTyped ? typed : written}
        onValueChange={(text) => {
          setTyped(text)
          onChange(read(text))
        }}
        onBlur={() => isUnreadable || setTyped(undefined)}
      />
      {isUnreadable && (
        <span className="text-bad" role="alert">
          {t('customers.errors.notANumber')}
        </span>
      )}
    </>
  )
}

interface QuantityRowProps {
  value: QuantityFilter
  onChange(value: QuantityFilter): void
  onRemove(): void
}

export function QuantityRow({ value: filter, onChange, onRemove }: QuantityRowProps): ReactElement {
  const { t } = useTranslator()
  const { measure, operator } = filter
  const isRange = operator === 'between'
  return (
    <div className="row quantity-row">
      <HTMLSelect
        aria-label={t('customers.filter.measure')}
        value={measure}
        options={CUSTOMER_MEASURES.map((value) => ({ value, label: t(`customers.measures.${value}`) }))}
        onChange={({ target }) => onChange(quantityOf(target.value as CustomerMeasure, operator))}
      />
      <HTMLSelect
        aria-label={t('customers.filter.comparison')}
        value={operator}
        options={QUANTITY_OPERATORS.map((value) => ({ value, label: t(`customers.operators.${value}`) }))}
        onChange={({ target }) => onChange({ ...filter, operator: target.value as typeof operator })}
      />
      <ValueInput
        measure={measure}
        label={t(isRange ? 'customers.filter.min' : 'customers.filter.value')}
        value={filter.value}
        onChange={(value) => onChange({ ...filter, value })}
      />
      {isRange && (
        <ValueInput
          measure={measure}
          label={t('customers.filter.max')}
          value={filter.max}
          onChange={(max) => onChange({ ...filter, max })}
        />
      )}
      <Button
        variant="minimal"
        icon={<SmallCross />}
        aria-label={t('customers.filter.remove')}
        onClick={onRemove}
      />
      {isBackwards(filter) && (
        <span className="text-bad" role="alert">
          {t('customers.errors.backwards')}
        </span>
      )}
    </div>
  )
}
