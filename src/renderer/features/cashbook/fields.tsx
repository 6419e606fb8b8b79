import { InputGroup } from '@blueprintjs/core'
import type { ReactElement } from 'react'
import type { Control, FieldValues, Path } from 'react-hook-form'
import { useRead } from '../../app/api'
import { parseDay } from '../../app/days'
import { useTranslator } from '../../app/translator'
import { type Choice, SelectField } from '../../ui/choice-fields'
import { Field } from '../../ui/form'

interface FieldProps<Values extends FieldValues> {
  control: Control<Values>
  name: Path<Values>
  label: string
}

/** Holds the text of a day, which `parseDay` reads. */
export function DayField<Values extends FieldValues>({
  isOptional,
  ...props
}: FieldProps<Values> & { isOptional?: boolean }): ReactElement {
  const { t } = useTranslator()
  return (
    <Field<Values, string>
      {...props}
      placeholder={t('common.dates.example')}
      validate={(text) => (isOptional && !text.trim()) || parseDay(text) !== null || t('cashbook.dayInvalid')}
    >
      {({ onValueChange, ...binding }) => (
        <InputGroup {...binding} autoComplete="off" onValueChange={(text) => onValueChange(text)} />
      )}
    </Field>
  )
}

/** Holds the id of an account that is in use. */
export function AccountField<Values extends FieldValues>(props: FieldProps<Values>): ReactElement {
  const { data: accounts = [] } = useRead('cashbook.accounts', {})
  const choices = accounts
    .filter((account) => !account.is_closed)
    .map(({ id, name }) => ({ value: id, label: name }))
  return <SelectField {...props} choices={choices} />
}

/** Holds a category's id, or the empty text for `none`. */
export function CategoryField<Values extends FieldValues>({
  direction,
  none,
  ...props
}: FieldProps<Values> & { direction: 'in' | 'out'; none?: string }): ReactElement {
  const { t } = useTranslator()
  const { data: categories = [] } = useRead('cashbook.categories', {})
  const choices: Choice<string>[] = categories
    .filter(
      (category) =>
        !category.is_removed && !category.is_system && [direction, 'both'].includes(category.direction),
    )
    .map(({ id, name }) => ({ value: id, label: name }))
  return <SelectField {...props} choices={[{ value: '', label: none ?? t('cashbook.choose') }, ...choices]} />
}
