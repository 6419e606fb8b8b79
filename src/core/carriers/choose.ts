import { fieldRefusal } from '@shared/failure'
import type { Order } from '../orders/tables'
import type { Shop } from '../shop/tables'
import type { Db } from '../tables'
import { defaultAccountId, requireCarrier } from './directory'

export type CarrierChoice = Pick<Order, 'partner_id' | 'partner_account_id' | 'service_partner'>
export type CarrierColumns = CarrierChoice & Pick<Order, 'carrier_name'>

/**
 * The columns of an order for a carrier that staff chose; with no account named, it takes the default one.
 * An order that is being edited, given as `current`, may keep what has since been removed.
 */
export async function carrierColumns(
  db: Db,
  shop: Shop,
  choice: Partial<CarrierChoice>,
  current?: CarrierColumns,
): Promise<CarrierColumns> {
  const { partner_id = null, partner_account_id = null, service_partner = '' } = choice
  const kept = current?.partner_id === partner_id ? current : undefined
  const keepsAccount = kept?.partner_account_id === partner_account_id
  const keepsService = kept?.service_partner === service_partner
  if (kept && keepsAccount && keepsService) {
    return { partner_id, partner_account_id, service_partner, carrier_name: kept.carrier_name }
  }
  if (partner_id === null)
    return { partner_id, partner_account_id: null, service_partner: '', carrier_name: '' }

  const carrier = await requireCarrier(db, shop, partner_id)
  const isAccount = carrier.accounts.some(({ id, is_removed }) => id === partner_account_id && !is_removed)
  if (partner_account_id !== null && !isAccount && !keepsAccount) {
    throw fieldRefusal('partner_account_id', 'carriers.errors.unknownAccount')
  }
  if (service_partner && !carrier.services.includes(service_partner) && !keepsService) {
    throw fieldRefusal('service_partner', 'carriers.errors.unknownService')
  }
  return {
    partner_id,
    partner_account_id: partner_account_id ?? defaultAccountId(carrier),
    service_partner,
    carrier_name: carrier.partner_name,
  }
}
