import { ownersOf, rewriteCustomer } from '../customers/store'
import type { CommandContext } from '../engine/context'
import { forKeys, insertRows } from '../engine/rows'
import type { Db } from '../tables'
import { idAcross } from './ids'
import { missingImages } from './images'
import type { CustomerBatch, OfferedCustomer } from './records'

/** Those who share no phone with a customer of this shop, and did not come in an earlier merge. */
export async function unmatchedCustomers(
  db: Db,
  shopId: string,
  batch: CustomerBatch,
): Promise<OfferedCustomer[]> {
  const { customers } = batch
  const across = (id: string): string => idAcross([shopId, batch.from_shop_id], id)
  const owners = await ownersOf(
    db,
    'phone',
    customers.flatMap(({ phones }) => phones),
  )
  const merged = await forKeys(
    customers.map(({ id }) => across(id)),
    (ids) => db.selectFrom('customers').select('id').where('id', 'in', ids),
  )
  const takenIds = new Set(merged.map(({ id }) => id))
  const takenPhones = new Set(owners.keys())
  return customers.filter(({ id, phones }) => {
    if (takenIds.has(across(id)) || phones.some((phone) => takenPhones.has(phone))) return false
    for (const phone of phones) takenPhones.add(phone)
    return true
  })
}

/** Outside ids stay behind: they are the numbers of the other shop's files, and would claim this shop's orders. */
export async function takeCustomers(tx: Db, context: CommandContext, batch: CustomerBatch): Promise<number> {
  const customers = await unmatchedCustomers(tx, context.shop.id, batch)
  const missing = await missingImages(
    tx,
    customers.map(({ avatar_id }) => avatar_id),
  )
  for (const { id: theirId, block_reason, avatar_id, ...particulars } of customers) {
    const isBlocked = block_reason !== null
    const blank = {
      id: idAcross([context.shop.id, batch.from_shop_id], theirId),
      name: '',
      email: '',
      full_address: '',
      inserted_at: context.now,
      revision: 0,
      blocked_at: isBlocked ? context.now : null,
      blocked_by: isBlocked ? context.actor.id : null,
      block_reason: block_reason ?? '',
    }
    await insertRows(tx, 'customers', [blank])
    await rewriteCustomer(tx, context, blank, {
      ...particulars,
      avatar_id: avatar_id && !missing.includes(avatar_id) ? avatar_id : null,
      custom_ids: [],
    })
  }
  return customers.length
}
