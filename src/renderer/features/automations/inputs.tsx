import { HTMLSelect, MenuItem, TagInput } from '@blueprintjs/core'
import { MultiSelect } from '@blueprintjs/select'
import type { Option } from '@shared/automations/conditions'
import { MINUTES_IN, unitOf, type WaitUnit } from '@shared/automations/wording'
import { unique } from '@shared/collections'
import { fold } from '@shared/text'
import { type ReactElement, useState } from 'react'
import { useTranslator } from '../../app/translator'
import { QuantityInput } from '../../ui/NumberInput'

interface InputProps<Value> {
  label: string
  value: Value
  onChange(value: Value): void
}

/** Null is shown as `none`, or else as a request to choose. */
export function OneChoice(
  props: InputProps<string | null> & { options: readonly Option[]; none?: string },
): ReactElement {
  const { label, value, options, none, onChange } = props
  const { t } = useTranslator()
  const isGone = Boolean(value) && !options.some((option) => option.value === value)
  return (
    <HTMLSelect
      aria-label={label}
      value={value ?? ''}
      options={[
        ...(none || !value ? [{ value: '', label: none ?? t('automations.editor.choose') }] : []),
        ...(isGone ? [{ value: String(value), label: t('automations.editor.gone') }] : []),
        ...options.map((option) => ({ value: option.value, label: option.label })),
      ]}
      onChange={({ target }) => onChange(target.value || null)}
    />
  )
}

export function ManyChoices(
  props: InputProps<string[]> & { options: readonly Option[]; placeholder?: string },
): ReactElement {
  const { label, value, options, placeholder, onChange } = props
  const { t } = useTranslator()
  const [hasLeft, setHasLeft] = useState(false)
  const chosen = value.map(
    (one) =>
      options.find((option) => option.value === one) ?? { value: one, label: t('automations.editor.gone') },
  )
  const toggle = (option: Option): void =>
    onChange(
      value.includes(option.value) ? value.filter((one) => one !== option.value) : [...value, option.value],
    )
  return (
    <MultiSelect<Option>
      fill
      resetOnSelect
      items={[...options]}
      itemsEqual="value"
      selectedItems={chosen}
      placeholder={placeholder ?? t('automations.editor.choose')}
      itemPredicate={(typed, option) => fold(option.label).includes(fold(typed))}
      itemRenderer={(option, { handleClick, modifiers, ref }) => (
        <MenuItem
          key={option.value}
          ref={ref}
          roleStructure="listoption"
          text={option.label}
          active={modifiers.active}
          selected={value.includes(option.value)}
          shouldDismissPopover={false}
          onClick={handleClick}
        />
      )}
      noResults={<MenuItem disabled roleStructure="listoption" text={t('automations.editor.noChoices')} />}
      tagRenderer={(option) => option.label}
      tagInputProps={{
        tagProps: { minimal: true },
        inputProps: {
          'aria-label': label,
          onFocus: () => setHasLeft(false),
          onBlur: ({ relatedTarget }) => setHasLeft(relatedTarget?.closest('.rule-choices') === null),
        },
      }}
      popoverProps={{
        minimal: true,
        matchTargetWidth: true,
        popoverClassName: 'rule-choices',
        shouldReturnFocusOnClose: false,
        ...(hasLeft && { isOpen: false }),
      }}
      onItemSelect={toggle}
      onRemove={toggle}
    />
  )
}

/** Codes or addresses that are typed, each ended by Enter or a comma. */
export function TypedList(props: InputProps<string[]> & { placeholder: string }): ReactElement {
  const { label, value, placeholder, onChange } = props
  return (
    <TagInput
      fill
      addOnBlur
      values={[...value]}
      placeholder={placeholder}
      separator={/[,;\n\r]/}
      inputProps={{ 'aria-label': label }}
      tagProps={{ minimal: true }}
      onChange={(values) => onChange(unique(values.map(String)))}
    />
  )
}

/** Holds minutes, or null while its text is no number. */
export function WaitInput({ label, value, onChange }: InputProps<number | null>): ReactElement {
  const { t } = useTranslator()
  const [unit, setUnit] = useState(unitOf(value ?? 0))
  const count = value === null ? null : value / MINUTES_IN[unit]
  const change = (next: number | null, nextUnit: WaitUnit): void => {
    setUnit(nextUnit)
    onChange(next === null ? null : next * MINUTES_IN[nextUnit])
  }
  return (
    <>
      <QuantityInput
        className="rule-number"
        aria-label={label}
        value={count}
        onValueChange={(next) => change(next, unit)}
      />
      <HTMLSelect
        aria-label={t('automations.editor.unit')}
        value={unit}
        options={(Object.keys(MINUTES_IN) as WaitUnit[]).map((one) => ({
          value: one,
          label: t(`notifications.units.${one}`),
        }))}
        onChange={({ target }) => change(count, target.value as WaitUnit)}
      />
    </>
  )
}
