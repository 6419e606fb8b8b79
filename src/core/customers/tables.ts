import type { Stamp } from '../engine/context'
import type { WithDefaults } from '../engine/tables'

/** What a customer who was made from an order starts without. */
interface CustomerDetails {
  tax_code: string
  avatar_id: string | null
  /** A JSON list of `AddressFields`. While it is empty, `full_address` is the only one. */
  addresses: string
  /** A JSON list of `ChannelIds`. */
  channels: string
  blocked_at: number | null
  blocked_by: string | null
  block_reason: string
  /** Rises with each change to what the customer's form holds. */
  revision: number
}

export interface Customer extends CustomerDetails {
  id: string
  /** The customer's id in the system that the shop's files come from. */
  custom_id: string | null
  name: string
  phone: string | null
  email: string
  full_address: string
  inserted_at: number
}

/** A further phone or outside id by which orders reach a customer. It changes only together with its customer. */
export interface CustomerAlias {
  id: string
  customer_id: string
  kind: 'phone' | 'custom_id'
  value: string
}

export interface CustomerLevel {
  id: string
  name: string
  /** A higher level has a greater one. */
  position: number
}

export interface CustomerGrade {
  id: string
  level_id: string
  /** A rule gave it, so it follows the customer's figures down again. */
  is_reached: number
  /** Below a reached level: the one that staff gave, under which no rule takes the customer. */
  given_level_id: string | null
}

export interface Tallies {
  /** Neither cancelled nor removed. */
  order_count: number
  delivered_count: number
  /** Parcels that were refused. */
  returned_count: number
  canceled_count: number
  /** Goods delivered, after discounts and returns. */
  amount: number
}

export interface Figures extends Tallies {
  last_order_at: number | null
  first_order_at: number | null
}

export interface CustomerIndexEntry extends Figures {
  /** Rises in the order in which customers were added. */
  key: number
  customer_id: string
  name_key: string
  phone_shape: string
  is_blocked: number
}

/** What one order or return adds to its customer's tallies. */
export interface CustomerFact extends Tallies {
  id: string
  customer_key: number
  at: number
  warehouse_id: string
  source: number | null
}

export interface CustomerTables {
  customers: WithDefaults<Customer, keyof CustomerDetails>
  customer_aliases: CustomerAlias
  customer_notes: Stamp & { id: string; customer_id: string; note: string }
  customer_levels: CustomerLevel
  /** A `LevelRule`, by level. */
  level_rules: { id: string; least_amount: number; least_orders: number; needs_both: number }
  /** `id` is the customer's. One without a level has no row. */
  customer_grades: WithDefaults<CustomerGrade, 'is_reached' | 'given_level_id'>
  /** `filter` is a `CustomerFilter` as JSON. */
  audiences: { id: string; name: string; filter: string; revision: number }
  customer_index: WithDefaults<CustomerIndexEntry, keyof Figures | 'key'>
  customer_facts: CustomerFact
  /** Customers who share a trait are likely one person. */
  customer_traits: { trait: string; customer_key: number }
  customer_trigrams: { rowid: number; text: string }
}

export const CUSTOMER_TABLE_CLASSES = {
  customers: 'shared',
  customer_aliases: 'shared',
  customer_notes: 'shared',
  customer_levels: 'shared',
  level_rules: 'shared',
  customer_grades: 'shared',
  audiences: 'shared',
  customer_index: 'derived',
  customer_facts: 'derived',
  customer_traits: 'derived',
  customer_trigrams: 'derived',
} as const
