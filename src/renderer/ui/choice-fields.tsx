import { Checkbox, HTMLSelect } from '@blueprintjs/core'
import type { ReactElement } from 'react'
import { type Control, type FieldValues, type Path, useController } from 'react-hook-form'
import { Field } from './form'
import { useUnsaved } from './unsaved'

interface ChoiceProps<Values extends FieldValues> {
  control: Control<Values>
  name: Path<Values>
  label: string
}

export interface Choice<Value> {
  value: Value
  label: string
}

/** Holds the chosen value itself, whatever its type, and not its text. */
export function SelectField<Values extends FieldValues, Value>({
  choices,
  ...props
}: ChoiceProps<Values> & {
  choices: readonly Choice<Value>[]
  hideLabel?: boolean
  autoFocus?: boolean
}): ReactElement {
  return (
    <Field<Values, Value> {...props}>
      {({ value, onValueChange, inputRef, intent: _intent, ...binding }) => (
        <HTMLSelect
          {...binding}
          fill
          ref={inputRef}
          value={String(value)}
          options={choices.map((choice) => ({ value: String(choice.value), label: choice.label }))}
          onChange={(event) => {
            const chosen = choices[event.target.selectedIndex]
            if (chosen) onValueChange(chosen.value)
          }}
        />
      )}
    </Field>
  )
}

export function CheckField<Values extends FieldValues>({
  control,
  name,
  label,
}: ChoiceProps<Values>): ReactElement {
  const { field, fieldState } = useController({ control, name })
  useUnsaved(fieldState.isDirty)
  return (
    <Checkbox
      label={label}
      checked={field.value}
      onChange={(event) => field.onChange(event.target.checked)}
    />
  )
}

interface CheckListProps<Value> {
  label: string
  choices: readonly Choice<Value>[]
  value: readonly Value[]
  onValueChange(chosen: Value[]): void
  disabled?: boolean
}

export function CheckList<Value>({
  label,
  choices,
  value,
  onValueChange,
  disabled,
}: CheckListProps<Value>): ReactElement {
  const toggle = (one: Value): void =>
    onValueChange(value.includes(one) ? value.filter((other) => other !== one) : [...value, one])
  return (
    <fieldset className="check-list" aria-label={label} disabled={disabled}>
      {choices.map((choice) => (
        <Checkbox
          key={String(choice.value)}
          label={choice.label}
          disabled={disabled}
          checked={value.includes(choice.value)}
          onChange={() => toggle(choice.value)}
        />
      ))}
    </fieldset>
  )
}

/** Holds the list of the values that are ticked. */
export function CheckListField<Values extends FieldValues, Value>({
  choices,
  ...props
}: ChoiceProps<Values> & { choices: readonly Choice<Value>[] }): ReactElement {
  return (
    <Field<Values, Value[]> {...props}>
      {({ value, onValueChange }) => (
        <CheckList label={props.label} choices={choices} value={value} onValueChange={onValueChange} />
      )}
    </Field>
  )
}
