import type { DuckDBConnection } from '@duckdb/node-api'
import { NO_CODE } from './codes'
import { FactState } from './schema'

async function markNewcomers(duck: DuckDBConnection, chosen: string): Promise<void> {
  const isNew = `(case when is_return = 1 then coalesce(inserted_at = first_at, false)
    else coalesce(inserted_at <= first_at, true) end)::tinyint`
  const firsts = `
    select customer as buyer, min(inserted_at) filter (state = ${FactState.Sold}) as first_at
    from order_facts where ${chosen} group by customer`
  for (const table of ['order_facts', 'line_facts']) {
    await duck.run(`update ${table} set is_new = ${isNew} from (${firsts})
      where customer = buyer and ${chosen} and is_new != ${isNew}`)
  }
}

async function markLoneLines(duck: DuckDBConnection, chosen: string): Promise<void> {
  const pairs = `
    select customer as buyer, product as bought, (count(*) = 1)::tinyint as is_only
    from line_facts where ${chosen} group by customer, product`
  await duck.run(`update line_facts set is_lone = is_only from (${pairs})
    where customer = buyer and product = bought and ${chosen} and is_lone != is_only`)
}

/** These marks depend on a customer's other orders, so they are set after those are written. */
export async function markCustomers(
  duck: DuckDBConnection,
  customers: readonly number[] | 'all',
): Promise<void> {
  if (customers.length === 0) return
  const chosen = customers === 'all' ? `customer != ${NO_CODE}` : `customer in (${customers})`
  await markNewcomers(duck, chosen)
  await markLoneLines(duck, chosen)
}
