import { isAllDigits } from '@shared/phone'
import type { CommandContext } from '../engine/context'
import { naturalId } from '../engine/ids'
import { forKeys, insertRows } from '../engine/rows'
import type { Db } from '../tables'
import type { Customer } from './tables'

export interface Buyer {
  custom_id?: string
  name: string
  /** Normalised. A masked one identifies nobody. */
  phone: string
  email?: string
  full_address?: string
}

function usablePhone(buyer: Buyer): string | null {
  return isAllDigits(buyer.phone) ? buyer.phone : null
}

/**
 * The customer behind each buyer, found by outside id or else by phone, and created if new.
 * A buyer with neither has none.
 */
export async function identifyCustomers(
  tx: Db,
  context: CommandContext,
  buyers: readonly Buyer[],
): Promise<(string | null)[]> {
  const customers = tx.selectFrom('customers').select(['id', 'custom_id', 'phone']).orderBy('id', 'desc')
  const withCustomId = await forKeys(
    buyers.flatMap((buyer) => buyer.custom_id || []),
    (ids) => customers.where('custom_id', 'in', ids),
  )
  const withPhone = await forKeys(
    buyers.flatMap((buyer) => usablePhone(buyer) ?? []),
    (phones) => customers.where('phone', 'in', phones),
  )
  const byCustomId = new Map(withCustomId.map((customer) => [customer.custom_id, customer.id]))
  const byPhone = new Map(withPhone.map((customer) => [customer.phone, customer.id]))
  const created: Customer[] = []

  const ids = buyers.map((buyer) => {
    const phone = usablePhone(buyer)
    const customId = buyer.custom_id || null
    if (!customId && !phone) return null
    const known = (customId && byCustomId.get(customId)) || (phone && byPhone.get(phone))
    if (known) return known
    const id = naturalId('customer', customId, customId ? null : phone)
    created.push({
      id,
      custom_id: customId,
      name: buyer.name,
      phone,
      email: buyer.email ?? '',
      full_address: buyer.full_address ?? '',
      inserted_at: context.now,
    })
    if (customId) byCustomId.set(customId, id)
    if (phone) byPhone.set(phone, id)
    return id
  })
  await insertRows(tx, 'customers', created)
  return ids
}
