import { sourcesFor } from '@shared/order-sources'
import { OrderStatus } from '@shared/order-status'
import { type ReactElement, useEffect } from 'react'
import { type UseFormReturn, useWatch } from 'react-hook-form'
import { useSession } from '../../../app/session'
import { useTranslator } from '../../../app/translator'
import { CheckField, type Choice, SelectField } from '../../../ui/choice-fields'
import { MoneyField } from '../../../ui/form'
import { usePaymentChoices, useStatusChoices } from '../choices'
import { Totals } from '../Totals'
import { type Draft, draftCharges } from './draft'

const STARTS: number[] = [OrderStatus.New, OrderStatus.Confirmed, OrderStatus.Restocking]
const STARTS_AT_SHOP = [...STARTS, OrderStatus.Delivered, OrderStatus.MoneyCollected]

interface OrderFieldsProps {
  form: UseFormReturn<Draft>
  warehouses: Choice<string>[]
}

export function OrderFields({ form, warehouses }: OrderFieldsProps): ReactElement {
  const { t, source } = useTranslator()
  const { shop } = useSession()
  const { control, setValue } = form
  const [isAtShop, status] = useWatch({ control, name: ['received_at_shop', 'status'] })
  const statuses = isAtShop ? STARTS_AT_SHOP : STARTS
  useEffect(() => {
    if (!statuses.includes(status)) setValue('status', OrderStatus.New)
  }, [statuses, status, setValue])
  const sources = [null, ...sourcesFor(shop.country_code)].map((value) => ({ value, label: source(value) }))
  return (
    <>
      <div className="field-grid">
        <SelectField
          control={control}
          name="status"
          label={t('orders.fields.status')}
          choices={useStatusChoices(statuses)}
        />
        <SelectField control={control} name="source" label={t('orders.fields.source')} choices={sources} />
      </div>
      {warehouses.length > 1 && (
        <SelectField
          control={control}
          name="warehouse_id"
          label={t('common.warehouse')}
          choices={warehouses}
        />
      )}
      <CheckField control={control} name="received_at_shop" label={t('orders.fields.received_at_shop')} />
    </>
  )
}

export function ChargeFields({ form }: Pick<OrderFieldsProps, 'form'>): ReactElement {
  const { t } = useTranslator()
  const { control } = form
  const charges = useWatch({ control, compute: draftCharges })
  return (
    <>
      <div className="field-grid charge-fields">
        <MoneyField control={control} name="order_discount" label={t('orders.fields.discount')} />
        <MoneyField control={control} name="shipping_fee" label={t('orders.fields.shipping_fee')} />
        <MoneyField control={control} name="surcharge" label={t('orders.fields.surcharge')} />
      </div>
      <div className="field-grid">
        <MoneyField control={control} name="prepaid" label={t('orders.editor.prepaid')} />
        <SelectField
          control={control}
          name="method"
          label={t('orders.detail.method')}
          choices={usePaymentChoices()}
        />
      </div>
      <Totals charges={charges} />
    </>
  )
}
