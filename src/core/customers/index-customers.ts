import { unique } from '@shared/collections'
import { personalIds } from '@shared/customers/channels'
import { phoneShape } from '@shared/phone'
import { searchText } from '@shared/search'
import { fold } from '@shared/text'
import { forKeys, insertRows } from '../engine/rows'
import type { Db } from '../tables'
import { addressKey, type CustomerRecord, readCustomers } from './store'
import type { CustomerIndexEntry } from './tables'

/** A trait begins with why it suggests that two customers are one. */
export type Likeness = 'email' | 'channel' | 'tax_code' | 'address' | 'phone'

/** What stayed of a Vietnamese number when its prefix changed in 2018. */
const KEPT_DIGITS = 7

function traitsOf(customer: CustomerRecord): string[] {
  const name = fold(customer.name)
  const withName = (values: string[]): string[] => (name ? values.map((value) => `${value} ${name}`) : [])
  const traits: Record<Likeness, string[]> = {
    email: [customer.email.toLowerCase()],
    channel: customer.channels.flatMap(personalIds),
    tax_code: [customer.tax_code],
    address: withName(customer.addresses.map(({ full_address }) => addressKey(full_address))),
    phone: withName(customer.phones.map((phone) => phone.slice(-KEPT_DIGITS))),
  }
  return unique(
    Object.entries(traits).flatMap(([kind, values]) =>
      values.filter(Boolean).map((value) => `${kind}:${value}`),
    ),
  )
}

/** A space before each field lets a trigram find the start of a word of only two letters. */
function trigramText({ name, phones, email, custom_ids, tax_code, channels }: CustomerRecord): string {
  const channelIds = channels.flatMap((ids) => Object.values(ids))
  return ` ${searchText([name, ...phones, email, ...custom_ids, tax_code, ...channelIds]).replaceAll('\n', '\n ')}`
}

/** The text as `rankMatches` reads it. */
export function fromTrigramText(text: string): string {
  return text.slice(1).replaceAll('\n ', '\n')
}

function entryOf(
  customer: CustomerRecord,
): Pick<CustomerIndexEntry, 'customer_id' | 'name_key' | 'phone_shape' | 'is_blocked'> {
  return {
    customer_id: customer.id,
    name_key: fold(customer.name),
    phone_shape: phoneShape(customer.phone ?? ''),
    is_blocked: Number(customer.blocked_at !== null),
  }
}

async function keysOf(tx: Db, ids: string[]): Promise<Map<string, number>> {
  const entries = await forKeys(ids, (some) =>
    tx.selectFrom('customer_index').select(['customer_id', 'key']).where('customer_id', 'in', some),
  )
  return new Map(entries.map(({ customer_id, key }) => [customer_id, key]))
}

/** Brings what is searched and sorted of these customers up to date. Their tallies stay. */
export async function indexCustomers(tx: Db, ids: string[]): Promise<void> {
  const customers = await readCustomers(tx, ids)
  const known = await keysOf(tx, ids)
  const living = new Set(customers.map(({ id }) => id))
  const knownKeys = [...known.values()]
  const goneKeys = [...known].flatMap(([id, key]) => (living.has(id) ? [] : key))
  await forKeys(knownKeys, (keys) => tx.deleteFrom('customer_trigrams').where('rowid', 'in', keys))
  await forKeys(knownKeys, (keys) => tx.deleteFrom('customer_traits').where('customer_key', 'in', keys))
  await forKeys(goneKeys, (keys) => tx.deleteFrom('customer_facts').where('customer_key', 'in', keys))
  await forKeys(goneKeys, (keys) => tx.deleteFrom('customer_index').where('key', 'in', keys))

  for (const customer of customers.filter(({ id }) => known.has(id))) {
    await tx
      .updateTable('customer_index')
      .set(entryOf(customer))
      .where('customer_id', '=', customer.id)
      .execute()
  }
  const added = customers.filter(({ id }) => !known.has(id)).sort((a, b) => a.inserted_at - b.inserted_at)
  await insertRows(tx, 'customer_index', added.map(entryOf))

  const keyOf = await keysOf(tx, [...living])
  const keyed = customers.map((customer) => ({ key: keyOf.get(customer.id) ?? 0, customer }))
  // The trigram index writes itself out whenever a key is lower than the one before.
  keyed.sort((a, b) => a.key - b.key)
  await insertRows(
    tx,
    'customer_trigrams',
    keyed.map(({ key, customer }) => ({ rowid: key, text: trigramText(customer) })),
  )
  await insertRows(
    tx,
    'customer_traits',
    keyed.flatMap(({ key, customer }) => traitsOf(customer).map((trait) => ({ trait, customer_key: key }))),
  )
}
