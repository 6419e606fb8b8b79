import type { Message } from '@shared/failure'
import type { MessageKey } from '@shared/locales'
import { type RawBuilder, sql } from 'kysely'
import type { Db } from '../tables'
import { LOT_RULES } from './lots'
import { debtProblems, MONEY_RULES } from './money'
import { RETURN_RULES, refundProblems } from './returns'

const REPORTED_PER_RULE = 20

const NO_FINDINGS = sql`select 1 where 1 = 0`

/** Each rule selects a `subject` for every record that breaks it. */
const RULES = {
  stockLevel: sql`
    select coalesce(variations.custom_id, variations.id) as subject
    from (
      select variation_id, warehouse_id, on_hand_milli, reserved_milli from stock_movements
      union all
      select variation_id, warehouse_id, -on_hand_milli, -reserved_milli from stock_levels
    ) as sides
    join variations on variations.id = sides.variation_id
    group by variations.id, variations.custom_id, warehouse_id
    having sum(on_hand_milli) <> 0 or sum(reserved_milli) <> 0`,
  stockValue: sql`
    select variation_id as subject
    from (
      select variation_id, quantity_milli, value + correction as value from cost_entries
      union all
      select id, -quantity_milli, -value from variation_costs
    ) as sides
    group by variation_id
    having sum(quantity_milli) <> 0 or sum(value) <> 0`,
  valuedQuantity: sql`
    select variation_id as subject
    from (
      select variation_id, on_hand_milli as quantity_milli from stock_levels
      union all
      select id, -quantity_milli from variation_costs
    ) as sides
    group by variation_id
    having sum(quantity_milli) <> 0`,
  accountBalance: sql`
    select type as subject from money_accounts
    where balance <> (select coalesce(sum(amount), 0) from money_entries where account_id = money_accounts.id)`,
  orderPayments: sql`
    select display_id as subject from orders
    where prepaid <> (
      select coalesce(sum(amount), 0) from money_entries where document_id = orders.id and kind = 'payment'
    )`,
  orderTotals: sql`
    select display_id as subject
    from orders left join order_items as item on item.order_id = orders.id
    group by orders.id
    having count(item.id) = 0 or orders.total_price <> sum(item.total)
      or orders.discount <> sum(item.discount) or orders.tax <> sum(item.tax)`,
  orderCod: sql`
    select display_id as subject
    from (
      select display_id, cod,
        total_price - discount + shipping_fee + surcharge + tax - prepaid - prepaid_by_point - exchange_payment as owed
      from orders
    ) as owing
    where cod <> case when owed > 0 then owed else 0 end`,
  returnTotals: sql`
    select display_id as subject
    from returns left join return_items as item on item.return_id = returns.id
    group by returns.id
    having count(item.id) = 0 or returns.total_price <> sum(item.total) or returns.discount <> sum(item.discount)`,
} satisfies Record<string, RawBuilder<unknown>>

async function brokenRules<Name extends string>(
  db: Db,
  rules: Record<Name, RawBuilder<unknown>>,
  messageOf: (name: Name) => MessageKey,
): Promise<Message[]> {
  const problems: Message[] = []
  for (const name of Object.keys(rules) as Name[]) {
    const { rows } = await sql<{ subject: string }>`${rules[name]} limit ${REPORTED_PER_RULE}`.execute(db)
    for (const { subject } of rows) problems.push({ message_code: messageOf(name), params: { subject } })
  }
  return problems
}

/** A station that is denied costs and debts has none to compare with its stock and its sales. */
export async function balanceProblems(db: Db, { holdsConfidential = true } = {}): Promise<Message[]> {
  const rules = holdsConfidential ? RULES : { ...RULES, valuedQuantity: NO_FINDINGS }
  return [
    ...(await brokenRules(db, rules, (name) => `errors.check.${name}`)),
    ...(await brokenRules(db, RETURN_RULES, (name) => `returns.check.${name}`)),
    ...(await brokenRules(db, LOT_RULES, (name) => `lots.check.${name}`)),
    ...(await brokenRules(db, MONEY_RULES, (name) => `cashbook.check.${name}`)),
    ...(holdsConfidential ? await debtProblems(db) : []),
    ...(await refundProblems(db)).slice(0, REPORTED_PER_RULE),
  ]
}
