import { Button } from '@blueprintjs/core'
import { SmallPlus, SmallTick } from '@blueprintjs/icons'
import type { ReactElement } from 'react'
import type { Control, FieldValues, Path } from 'react-hook-form'
import { useTranslator } from '../../../app/translator'
import { Field } from '../../../ui/form'
import { useClasses } from './use-classes'

/** Holds the ids of the product tags that are pressed. */
export function TagsField<Values extends FieldValues>(props: {
  control: Control<Values>
  name: Path<Values>
}): ReactElement {
  const { t } = useTranslator()
  const { choices } = useClasses()
  return (
    <Field<Values, string[]> {...props} label={t('catalogue.lists.product_tags')}>
      {({ value: chosen, onValueChange }) => (
        <div className="chips">
          {choices('product_tags', chosen).map(({ value, label }) => {
            const isChosen = chosen.includes(value)
            return (
              <Button
                key={value}
                size="small"
                variant="outlined"
                text={label}
                icon={isChosen ? <SmallTick /> : <SmallPlus />}
                intent={isChosen ? 'primary' : 'none'}
                aria-pressed={isChosen}
                onClick={() =>
                  onValueChange(isChosen ? chosen.filter((id) => id !== value) : [...chosen, value])
                }
              />
            )
          })}
          {choices('product_tags', chosen).length === 0 && (
            <span className="muted">{t('catalogue.classes.noTags')}</span>
          )}
        </div>
      )}
    </Field>
  )
}
