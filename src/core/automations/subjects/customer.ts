import type { Field, Values } from '@shared/automations/conditions'
import { byId } from '@shared/collections'
import { normalizePhone } from '@shared/phone'
import type { Translator } from '@shared/translator'
import { standingOf } from '../../customers/standing'
import { forKeys } from '../../engine/rows'
import type { Db } from '../../tables'
import { levelOptions } from './options'
import { fieldsOf, joined, type Reading, type SubjectSource } from './subject'

const OF_STANDING = ['order_count', 'delivered_count', 'refused_count', 'success_rate', 'is_blocked']

export async function buyerFields(db: Db, translator: Translator): Promise<Field[]> {
  return fieldsOf(translator, {
    level: ['choice', await levelOptions(db)],
    order_count: 'number',
    delivered_count: 'number',
    refused_count: 'number',
    success_rate: 'number',
    is_blocked: 'flag',
  })
}

/** What is known of each buyer, by their id. An order without a customer has a buyer with no past. */
export async function buyerValues(
  db: Db,
  customerIds: readonly (string | null)[],
  { wants }: Reading,
): Promise<(customerId: string | null) => Values> {
  const ids = customerIds.filter((id) => id !== null)
  const standings = await standingOf(db, wants(...OF_STANDING) ? ids : [])
  const grades = byId(
    await forKeys(wants('level') ? ids : [], (some) =>
      db.selectFrom('customer_grades').selectAll().where('id', 'in', some),
    ),
  )
  return (id) => {
    const standing = standings.get(id ?? '')
    return {
      level: grades.get(id ?? '')?.level_id ?? null,
      order_count: standing?.order_count ?? 0,
      delivered_count: standing?.delivered ?? 0,
      refused_count: standing?.returned ?? 0,
      success_rate: standing?.success_rate ?? null,
      is_blocked: standing?.blocked ?? false,
    }
  }
}

export const customerSource: SubjectSource = {
  async fields(db, { translator }) {
    const own = {
      customer_name: 'text',
      phone: 'text',
      email: 'text',
      address: 'text',
      tax_code: 'text',
    } as const
    return [...fieldsOf(translator, own), ...(await buyerFields(db, translator))]
  },
  async read(db, ids, reading) {
    const customers = await forKeys(ids, (some) =>
      db.selectFrom('customers').selectAll().where('id', 'in', some),
    )
    const valuesOf = await buyerValues(db, ids, reading)
    return customers.map(({ id, name, phone, email, full_address, tax_code }) => ({
      id,
      label: name || joined(phone),
      customer_id: id,
      phone: phone ?? '',
      email,
      values: { customer_name: name, phone, email, address: full_address, tax_code, ...valuesOf(id) },
    }))
  },
  async samples(db, { shop }, search, limit) {
    const customers = db.selectFrom('customers').select('id').limit(limit)
    const found = search
      ? customers.where('phone', '=', normalizePhone(search, shop.country_code))
      : customers.orderBy('inserted_at', 'desc')
    return (await found.execute()).map(({ id }) => id)
  },
}
