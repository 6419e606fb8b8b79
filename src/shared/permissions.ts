import type { DepartmentLimits } from './departments'
import type { WarehouseRights } from './warehouse-permissions'

/** In the order of their bits in an exchanged mask. */
export const PERMISSIONS = [
  'ql_cauhinh',
  'ql_danhsachkho',
  'ql_nhanvien',
  'ql_nhaphang',
  'ql_sanpham',
  'ql_khachhang',
  'ql_donhang',
  'xem_baocao',
  'ql_mau_in',
  'ql_chuyenkho',
  'ql_dongtien',
  'can_assign_order_to_another',
  'ql_thongbao',
  'can_export_order',
  'can_push_order_to_partner',
  'ql_gopshop',
  'view_report_all',
  'view_report_profit',
  'create_stocktaking',
  'approve_stocktaking',
  'for_control_orders',
  'view_imported_price',
  'view_commission',
  'ql_ncc',
  'ql_thuonghieu',
  'ql_congno',
  'create_product',
  'update_product',
  'ql_congno_kh',
  'ql_congno_ncc',
  'ql_combo_and_promotion',
  'view_finance_report',
  'commission_configs',
  'delete_product',
  'see_affiliate_price',
  'ql_npl',
  'can_assign_marketers',
  'update_product_price',
  'view_transactions',
  'upsert_transactions',
  'create_transactions',
  'ql_kenh_ban',
  'view_promotion',
  'create_promotion',
  'update_promotion',
  'xem_khachhang',
  'sua_khachhang',
  'xoa_khachhang',
  'view_supplier',
  'edit_supplier',
  'ql_production_orders',
  'ql_quangcao',
  'connect_third_party',
  'report_config',
  'ql_hoadon',
  'tao_hoadon',
  'duyet_hoadon',
] as const

export type Permission = (typeof PERMISSIONS)[number]

/** Names for the keys that the code asks for. */
export const Can = {
  ManageSettings: 'ql_cauhinh',
  ManageWarehouses: 'ql_danhsachkho',
  ManageStaff: 'ql_nhanvien',
  ManageStock: 'ql_nhaphang',
  ManageTransfers: 'ql_chuyenkho',
  ManageProducts: 'ql_sanpham',
  ManageCustomers: 'ql_khachhang',
  ManageOrders: 'ql_donhang',
  ViewReports: 'xem_baocao',
  ConfigureReports: 'report_config',
  ManagePrinting: 'ql_mau_in',
  ManageCashFlow: 'ql_dongtien',
  ViewTransactions: 'view_transactions',
  CreateTransactions: 'create_transactions',
  UpdateTransactions: 'upsert_transactions',
  ManageDebts: 'ql_congno',
  CustomerDebts: 'ql_congno_kh',
  SupplierDebts: 'ql_congno_ncc',
  AssignOrders: 'can_assign_order_to_another',
  AssignMarketers: 'can_assign_marketers',
  SendToCarriers: 'can_push_order_to_partner',
  ManageAds: 'ql_quangcao',
  ManageChannels: 'ql_kenh_ban',
  DeleteCustomers: 'xoa_khachhang',
  ExportOrders: 'can_export_order',
  Reconcile: 'for_control_orders',
  ViewFinance: 'view_finance_report',
  ViewAllReports: 'view_report_all',
  ViewProfit: 'view_report_profit',
  ViewAffiliatePrice: 'see_affiliate_price',
  CountStock: 'create_stocktaking',
  ApproveCounts: 'approve_stocktaking',
  ViewCost: 'view_imported_price',
  ManageBrands: 'ql_thuonghieu',
  CreateProducts: 'create_product',
  UpdateProducts: 'update_product',
  DeleteProducts: 'delete_product',
  UpdatePrices: 'update_product_price',
  ViewCustomers: 'xem_khachhang',
  ViewSuppliers: 'view_supplier',
  EditSuppliers: 'edit_supplier',
  UpdateCustomers: 'sua_khachhang',
  ManageInvoices: 'ql_hoadon',
  CreateInvoices: 'tao_hoadon',
  ApproveInvoices: 'duyet_hoadon',
  ManageNotifications: 'ql_thongbao',
  MergeShops: 'ql_gopshop',
  ManageSuppliers: 'ql_ncc',
  ManageCombos: 'ql_combo_and_promotion',
  ViewPromotions: 'view_promotion',
  CreatePromotions: 'create_promotion',
  UpdatePromotions: 'update_promotion',
  ManageMaterials: 'ql_npl',
  ManageProduction: 'ql_production_orders',
  ViewCommission: 'view_commission',
  ConfigureCommission: 'commission_configs',
  ConnectServices: 'connect_third_party',
} as const satisfies Record<string, Permission>

