import { InputGroup, type InputGroupProps } from '@blueprintjs/core'
import { formatAmount, parseAmount } from '@shared/money'
import { formatQuantity, parseQuantity } from '@shared/quantity'
import { type ReactElement, useState } from 'react'
import { useSession } from '../app/session'

export interface NumberInputProps extends Omit<InputGroupProps, 'value' | 'onValueChange' | 'onChange'> {
  /** Null while the text cannot be read. Empty text is 0. */
  value: number | null
  onValueChange(value: number | null): void
}

interface Notation {
  parse(text: string): number | null
  format(value: number): string
}

/** Keeps what is being typed, and writes the number back in the shop's notation to show how it was read. */
function NumberInput({
  value,
  onValueChange,
  parse,
  format,
  ...props
}: NumberInputProps & Notation): ReactElement {
  const [typed, setTyped] = useState<string>()
  const read = (text: string): number | null => (text.trim() === '' ? 0 : parse(text))
  const showsTyped = typed !== undefined && read(typed) === value
  const written = value === null ? '' : format(value)
  return (
    <InputGroup
      {...props}
      inputClassName="figure"
      inputMode="decimal"
      autoComplete="off"
      intent={value === null ? 'danger' : props.intent}
      value={showsTyped ? typed : written}
      onFocus={(event) => event.target.select()}
      onValueChange={(text) => {
        setTyped(text)
        onValueChange(read(text))
      }}
      onBlur={(event) => {
        if (value !== null) setTyped(undefined)
        props.onBlur?.(event)
      }}
    />
  )
}

export function MoneyInput(props: NumberInputProps): ReactElement {
  const { shop } = useSession()
  return (
    <NumberInput
      {...props}
      parse={(text) => parseAmount(text, shop)}
      format={(amount) => formatAmount(amount, shop)}
    />
  )
}

export function QuantityInput(props: NumberInputProps): ReactElement {
  const { shop } = useSession()
  return (
    <NumberInput
      {...props}
      parse={(text) => parseQuantity(text, shop)}
      format={(quantity) => formatQuantity(quantity, shop)}
    />
  )
}
