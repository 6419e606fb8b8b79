import { InputGroup } from '@blueprintjs/core'
import type { Field } from '@shared/automations/conditions'
import type { Condition } from '@shared/automations/rule'
import { Day } from '@shared/fields'
import type { ReactElement } from 'react'
import { useTranslator } from '../../app/translator'
import { MoneyInput, QuantityInput } from '../../ui/NumberInput'
import { ManyChoices, OneChoice, TypedList } from './inputs'

type Value = Condition['value']

interface ValueProps {
  field: Field
  value: Value
  /** A value that is written, where a condition may name several. */
  isSingle?: boolean
  onChange(value: Value): void
}

/** What a field's input starts with. */
export function firstValue({ kind }: Field): Value {
  return kind === 'number' || kind === 'money' || kind === 'flag' ? 0 : null
}

/** Text that is no day yet is kept as typed, and the rule's check says so. */
function DayInput({ field, value, onChange }: ValueProps): ReactElement {
  const { t, day, parseDay } = useTranslator()
  const typed = String(value ?? '')
  return (
    <InputGroup
      aria-label={field.label}
      placeholder={t('common.dates.example')}
      defaultValue={Day.safeParse(typed).success ? day(typed) : typed}
      onValueChange={(text) => onChange(parseDay(text) ?? text)}
    />
  )
}

export function ValueInput(props: ValueProps): ReactElement {
  const { field, value, isSingle, onChange } = props
  const { t } = useTranslator()
  const { kind, label, options } = field
  const number = typeof value === 'number' ? value : null
  const list = Array.isArray(value) ? value : []
  if (kind === 'money') return <MoneyInput aria-label={label} value={number} onValueChange={onChange} />
  if (kind === 'number') return <QuantityInput aria-label={label} value={number} onValueChange={onChange} />
  if (kind === 'day') return <DayInput {...props} />
  if (kind === 'text')
    return (
      <InputGroup
        aria-label={label}
        maxLength={500}
        value={String(value ?? '')}
        onValueChange={(text) => onChange(text)}
      />
    )
  if (kind === 'flag') {
    const answers = [t('automations.no'), t('automations.yes')].map((word, place) => ({
      value: String(place),
      label: word,
    }))
    return (
      <OneChoice
        label={label}
        options={answers}
        value={String(number ?? 0)}
        onChange={(one) => onChange(Number(one))}
      />
    )
  }
  if (!options)
    return (
      <TypedList
        label={label}
        value={list}
        placeholder={t('automations.editor.typeCodes')}
        onChange={onChange}
      />
    )
  if (kind === 'choice' && isSingle)
    return (
      <OneChoice
        label={label}
        options={options}
        none={t('automations.operators.empty')}
        value={list[0] ?? null}
        onChange={(one) => onChange(one ? [one] : null)}
      />
    )
  return <ManyChoices label={label} options={options} value={list} onChange={onChange} />
}
