import { OrderStatus } from './order-status'

/** The statuses of an order in which a session of its package can be deducted. */
export const DEDUCTIBLE_STATUSES: readonly number[] = [
  OrderStatus.Confirmed,
  OrderStatus.Delivered,
  OrderStatus.MoneyCollected,
]

export const PACKAGE_TABS = ['open', 'finished', 'all'] as const
export type PackageTab = (typeof PACKAGE_TABS)[number]

export const MAX_VALID_DAYS = 3660

/** Below 0 where two stations that were apart each deducted the last session. */
export function remainingSessions({ quantity, used }: { quantity: number; used: number }): number {
  return Math.floor(quantity) - used
}

export function canDeduct(sold: { status: number; quantity: number; used: number }): boolean {
  return DEDUCTIBLE_STATUSES.includes(sold.status) && remainingSessions(sold) > 0
}
