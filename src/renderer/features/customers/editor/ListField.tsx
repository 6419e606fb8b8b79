import { Button, FormGroup, InputGroup } from '@blueprintjs/core'
import { ArrowUp, Plus, SmallCross } from '@blueprintjs/icons'
import { type ReactElement, type ReactNode, useId } from 'react'
import { type Control, useController } from 'react-hook-form'
import { useTranslator } from '../../../app/translator'
import type { CustomerDraft } from './draft'

type ListName = 'phones' | 'custom_ids' | 'addresses' | 'channels'

interface ListFieldProps<Item> {
  control: Control<CustomerDraft>
  name: ListName
  blank: Item
  /** The text of the button that adds an item. Without it there is none. */
  add?: string
  children(item: Item, onChange: (item: Item) => void, index: number): ReactNode
}

/** The first message in an error, however deep in the item its field is. */
function messageIn(error: unknown): string | undefined {
  if (typeof error !== 'object' || error === null) return undefined
  if ('message' in error) return String(error.message)
  return Object.values(error).map(messageIn).find(Boolean)
}

/** A list whose first item is the main one. */
export function ListField<Item>({ control, name, blank, add, children }: ListFieldProps<Item>): ReactElement {
  const { t } = useTranslator()
  const { field, formState } = useController({ control, name })
  const items = field.value as Item[]
  return (
    <div className="list-field">
      {items.map((item, index) => {
        const error = messageIn(formState.errors[name]?.[index])
        const others = items.toSpliced(index, 1)
        return (
          // biome-ignore lint/suspicious/noArrayIndexKey: an item has no identity but its place
          <div key={index} className="list-field-item">
            <div className="grow">
              {children(item, (changed) => field.onChange(items.with(index, changed)), index)}
              {error && (
                <p className="text-bad" role="alert">
                  {error}
                </p>
              )}
            </div>
            {index > 0 && name !== 'channels' && (
              <Button
                variant="minimal"
                icon={<ArrowUp />}
                aria-label={t('customers.editor.makeMain')}
                title={t('customers.editor.makeMain')}
                onClick={() => field.onChange([item, ...others])}
              />
            )}
            {(items.length > 1 || name === 'channels') && (
              <Button
                variant="minimal"
                icon={<SmallCross />}
                aria-label={t('common.remove')}
                title={t('common.remove')}
                onClick={() => field.onChange(others)}
              />
            )}
          </div>
        )
      })}
      {add && (
        <Button
          variant="minimal"
          size="small"
          icon={<Plus />}
          text={add}
          onClick={() => field.onChange([...items, blank])}
        />
      )}
    </div>
  )
}

interface LabelledInputProps {
  label: string
  value: string
  onChange(value: string): void
}

export function LabelledInput({ label, value, onChange }: LabelledInputProps): ReactElement {
  const id = useId()
  return (
    <FormGroup label={label} labelFor={id}>
      <InputGroup id={id} autoComplete="off" value={value} onValueChange={(text) => onChange(text)} />
    </FormGroup>
  )
}
