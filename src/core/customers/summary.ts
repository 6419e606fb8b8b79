import type { AddressFields } from '@shared/address'
import { present } from '@shared/collections'
import { Can } from '@shared/permissions'
import { normalizePhone } from '@shared/phone'
import { z } from 'zod'
import { query } from '../engine/entries'
import { Code, Id } from '../engine/fields'
import type { Shop } from '../shop/tables'
import type { Db } from '../tables'
import { standingOf } from './standing'
import { addressKey, type CustomerRecord, distinctAddresses, ownersOf, readCustomers } from './store'

const RECENT_ORDERS = 50

async function findCustomer(
  db: Db,
  shop: Shop,
  { phone = '', customer_id }: { phone?: string; customer_id?: string },
): Promise<CustomerRecord | undefined> {
  const stored = normalizePhone(phone, shop.country_code)
  const id = customer_id ?? (await ownersOf(db, 'phone', [stored])).get(stored)?.id
  return id ? (await readCustomers(db, [id]))[0] : undefined
}

/** The addresses on a customer's latest orders that are not among their saved ones, newest first. */
export async function usedAddresses(db: Db, customer: CustomerRecord): Promise<AddressFields[]> {
  const saved = new Set(customer.addresses.map(({ full_address }) => addressKey(full_address)))
  return (await addressesOnOrders(db, customer.id)).filter(
    ({ full_address }) => !saved.has(addressKey(full_address)),
  )
}

async function addressesOnOrders(db: Db, customerId: string): Promise<AddressFields[]> {
  const orders = await db
    .selectFrom('orders')
    .select(['full_address', 'shipping_address'])
    .where('customer_id', '=', customerId)
    .where('full_address', '!=', '')
    .orderBy('inserted_at', 'desc')
    .limit(RECENT_ORDERS)
    .execute()
  return distinctAddresses(
    orders.map((order) => ({ ...order, shipping_address: JSON.parse(order.shipping_address ?? 'null') })),
  )
}

/** What staff who take an order should know of its buyer. */
export const summary = query({
  name: 'customers.summary',
  needs: Can.ManageOrders,
  reads: ['customers', 'customer_notes', 'orders', 'carrier_claims'],
  input: z.strictObject({ phone: Code.optional(), customer_id: Id.optional() }),
  async run(db, input, { shop }) {
    const customer = await findCustomer(db, shop, input)
    if (!customer) return null
    const { id, name, phone, avatar_id } = customer
    const note = await db
      .selectFrom('customer_notes')
      .select('note')
      .where('customer_id', '=', id)
      .orderBy('at', 'desc')
      .executeTakeFirst()
    return {
      id,
      name,
      phone,
      avatar_id,
      ...present((await standingOf(db, [id])).get(id)),
      addresses: distinctAddresses([...customer.addresses, ...(await addressesOnOrders(db, id))]),
      last_note: note?.note ?? null,
    }
  },
})

/** Lets the order form fill in a returning buyer, as they were last written to. */
export const byPhone = query({
  name: 'customers.byPhone',
  needs: Can.ManageOrders,
  reads: ['customers', 'orders'],
  input: z.strictObject({ phone: Code }),
  async run(db, input, { shop }) {
    const customer = await findCustomer(db, shop, input)
    if (!customer) return null
    const orders = await db
      .selectFrom('orders')
      .select(['bill_full_name', 'full_address', 'shipping_address'])
      .where('customer_id', '=', customer.id)
      .orderBy('inserted_at', 'desc')
      .execute()
    const addressed = orders.find((order) => order.full_address)
    const address: AddressFields = addressed
      ? {
          full_address: addressed.full_address,
          shipping_address: JSON.parse(addressed.shipping_address ?? 'null'),
        }
      : (customer.addresses[0] ?? { full_address: '', shipping_address: null })
    return {
      id: customer.id,
      email: customer.email,
      name: orders.find((order) => order.bill_full_name)?.bill_full_name ?? customer.name,
      ...address,
      order_count: orders.length,
    }
  },
})
