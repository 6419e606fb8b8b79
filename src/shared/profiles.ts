import { Can, PERMISSIONS, type Permission } from './permissions'

export const READY_PROFILES = ['owner', 'manager', 'seller', 'packer', 'accountant'] as const
export type ReadyProfile = (typeof READY_PROFILES)[number]

export function isReadyProfile(id: string): id is ReadyProfile {
  return READY_PROFILES.some((ready) => ready === id)
}

const OWNERS_OWN: readonly Permission[] = [Can.MergeShops, Can.ConnectServices]

/** The owner's profile is that of an administrator, who needs no keys. */
export const READY_PERMISSIONS: Record<ReadyProfile, readonly Permission[]> = {
  owner: [],
  manager: PERMISSIONS.filter((key) => !OWNERS_OWN.includes(key)),
  seller: [
    Can.ManageOrders,
    Can.SendToCarriers,
    Can.ViewCustomers,
    Can.UpdateCustomers,
    Can.ViewReports,
    'view_promotion',
  ],
  packer: [Can.ManageOrders, Can.SendToCarriers, Can.CountStock],
  accountant: [
    Can.ViewReports,
    Can.ViewAllReports,
    Can.ViewProfit,
    Can.ViewFinance,
    Can.ViewCost,
    Can.ManageCashFlow,
    Can.ViewTransactions,
    Can.CreateTransactions,
    Can.UpdateTransactions,
    Can.ManageDebts,
    Can.CustomerDebts,
    Can.SupplierDebts,
    Can.Reconcile,
    Can.ManageInvoices,
    Can.CreateInvoices,
    Can.ApproveInvoices,
    Can.ViewCustomers,
    Can.ViewSuppliers,
    'view_commission',
  ],
}
