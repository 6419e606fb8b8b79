import { InputGroup } from '@blueprintjs/core'
import { formatAmount, type MoneyFormat, parseAmount } from '@shared/money'
import { WHOLE_RATE } from '@shared/order-totals'
import { formatQuantity, parseQuantity, toMilli } from '@shared/quantity'
import { type ReactElement, useState } from 'react'
import { type UseFormReturn, useWatch } from 'react-hook-form'
import { useSession } from '../../../app/session'
import { useTranslator } from '../../../app/translator'
import { Field } from '../../../ui/form'
import { amountEcho } from '../../../ui/NumberInput'
import type { Draft } from './draft'

interface DiscountFieldProps {
  form: UseFormReturn<Draft>
  /** The line's index; absent for the whole order. */
  line?: number
  disabled?: boolean
}

function readDiscount(text: string, shop: MoneyFormat): { amount: number | null; rate: number } {
  const typed = text.trim()
  if (!typed.endsWith('%')) return { amount: typed === '' ? 0 : parseAmount(typed, shop), rate: 0 }
  const rate = toMilli(parseQuantity(typed.slice(0, -1), shop) ?? -1) / 10
  return Number.isInteger(rate) && rate >= 0 && rate <= WHOLE_RATE
    ? { amount: 0, rate }
    : { amount: null, rate: 0 }
}

/** One box for both kinds of discount: `20.000` or `10%`. */
export function DiscountField({ form, line, disabled }: DiscountFieldProps): ReactElement {
  const { t } = useTranslator()
  const { shop } = useSession()
  const [typed, setTyped] = useState<string>()
  const rateName = line === undefined ? 'discount_rate' : (`items.${line}.discount_rate` as const)
  const rate = useWatch({ control: form.control, name: rateName })
  return (
    <Field<Draft, number | null>
      control={form.control}
      name={line === undefined ? 'order_discount' : `items.${line}.line_discount`}
      label={t('orders.fields.discount')}
      hideLabel={line !== undefined}
      disabled={disabled}
      validate={(amount) => amount !== null || t('orders.editor.notADiscount', { example: 20_000 })}
    >
      {({ value, onValueChange, onBlur, ...binding }) => {
        const amount = value ? formatAmount(value, shop) : ''
        const written = rate ? `${formatQuantity(rate / 100, shop)}%` : amount
        return (
          <InputGroup
            {...binding}
            inputClassName="figure"
            autoComplete="off"
            placeholder={t('orders.editor.discountHint')}
            intent={value === null ? 'danger' : binding.intent}
            leftElement={amountEcho(typed, value, shop)}
            value={typed ?? written}
            onFocus={(event) => event.target.select()}
            onValueChange={(text) => {
              const discount = readDiscount(text, shop)
              setTyped(text)
              form.setValue(rateName, discount.rate)
              onValueChange(discount.amount)
            }}
            onBlur={(event) => {
              if (value !== null) setTyped(undefined)
              onBlur(event)
            }}
          />
        )
      }}
    </Field>
  )
}
