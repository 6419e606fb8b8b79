import { FormGroup, InputGroup } from '@blueprintjs/core'
import type { AddressFields } from '@shared/address'
import { type ReactElement, useId } from 'react'
import { useTranslator } from '../../app/translator'

interface AddressFieldProps {
  value: AddressFields
  onValueChange(value: AddressFields): void
}

/** An address with its own label. */
export function AddressField({ value, onValueChange }: AddressFieldProps): ReactElement {
  const { t } = useTranslator()
  const id = useId()
  return (
    <FormGroup label={t('address.label')} labelFor={id}>
      <InputGroup
        id={id}
        value={value.full_address}
        onValueChange={(full_address) => onValueChange({ full_address, shipping_address: null })}
      />
    </FormGroup>
  )
}
