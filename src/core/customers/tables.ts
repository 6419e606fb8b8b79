export interface Customer {
  id: string
  /** The customer's id in the system that the shop's files come from. */
  custom_id: string | null
  name: string
  phone: string | null
  email: string
  full_address: string
  inserted_at: number
}

export interface CustomerTables {
  customers: Customer
}

export const CUSTOMER_TABLE_CLASSES = {
  customers: 'shared',
} as const
