import '../promotions.css'
import { Button, FormGroup, InputGroup } from '@blueprintjs/core'
import { Random } from '@blueprintjs/icons'
import { messageText } from '@shared/failure-text'
import { MAX_CODES_AT_ONCE } from '@shared/promotions/problems'
import { type ReactElement, useId, useState } from 'react'
import { type Control, type FieldValues, type Path, useController } from 'react-hook-form'
import { useTranslator } from '../../../app/translator'
import { NoteField } from '../../../ui/form'
import { QuantityInput } from '../../../ui/NumberInput'
import { codesProblem, randomCodes } from './codes'

interface CodesFieldProps<Values extends FieldValues> {
  control: Control<Values>
  name: Path<Values>
  autoFocus?: boolean
}

export function CodesField<Values extends FieldValues>({
  control,
  name,
  autoFocus,
}: CodesFieldProps<Values>): ReactElement {
  const translator = useTranslator()
  const { t } = translator
  const id = useId()
  const { field, formState } = useController({ control, name })
  const typed: string = field.value
  const [prefix, setPrefix] = useState('')
  const [count, setCount] = useState<number | null>(10)
  const isCount = count !== null && Number.isInteger(count) && count > 0 && count <= MAX_CODES_AT_ONCE
  const problem = (typed !== '' || formState.isSubmitted) && codesProblem(typed)
  const hint = problem ? (
    <span className="text-bad" role="alert">
      {messageText(problem, translator)}
    </span>
  ) : (
    t('promotions.codes.hint')
  )
  return (
    <>
      <NoteField
        control={control}
        name={name}
        label={t('promotions.fields.codes')}
        hint={hint}
        autoFocus={autoFocus}
      />
      <div className="code-maker">
        <FormGroup label={t('promotions.codes.prefix')} labelFor={`${id}prefix`}>
          <InputGroup
            id={`${id}prefix`}
            maxLength={20}
            autoComplete="off"
            value={prefix}
            onValueChange={setPrefix}
          />
        </FormGroup>
        <FormGroup label={t('promotions.codes.count')} labelFor={`${id}count`}>
          <QuantityInput
            id={`${id}count`}
            intent={isCount ? 'none' : 'danger'}
            value={count}
            onValueChange={setCount}
          />
        </FormGroup>
        <Button
          icon={<Random />}
          text={t('promotions.codes.generate')}
          disabled={!isCount}
          onClick={() =>
            field.onChange([typed.trim(), ...randomCodes(prefix, count ?? 0)].filter(Boolean).join(' '))
          }
        />
      </div>
    </>
  )
}
