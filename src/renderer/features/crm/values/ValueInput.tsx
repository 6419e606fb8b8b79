import { Button, HTMLSelect, InputGroup, Switch, TagInput, TextArea } from '@blueprintjs/core'
import type { GivenValue } from '@core/crm/records/check-value'
import type { AddressFields } from '@shared/address'
import { unique } from '@shared/collections'
import { type Field, FieldType, isManyChoices, kindOf, type Linked, type Value } from '@shared/crm/fields'
import type { ReactElement } from 'react'
import { useTranslator } from '../../../app/translator'
import { AddressField } from '../../address/AddressField'
import { type DraftFile, FilesInput } from './files'
import { ChoicePicker, LinkPicker } from './pickers'
import { TypedInput } from './TypedInput'
import { RatingIcon } from './ValueView'

/** A value while it is edited: the empty text for none, NaN for what cannot be read, and links as ids. */
export type DraftValue = string | number | boolean | string[] | DraftFile[] | AddressFields

export function toDraft(field: Field, value: Value | undefined): DraftValue {
  if (value === null || value === undefined) return ''
  return field.type === FieldType.Association
    ? (value as Linked[]).map(({ id }) => id)
    : (value as DraftValue)
}

export function toGiven(field: Field, draft: DraftValue): GivenValue {
  if (draft === '') return null
  if (field.type !== FieldType.Media) return draft as GivenValue
  return (draft as DraftFile[]).map((file) => ('id' in file ? { id: file.id } : file))
}

interface ValueInputProps {
  field: Field
  id?: string
  name?: string
  intent?: 'danger' | 'none'
  autoFocus?: boolean
  value: DraftValue
  onValueChange(value: DraftValue): void
}

function RatingInput({ field, id, value, onValueChange }: ValueInputProps): ReactElement {
  const { icon, max } = field.settings
  return (
    <fieldset id={id} className="crm-rating" aria-label={field.name}>
      {Array.from({ length: max }, (_, index) => index + 1).map((place) => (
        <Button
          key={place}
          variant="minimal"
          aria-label={`${place}/${max}`}
          aria-pressed={place === value}
          icon={<RatingIcon icon={icon} isOn={place <= Number(value)} />}
          onClick={() => onValueChange(place === value ? '' : place)}
        />
      ))}
    </fieldset>
  )
}

/** The control for a stored field of any type. */
export function ValueInput(props: ValueInputProps): ReactElement {
  const { field, id, name, intent, autoFocus, value, onValueChange } = props
  const { t } = useTranslator()
  const named = { id, name, 'aria-label': field.name }
  const list = Array.isArray(value) ? value : []
  const picking = { id, label: field.name, value: list as string[], onValueChange }
  if (field.type === FieldType.Rating) return <RatingInput {...props} />
  if (kindOf(field) === 'number' || kindOf(field) === 'date')
    return (
      <TypedInput
        {...named}
        field={field}
        intent={intent}
        value={value as number | ''}
        onValueChange={onValueChange}
      />
    )
  if (isManyChoices(field.type)) return <ChoicePicker {...picking} choices={field.choices} />
  if (kindOf(field) === 'choice') {
    const offered = field.choices.filter((choice) => !choice.is_removed || choice.id === value)
    const options = [
      { value: '', label: '' },
      ...offered.map((choice) => ({ value: choice.id, label: choice.label })),
    ]
    return (
      <HTMLSelect
        {...named}
        fill
        value={String(value)}
        options={options}
        onChange={({ target }) => onValueChange(target.value)}
      />
    )
  }
  switch (field.type) {
    case FieldType.Association:
      return <LinkPicker {...picking} target={field.settings.target} isSingle={!field.settings.is_multiple} />
    case FieldType.Media:
      return <FilesInput id={id} value={list as DraftFile[]} onValueChange={onValueChange} />
    case FieldType.Boolean:
      return (
        <Switch
          {...named}
          className="crm-switch"
          checked={value === true}
          label={t(value ? 'crm.yes' : 'crm.no')}
          onChange={({ target }) => onValueChange(target.checked)}
        />
      )
    case FieldType.Address: {
      const address =
        typeof value === 'object' ? (value as AddressFields) : { full_address: '', shipping_address: null }
      return <AddressField label={field.name} value={address} onValueChange={onValueChange} />
    }
    case FieldType.ManyValues:
      return (
        <TagInput
          fill
          addOnBlur
          separator={/[;\n]/}
          placeholder={t('crm.record.manyValues')}
          inputProps={{
            ...named,
            onKeyDown: (event) =>
              event.key === 'Enter' && event.currentTarget.value && event.preventDefault(),
          }}
          tagProps={{ minimal: true }}
          values={list as string[]}
          onChange={(texts) => onValueChange(unique(texts.map(String)))}
        />
      )
    case FieldType.Paragraph:
      return (
        <TextArea
          {...named}
          fill
          rows={3}
          intent={intent}
          value={String(value)}
          onChange={({ target }) => onValueChange(target.value)}
        />
      )
    default:
      return (
        <InputGroup
          {...named}
          fill
          autoComplete="off"
          autoFocus={autoFocus}
          intent={intent}
          value={String(value)}
          onValueChange={(text) => onValueChange(text)}
        />
      )
  }
}
