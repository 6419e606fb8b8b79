import { InputGroup } from '@blueprintjs/core'
import type { ReactElement } from 'react'
import type { Control, Path } from 'react-hook-form'
import { useTranslator } from '../../app/translator'
import { Field } from '../../ui/form'
import type { PrinterValues } from './printer-form'

interface NumberFieldProps {
  control: Control<PrinterValues>
  name: Path<PrinterValues>
  label: string
  /** What an empty field means. Without it, the field must be filled. */
  placeholder?: string
  hasFraction?: boolean
}

export function NumberField({ hasFraction, ...props }: NumberFieldProps): ReactElement {
  const { t } = useTranslator()
  function validate(text: string): true | string {
    if (text.trim() === '' && props.placeholder) return true
    if (hasFraction) return /^-?\d{1,9}([.,]\d)?$/.test(text.trim()) || t('printing.settings.notNumber')
    return /^\d{1,9}$/.test(text.trim()) || t('printing.settings.notWhole')
  }
  return (
    <Field<PrinterValues, string> {...props} validate={validate}>
      {({ onValueChange, ...binding }) => (
        <InputGroup
          {...binding}
          inputMode="decimal"
          autoComplete="off"
          onValueChange={(text) => onValueChange(text)}
        />
      )}
    </Field>
  )
}
