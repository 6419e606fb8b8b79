import { OrderStatus } from '@shared/order-status'
import type { Tally } from '@shared/reports/measures'
import { NO_CODE } from '../facts/codes'
import { AMOUNTS, type Amount, FactState } from '../facts/schema'
import { SHIPPED_STATUSES } from '../facts/stages'
import type { Distinct } from './distinct'

/** How a selection's facts are tallied. One order may have several in a group. */
export interface Counting {
  /** Those that the shop uses. Most shops have no affiliates or points, and a column of zeros is as slow to add as any. */
  amounts: readonly string[]
  /** The column that marks one fact of each order in each group, if any does. */
  mark?: string
  /** The mark holds among an order's returns too. */
  marksReturns: boolean
  /** No group has two products, so a lone line is its customer's only fact in it. */
  partsProducts: boolean
}

/** A tally is the sum of its parts. One that adds up `each` fact is far cheaper than one that is `Distinct`. */
type Part = { each: string } | Distinct

interface TallyDefinition {
  parts(counting: Counting): Part[]
  /** The orders that are not sales and that it still counts. */
  alsoUnsold?: string
}

/** Counts each order that meets a condition once, or adds up an amount of it once. */
function oncePerOrder(
  condition: string,
  options: { amount?: string; ofReturns?: true } = {},
): TallyDefinition {
  const { amount, ofReturns } = options
  return {
    parts({ mark, marksReturns }) {
      if (!mark) return [{ of: 'serial', when: condition, amount }]
      const marked = (when: string): Part => ({
        each: `(case when ${when} then ${mark}::bigint * ${amount ?? 1} else 0 end)`,
      })
      if (marksReturns || !ofReturns) return [marked(condition)]
      return [
        marked(`${condition} and is_return = 0`),
        { of: 'serial', when: `${condition} and is_return = 1`, amount },
      ]
    },
  }
}

const IS_TRADE = `state in (${FactState.Sold}, ${FactState.Returned})`
const IS_ORDER = `state in (${FactState.Unsold}, ${FactState.Sold})`

/** Counts each order by where it stands now, once: never again as a return. */
function inStatus(...statuses: OrderStatus[]): TallyDefinition {
  return oncePerOrder(`${IS_ORDER} and status in (${statuses})`)
}

function inVoidStatus(status: OrderStatus): TallyDefinition {
  return { ...inStatus(status), alsoUnsold: `status = ${status}` }
}

function customers(condition: string): TallyDefinition {
  const when = `${IS_TRADE} and customer != ${NO_CODE} and ${condition}`
  return {
    parts: ({ partsProducts }) =>
      partsProducts
        ? [
            { each: `(case when ${when} then is_lone::bigint else 0 end)` },
            { of: 'customer', when: `${when} and is_lone = 0` },
          ]
        : [{ of: 'customer', when }],
  }
}

function summed(amount: Amount): TallyDefinition {
  return { parts: ({ amounts }) => (amounts.includes(amount) ? [{ each: amount }] : []) }
}

const SUMS = Object.fromEntries(AMOUNTS.map((amount) => [amount, summed(amount)]))

export const TALLY_SQL: Record<Tally, TallyDefinition> = {
  ...(SUMS as Record<Amount, TallyDefinition>),
  order_count: oncePerOrder(IS_TRADE, { ofReturns: true }),
  total_order_count: { ...oncePerOrder(IS_ORDER), alsoUnsold: 'true' },
  canceled_order_count: inVoidStatus(OrderStatus.Canceled),
  removed_order_count: inVoidStatus(OrderStatus.Removed),
  shipped_count: inStatus(...SHIPPED_STATUSES),
  delivered_count: inStatus(OrderStatus.Delivered, OrderStatus.MoneyCollected),
  part_returned_count: inStatus(OrderStatus.PartlyReturned),
  prepaid_orders_count: oncePerOrder('is_prepaid = 1', { ofReturns: true }),
  billed_count: oncePerOrder('is_billed = 1'),
  timed_count: oncePerOrder('transit_minutes is not null'),
  transit_minutes: oncePerOrder('transit_minutes is not null', { amount: 'transit_minutes' }),
  customer_count: customers('true'),
  new_customer_count: customers('is_new = 1'),
  chat_customer_count: customers('is_chat = 1'),
  new_chat_customer_count: customers('is_chat = 1 and is_new = 1'),
}

export function distinctParts(tallies: readonly Tally[], counting: Counting): Distinct[] {
  return tallies.flatMap((tally) => TALLY_SQL[tally].parts(counting)).filter((part) => 'of' in part)
}
