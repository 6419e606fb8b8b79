import { businessDate } from '@shared/dates'
import { Can } from '@shared/permissions'
import { normalizePhone } from '@shared/phone'
import { z } from 'zod'
import { query } from '../engine/entries'
import { Code, Id, NoInput } from '../engine/fields'
import { applyingLists } from './applying'
import { ChosenList } from './chosen'
import { assignCustomer, removeList, saveList, setPrices } from './commands'
import { readPriceLists } from './store'

const CUSTOMERS_SHOWN = 200

const allLists = query({
  name: 'priceLists.all',
  needs: 'staff',
  reads: ['price_lists'],
  input: NoInput,
  run: (db) => readPriceLists(db),
})

/** What `salePrice` needs for a sale that is being typed. */
const applying = query({
  name: 'priceLists.applying',
  needs: Can.ManageOrders,
  lane: 'scans',
  reads: ['price_lists', 'customer_price_lists'],
  input: z.strictObject({
    price_list_id: ChosenList.optional(),
    bill_phone_number: Code.default(''),
    /** The order being edited, whose phone is meant where the one given is masked. */
    order_id: Id.optional(),
    source: z.int().nullish(),
    warehouse_id: Id.optional(),
  }),
  run(db, sale, { shop, now }) {
    const bill_phone_number = normalizePhone(sale.bill_phone_number, shop.country_code)
    return applyingLists(db, { ...sale, bill_phone_number }, businessDate(now, shop.timezone))
  },
})

const ofCustomer = query({
  name: 'priceLists.ofCustomer',
  needs: Can.ViewCustomers,
  reads: ['customer_price_lists'],
  input: z.strictObject({ customer_id: Id }),
  async run(db, { customer_id }) {
    const own = await db
      .selectFrom('customer_price_lists')
      .selectAll()
      .where('id', '=', customer_id)
      .executeTakeFirst()
    return { price_list_id: own?.price_list_id ?? null }
  },
})

const customersOf = query({
  name: 'priceLists.customers',
  needs: Can.ViewCustomers,
  reads: ['customer_price_lists', 'customers'],
  input: z.strictObject({ price_list_id: Id }),
  async run(db, { price_list_id }) {
    const members = db
      .selectFrom('customer_price_lists as own')
      .innerJoin('customers', 'customers.id', 'own.id')
      .where('price_list_id', '=', price_list_id)
    const { count } = await members
      .select((row) => row.fn.countAll<number>().as('count'))
      .executeTakeFirstOrThrow()
    const customers = await members
      .select(['own.id', 'name', 'phone'])
      .orderBy('name')
      .limit(CUSTOMERS_SHOWN)
      .execute()
    return { customers, count }
  },
})

export const priceListEntries = [
  allLists,
  applying,
  ofCustomer,
  customersOf,
  saveList,
  removeList,
  setPrices,
  assignCustomer,
] as const
