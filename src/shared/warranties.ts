import { OrderStatus } from './order-status'

export const WarrantyStatus = {
  New: 0,
  Fixing: 1,
  Fixed: 2,
  CustomerReceived: 3,
  Canceled: 4,
  SentToCustomer: 5,
} as const
export type WarrantyStatus = (typeof WarrantyStatus)[keyof typeof WarrantyStatus]

const { New, Fixing, Fixed, CustomerReceived, Canceled, SentToCustomer } = WarrantyStatus

/** In the order in which they happen. */
const WARRANTY_STATUSES = [New, Fixing, Fixed, SentToCustomer, CustomerReceived, Canceled] as const

/** Where each status may go next, the usual step first. */
export const NEXT_WARRANTY_STATUSES: Record<WarrantyStatus, readonly WarrantyStatus[]> = {
  [New]: [Fixing, Fixed, Canceled],
  [Fixing]: [Fixed, Canceled],
  [Fixed]: [CustomerReceived, SentToCustomer, Fixing],
  [SentToCustomer]: [CustomerReceived, Fixed],
  [CustomerReceived]: [],
  [Canceled]: [],
}

export function isOpenWarranty(status: WarrantyStatus): boolean {
  return NEXT_WARRANTY_STATUSES[status].length > 0
}

export const WARRANTY_TABS = ['open', ...WARRANTY_STATUSES, 'all'] as const
export type WarrantyTab = (typeof WARRANTY_TABS)[number]

export function isInWarrantyTab(tab: WarrantyTab, status: WarrantyStatus): boolean {
  return tab === 'all' || tab === status || (tab === 'open' && isOpenWarranty(status))
}

/** The statuses of an order whose buyer has some of its goods. */
export const WARRANTED_STATUSES: readonly OrderStatus[] = [
  OrderStatus.Shipped,
  OrderStatus.Delivered,
  OrderStatus.MoneyCollected,
  OrderStatus.PartlyReturned,
]
