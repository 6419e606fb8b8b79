import { Button, Checkbox, HTMLSelect, PopoverNext } from '@blueprintjs/core'
import { CaretDown } from '@blueprintjs/icons'
import { toggleChoice } from '@shared/customers/quantity-filter'
import { truncateTitle } from '@shared/display'
import type { ReactElement, ReactNode } from 'react'
import { useTranslator } from '../../../app/translator'
import type { Choice } from '../../../ui/choice-fields'
import { DROPDOWN } from '../../../ui/dropdown'

interface MultiChoiceProps<Value> {
  label: string
  choices: readonly Choice<Value>[]
  /** Empty means All. */
  value: readonly Value[]
  onChange(value: Value[]): void
  /** Under the choices. */
  children?: ReactNode
}

export function MultiChoice<Value>({
  label,
  choices,
  value,
  onChange,
  children,
}: MultiChoiceProps<Value>): ReactElement {
  const { t } = useTranslator()
  const all = t('customers.filter.all')
  const chosen = choices.filter((choice) => value.includes(choice.value)).map((choice) => choice.label)
  const content = (
    <fieldset className="multi-choice" aria-label={label}>
      <Checkbox
        label={all}
        checked={value.length === 0}
        onChange={() => onChange(toggleChoice(value, null))}
      />
      {choices.map((choice) => (
        <Checkbox
          key={String(choice.value)}
          label={choice.label}
          checked={value.includes(choice.value)}
          onChange={() => onChange(toggleChoice(value, choice.value))}
        />
      ))}
      {children}
    </fieldset>
  )
  const summary = value.length === 0 ? all : truncateTitle(chosen.join(', ') || t('common.deleted'))
  return (
    <PopoverNext {...DROPDOWN} content={content}>
      <Button endIcon={<CaretDown />} text={`${label}: ${summary}`} />
    </PopoverNext>
  )
}

interface SingleChoiceProps<Value> {
  label: string
  choices: readonly Choice<Value>[]
  value: Value
  onChange(value: Value): void
}

export function SingleChoice<Value>({
  label,
  choices,
  value,
  onChange,
}: SingleChoiceProps<Value>): ReactElement {
  return (
    <HTMLSelect
      aria-label={label}
      value={String(value)}
      options={choices.map((choice) => ({ value: String(choice.value), label: choice.label }))}
      onChange={({ target }) => {
        const chosen = choices[target.selectedIndex]
        if (chosen) onChange(chosen.value)
      }}
    />
  )
}
