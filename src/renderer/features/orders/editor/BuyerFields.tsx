import { isAllDigits, isUsualPhone, normalizePhone, phoneOperator } from '@shared/phone'
import { type ReactElement, useEffect } from 'react'
import { type UseFormReturn, useWatch } from 'react-hook-form'
import { useRead } from '../../../app/api'
import { useSession } from '../../../app/session'
import { useTranslator } from '../../../app/translator'
import { TextField } from '../../../ui/form'
import type { Draft } from './draft'

/** Shorter than this, a number is still being typed. */
const SHORTEST_PHONE = 10

export function BuyerFields({ form }: { form: UseFormReturn<Draft> }): ReactElement {
  const { t } = useTranslator()
  const { country_code } = useSession().shop
  const { control, getValues, setValue } = form
  const phone = normalizePhone(useWatch({ control, name: 'bill_phone_number' }), country_code)
  const isUsual = isUsualPhone(phone, country_code)
  const { data: customer } = useRead('customers.byPhone', { phone }, { enabled: isUsual })

  useEffect(() => {
    if (!customer) return
    if (!getValues('bill_full_name')) setValue('bill_full_name', customer.name)
    if (!getValues('full_address')) setValue('full_address', customer.full_address)
  }, [customer, getValues, setValue])

  const looksWrong = !isUsual && isAllDigits(phone) && phone.length >= SHORTEST_PHONE
  const hints = [
    looksWrong && t('orders.editor.unusualPhone'),
    phoneOperator(phone, country_code[0] ?? ''),
    customer && t('orders.editor.returningCustomer', { count: customer.order_count }),
  ]
  return (
    <div className="field-grid buyer-fields">
      <TextField
        control={control}
        name="bill_phone_number"
        label={t('orders.fields.bill_phone_number')}
        hint={hints.filter(Boolean).join(' · ')}
        autoFocus
      />
      <TextField control={control} name="bill_full_name" label={t('orders.fields.bill_full_name')} />
      <TextField control={control} name="bill_email" label={t('orders.fields.bill_email')} />
      <TextField control={control} name="full_address" label={t('orders.fields.full_address')} />
    </div>
  )
}
