import { CARRIER_SERVICES } from './carriers'
import { CHANNEL_SERVICES } from './channels'
import { CHAT_SERVICES } from './chats'
import { EINVOICE_SERVICES } from './einvoices'
import { MESSAGE_SERVICES } from './messages'
import { PARTNER_SERVICES } from './partners'
import { PAYMENT_SERVICES } from './payments'
import type { Service } from './service'

export const SERVICES: readonly Service[] = [
  ...CHANNEL_SERVICES,
  ...CARRIER_SERVICES,
  ...PAYMENT_SERVICES,
  ...EINVOICE_SERVICES,
  ...CHAT_SERVICES,
  ...PARTNER_SERVICES,
  ...MESSAGE_SERVICES,
]

export function findService(id: string): Service | undefined {
  return SERVICES.find((service) => service.id === id)
}
