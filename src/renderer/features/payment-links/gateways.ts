import type { Connection } from '@core/connections/store'
import { unique } from '@shared/collections'
import { GATEWAYS } from '@shared/connectors/payments'
import { type PaymentMethod, paymentMethodsFor } from '@shared/payment-methods'
import { useRead } from '../../app/api'
import { useSession } from '../../app/session'

/** The payment services that can make a link now. */
export function useGateways(): Connection[] {
  return (useRead('connections.active', { kind: 'payment' }).data ?? []).filter(({ is_paused }) => !is_paused)
}

/** The ways of paying of the shop's countries, and those of its connected services. */
export function usePaymentMethods(): PaymentMethod[] {
  const { shop } = useSession()
  const services = useGateways().map(({ service }) => service)
  const connected = GATEWAYS.map(({ id }) => id).filter((id) => services.includes(id))
  return unique([...paymentMethodsFor(shop.country_code), ...connected])
}
