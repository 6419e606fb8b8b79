import { FormGroup, InputGroup, TextArea } from '@blueprintjs/core'
import { toFailure } from '@shared/failure'
import { detailTexts, failureText } from '@shared/failure-text'
import { type FocusEventHandler, type ReactElement, type ReactNode, type Ref, useId } from 'react'
import {
  type Control,
  type FieldValues,
  get,
  type Path,
  type UseFormReturn,
  useController,
} from 'react-hook-form'
import { parseDay } from '../app/days'
import { useTranslator } from '../app/translator'
import { MoneyInput, type MoneyOptions, PercentInput, QuantityInput } from './NumberInput'
import { useUnsaved } from './unsaved'

interface FieldProps<Values extends FieldValues> {
  control: Control<Values>
  name: Path<Values>
  label: string
  /** In a table, where the column's heading names the field. */
  hideLabel?: boolean
  hint?: ReactNode
  placeholder?: string
  autoFocus?: boolean
  disabled?: boolean
}

interface Binding<Value> {
  id: string
  name: string
  value: Value
  onValueChange(value: Value): void
  onBlur: FocusEventHandler
  inputRef: Ref<never>
  intent: 'danger' | 'none'
  'aria-label'?: string
  placeholder?: string
  autoFocus?: boolean
  disabled?: boolean
}

interface BoundProps<Values extends FieldValues, Value> extends FieldProps<Values> {
  validate?(value: Value): true | string
  children(binding: Binding<Value>): ReactElement
}

/** A form's control with its label, and its error beside it. */
export function Field<Values extends FieldValues, Value>(props: BoundProps<Values, Value>): ReactElement {
  const { control, name, label, hideLabel, hint, validate, children, ...inputProps } = props
  const id = useId()
  const { field, fieldState } = useController({ control, name, rules: { validate } })
  useUnsaved(fieldState.isDirty)
  const intent = fieldState.error ? 'danger' : 'none'
  const error = fieldState.error && <span role="alert">{fieldState.error.message}</span>
  return (
    <FormGroup label={hideLabel ? undefined : label} labelFor={id} intent={intent} helperText={error ?? hint}>
      {children({
        ...inputProps,
        id,
        name,
        value: field.value,
        onValueChange: field.onChange,
        onBlur: field.onBlur,
        inputRef: field.ref,
        intent,
        'aria-label': hideLabel ? label : undefined,
      })}
    </FormGroup>
  )
}

/** With `takesScans`, a scan made while it has the focus becomes its text. */
export function TextField<Values extends FieldValues>({
  takesScans,
  suggestions,
  ...props
}: FieldProps<Values> & { takesScans?: boolean; suggestions?: readonly string[] }): ReactElement {
  const listId = useId()
  return (
    <Field<Values, string> {...props}>
      {({ onValueChange, ...binding }) => (
        <>
          <InputGroup
            {...binding}
            autoComplete="off"
            list={suggestions?.length ? listId : undefined}
            data-takes-scans={takesScans}
            onValueChange={(text) => onValueChange(text)}
          />
          {suggestions && (
            <datalist id={listId}>
              {suggestions.map((value) => (
                <option key={value} value={value} />
              ))}
            </datalist>
          )}
        </>
      )}
    </Field>
  )
}

/** Holds the typed text, which `parseDay` reads. */
export function DayField<Values extends FieldValues>({
  isOptional = false,
  ...props
}: FieldProps<Values> & { isOptional?: boolean }): ReactElement {
  const { t } = useTranslator()
  const isDay = (text: string): boolean => (isOptional && text.trim() === '') || parseDay(text) !== null
  return (
    <Field<Values, string>
      {...props}
      placeholder={t('common.dates.example')}
      validate={(text) => isDay(text) || t('lots.errors.notADay')}
    >
      {({ onValueChange, ...binding }) => (
        <InputGroup {...binding} autoComplete="off" onValueChange={(text) => onValueChange(text)} />
      )}
    </Field>
  )
}

export function NoteField<Values extends FieldValues>(props: FieldProps<Values>): ReactElement {
  return (
    <Field<Values, string> {...props}>
      {({ onValueChange, ...binding }) => (
        <TextArea {...binding} fill rows={2} onChange={(event) => onValueChange(event.target.value)} />
      )}
    </Field>
  )
}

/** Holds an integer in the shop's smallest unit, or null while its text is not an amount. */
export function MoneyField<Values extends FieldValues>({
  mayBeSmall,
  ...props
}: FieldProps<Values> & MoneyOptions): ReactElement {
  const { t } = useTranslator()
  return (
    <Field<Values, number | null>
      {...props}
      validate={(amount) => amount !== null || t('errors.notAnAmount', { example: 185_000 })}
    >
      {(binding) => <MoneyInput {...binding} mayBeSmall={mayBeSmall} />}
    </Field>
  )
}

/** Holds a plain number, or null while its text is not a quantity. */
export function QuantityField<Values extends FieldValues>(props: FieldProps<Values>): ReactElement {
  const { t } = useTranslator()
  return (
    <Field<Values, number | null>
      {...props}
      validate={(quantity) => quantity !== null || t('errors.notAQuantity', { example: 1.5 })}
    >
      {(binding) => <QuantityInput {...binding} />}
    </Field>
  )
}

export function WholeNumberField<Values extends FieldValues>(props: FieldProps<Values>): ReactElement {
  const { t } = useTranslator()
  return (
    <Field<Values, number | null>
      {...props}
      validate={(count) => Number.isInteger(count) || t('errors.notAWholeNumber')}
    >
      {(binding) => <QuantityInput {...binding} />}
    </Field>
  )
}

/** Takes `8` or `8%`. */
export function PercentField<Values extends FieldValues>(props: FieldProps<Values>): ReactElement {
  const { t } = useTranslator()
  return (
    <Field<Values, number | null>
      {...props}
      validate={(percent) => percent !== null || t('selling.tax.notARate')}
    >
      {(binding) => <PercentInput {...binding} />}
    </Field>
  )
}

/**
 * Puts a refusal's messages beside the fields that they name. Whatever names no field of the form goes to
 * `formState.errors.root`, which `FormError` shows.
 */
export function showInForm<Values extends FieldValues>(form: UseFormReturn<Values>, error: unknown): void {
  const translator = useTranslator.getState()
  const failure = toFailure(error)
  const details = Object.entries(failure.errors ?? {})
  const isField = (path: string): boolean => ['string', 'number'].includes(typeof get(form.getValues(), path))
  const ofFields = details.filter(([path]) => isField(path))
  for (const [index, [path, detail]] of ofFields.entries()) {
    const message = detailTexts(detail, translator).join(', ')
    form.setError(path as Path<Values>, { message }, { shouldFocus: index === 0 })
  }
  if (ofFields.length === 0 || ofFields.length < details.length) {
    const errors = Object.fromEntries(details.filter(([path]) => !isField(path)))
    form.setError('root', { message: failureText({ ...failure, errors }, translator) })
  }
}

export function FormError({ message }: { message: string | undefined }): ReactElement | null {
  if (!message) return null
  return (
    <div className="notice tone-bad" role="alert">
      {message}
    </div>
  )
}
