import { type PaymentMethod, paymentMethodsFor } from '@shared/payment-methods'
import { useSession } from '../../app/session'
import { useTranslator } from '../../app/translator'
import type { Choice } from '../../ui/choice-fields'

export function usePaymentChoices(): Choice<PaymentMethod>[] {
  const { t } = useTranslator()
  const { shop } = useSession()
  return paymentMethodsFor(shop.country_code).map((value) => ({ value, label: t(`orders.methods.${value}`) }))
}

export function useStatusChoices(statuses: readonly number[]): Choice<number>[] {
  const { status } = useTranslator()
  return statuses.map((value) => ({ value, label: status(value) }))
}
