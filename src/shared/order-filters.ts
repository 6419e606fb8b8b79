import { OrderStatus } from './order-status'

/** In a filter by staff, stands for the orders that nobody has. */
export const NOBODY = 'nobody'
/** In a filter by carrier, stands for the orders that have none. */
export const NO_CARRIER = '-1'

/** Goes before the name of a carrier that only a file has named. */
export const NAMED_CARRIER = 'name:'

export interface Range {
  min?: number
  max?: number
}

/** Why an order deserves a look before it is confirmed. */
export const RISKS = ['duplicate', 'blocked', 'refuser', 'incomplete'] as const
export type Risk = (typeof RISKS)[number]

export const UNCONFIRMED_STATUSES: readonly number[] = [
  OrderStatus.New,
  OrderStatus.FromWeb,
  OrderStatus.FromStorefront,
  OrderStatus.AwaitingSubmit,
]

/** The most orders in one bulk command: few enough that a scan which waits behind it is hardly delayed. */
export const ORDERS_PER_BULK_STEP = 50
