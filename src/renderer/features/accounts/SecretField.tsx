import { InputGroup } from '@blueprintjs/core'
import type { ReactElement, ReactNode } from 'react'
import type { Control, FieldValues, Path } from 'react-hook-form'
import { Field } from '../../ui/form'

interface SecretFieldProps<Values extends FieldValues> {
  control: Control<Values>
  name: Path<Values>
  label: string
  hint?: ReactNode
  placeholder?: string
  autoFocus?: boolean
  isPin?: boolean
  validate?(value: string): true | string
}

/** It takes scans, because a password manager types as fast as a scanner. */
export function SecretField<Values extends FieldValues>({
  isPin,
  ...props
}: SecretFieldProps<Values>): ReactElement {
  return (
    <Field<Values, string> {...props}>
      {({ onValueChange, ...binding }) => (
        <InputGroup
          {...binding}
          type="password"
          inputMode={isPin ? 'numeric' : undefined}
          autoComplete={isPin ? 'off' : 'current-password'}
          data-takes-scans
          onValueChange={(text) => onValueChange(text)}
        />
      )}
    </Field>
  )
}
