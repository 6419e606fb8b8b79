import { isAllDigits } from '@shared/phone'
import type { Insertable } from 'kysely'
import type { CommandContext } from '../engine/context'
import { naturalId } from '../engine/ids'
import { forKeys, insertRows } from '../engine/rows'
import type { Db, Tables } from '../tables'
import { type Owner, ownersOf } from './store'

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

/** A natural id may belong to a customer who has since been given another phone or outside id. */
async function freeIds(tx: Db, context: CommandContext, wanted: string[]): Promise<Map<string, string>> {
  const taken = await forKeys(wanted, (ids) =>
    tx.selectFrom('customers').select('id').where('id', 'in', ids).orderBy('id'),
  )
  return new Map(taken.map(({ id }) => [id, context.newId()]))
}

/**
 * The customer behind each buyer, found by outside id or else by phone, and created if new.
 * A buyer with neither has none. A customer without a name takes the buyer's.
 */
export async function identifyCustomers(
  tx: Db,
  context: CommandContext,
  buyers: readonly Buyer[],
): Promise<(string | null)[]> {
  const customIds = buyers.flatMap((buyer) => buyer.custom_id || [])
  const phones = buyers.flatMap((buyer) => usablePhone(buyer) ?? [])
  const byCustomId = await ownersOf(tx, 'custom_id', customIds)
  const byPhone = await ownersOf(tx, 'phone', phones)
  const created = new Map<string, Insertable<Tables['customers']>>()
  const named = new Map<Owner, string>()

  function identify(buyer: Buyer): Owner | null {
    const phone = usablePhone(buyer)
    const customId = buyer.custom_id || null
    if (!customId && !phone) return null
    const known = (customId && byCustomId.get(customId)) || (phone && byPhone.get(phone))
    if (known) {
      if (!known.name && buyer.name && !named.has(known)) named.set(known, buyer.name)
      return known
    }
    const customer = {
      id: naturalId('customer', customId, customId ? null : phone),
      custom_id: customId,
      name: buyer.name,
      phone,
      email: buyer.email ?? '',
      full_address: buyer.full_address ?? '',
      inserted_at: context.now,
    }
    created.set(customer.id, customer)
    if (customId) byCustomId.set(customId, customer)
    if (phone) byPhone.set(phone, customer)
    return customer
  }

  const owners = buyers.map(identify)
  const replacements = await freeIds(tx, context, [...created.keys()])
  for (const customer of created.values()) customer.id = replacements.get(customer.id) ?? customer.id
  await insertRows(tx, 'customers', [...created.values()])
  if (created.size > 0)
    context.emit({ type: 'customers.created', ids: [...created.values()].map(({ id }) => id) })
  for (const [owner, name] of named) {
    await tx
      .updateTable('customers')
      .set((row) => ({ name, revision: row('revision', '+', 1) }))
      .where('id', '=', owner.id)
      .execute()
  }
  return owners.map((owner) => owner?.id ?? null)
}
