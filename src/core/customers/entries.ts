import { Can } from '@shared/permissions'
import { normalizePhone } from '@shared/phone'
import { z } from 'zod'
import type { Follower } from '../engine/changes'
import { query } from '../engine/entries'
import { Code, Id, page } from '../engine/fields'

const list = query({
  name: 'customers.list',
  needs: Can.ViewCustomers,
  public: true,
  reads: ['customers'],
  lane: 'files',
  input: z.strictObject({ after: Id.optional(), limit: page.limit }),
  async run(db, { after = '', limit }) {
    const rows = await db
      .selectFrom('customers')
      .selectAll()
      .where('id', '>', after)
      .orderBy('id')
      .limit(limit)
      .execute()
    return rows.map((customer) => ({
      ...customer,
      inserted_at: new Date(customer.inserted_at).toISOString(),
    }))
  },
})

/** Lets the order form fill in a returning buyer, as they were last written to. */
const byPhone = query({
  name: 'customers.byPhone',
  needs: Can.ManageOrders,
  reads: ['customers', 'orders'],
  input: z.strictObject({ phone: Code }),
  async run(db, input, { shop }) {
    const customer = await db
      .selectFrom('customers')
      .select(['id', 'name', 'email', 'full_address'])
      .where('phone', '=', normalizePhone(input.phone, shop.country_code))
      .orderBy('id')
      .executeTakeFirst()
    if (!customer) return null
    const orders = await db
      .selectFrom('orders')
      .select(['bill_full_name', 'full_address'])
      .where('customer_id', '=', customer.id)
      .orderBy('inserted_at', 'desc')
      .execute()
    return {
      ...customer,
      name: orders.find((order) => order.bill_full_name)?.bill_full_name ?? customer.name,
      full_address: orders.find((order) => order.full_address)?.full_address ?? customer.full_address,
      order_count: orders.length,
    }
  },
})

export const customerEntries = [list, byPhone]

export const customerFollowers: Follower[] = []