export interface Actor {
  id: string
  name: string
  is_admin: boolean
  permissions: Permission[]
  /** Absent for one who is limited in no warehouse, as an administrator never is. */
  warehouses?: WarehouseRights
  /** Absent for one whose department limits nothing, and for an administrator. */
  department?: DepartmentLimits
  /** On a phone line whose log they may see. Only `shop.current` says so, for the screens. */
  can_see_logs?: true
  /** Rights that nobody has on this station, because it does not hold their figures. */
  withheld?: readonly Permission[]
}

/**
 * One permission, all of several or any of several; or `admin`; or `staff`, anyone who holds some permission; or
 * `member`, any of the shop's users, which is for signing in and for handlers that ask for the permission themselves.
 */
export type Needs =
  | Permission
  | readonly Permission[]
  | { anyOf: readonly Permission[] }
  | { allOf: readonly Needs[] }
  | 'member'
  /** Any user, on a station that holds confidential tables. */
  | 'confidential'
  /** An administrator, or a user with `can_see_logs`. */
  | 'call_logs'
  | 'staff'
  | 'admin'

/** The wider key that brings each of these with it. */
export const INCLUDED_IN: Partial<Record<Permission, Permission>> = {
  xem_khachhang: 'ql_khachhang',
  sua_khachhang: 'ql_khachhang',
  view_supplier: 'ql_ncc',
  edit_supplier: 'ql_ncc',
  view_promotion: 'ql_combo_and_promotion',
  create_promotion: 'ql_combo_and_promotion',
  update_promotion: 'ql_combo_and_promotion',
}

function holds({ is_admin, permissions, withheld }: Actor, permission: Permission): boolean {
  if (withheld?.includes(permission)) return false
  if (is_admin) return true
  return permissions.includes(permission) || permissions.includes(INCLUDED_IN[permission] ?? permission)
}

/** The first thing that the user lacks, if any. */
export function missingPermission(actor: Actor, needs: Needs): Permission | 'admin' | 'staff' | undefined {
  if (needs === 'member') return undefined
  if (needs === 'confidential') return actor.withheld && Can.ViewCost
  if (needs === 'call_logs') return actor.is_admin || actor.can_see_logs ? undefined : 'admin'
  if (needs === 'admin') return actor.is_admin ? undefined : needs
  if (needs === 'staff') return actor.is_admin || actor.permissions.length > 0 ? undefined : needs
  if (typeof needs === 'object' && 'anyOf' in needs) {
    return needs.anyOf.some((permission) => holds(actor, permission)) ? undefined : needs.anyOf[0]
  }
  if (typeof needs === 'object' && 'allOf' in needs) {
    return needs.allOf.map((part) => missingPermission(actor, part)).find(Boolean)
  }
  return [needs].flat().find((permission) => !holds(actor, permission))
}

export function may(actor: Actor, needs: Needs): boolean {
  return missingPermission(actor, needs) === undefined
}

/** The user could do this on another station. */
export function isWithheld(actor: Actor, needs: Needs): boolean {
  return !may(actor, needs) && may({ ...actor, withheld: undefined }, needs)
}

/** The keys as a decimal string of their bits, because 57 bits overflow a JavaScript number. */
export function toMask(permissions: readonly Permission[]): string {
  const bits = PERMISSIONS.map((key, bit) => (permissions.includes(key) ? 1n << BigInt(bit) : 0n))
  return String(bits.reduce((mask, bit) => mask | bit))
}

export function isMask(text: string): boolean {
  return /^\d{1,18}$/.test(text) && BigInt(text) >> BigInt(PERMISSIONS.length) === 0n
}

export function fromMask(mask: string): Permission[] {
  return PERMISSIONS.filter((_key, bit) => (BigInt(mask) >> BigInt(bit)) & 1n)
}
