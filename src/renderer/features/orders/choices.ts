import type { PaymentMethod } from '@shared/payment-methods'
import { useTranslator } from '../../app/translator'
import type { Choice } from '../../ui/choice-fields'
import { usePaymentMethods } from '../payment-links/gateways'

export function usePaymentChoices(): Choice<PaymentMethod>[] {
  const { t } = useTranslator()
  return usePaymentMethods().map((value) => ({ value, label: t(`orders.methods.${value}`) }))
}

export function useStatusChoices(statuses: readonly number[]): Choice<number>[] {
  const { status } = useTranslator()
  return statuses.map((value) => ({ value, label: status(value) }))
}
