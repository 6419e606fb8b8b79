import { type Actor, may, type Permission } from './permissions'

/** Each key, with the shop permission without which it has no effect. */
export const WAREHOUSE_DEPENDENCIES = {
  tao_phieu_chuyen_kho: 'ql_chuyenkho',
  dieu_chinh_kho: 'ql_nhaphang',
  nhap_hang: 'ql_nhaphang',
  kiem_kho: 'ql_nhaphang',
  tao_don: 'ql_donhang',
  xem_don_hang: 'ql_donhang',
  xem_bao_cao: 'xem_baocao',
  tao_don_ban_tai_quay: 'ql_donhang',
  xem_so_lieu: 'member',
  xuat_hang: 'ql_nhaphang',
  dieu_chinh_kho_excel: 'ql_nhaphang',
  hoan_tat_chuyen_kho: 'ql_chuyenkho',
  cap_nhat_don_hang: 'ql_donhang',
  cap_nhat_phieu_xuat: 'ql_nhaphang',
  xem_phieu_kiem: 'ql_nhaphang',
  tao_phieu_kiem: 'ql_nhaphang',
  xem_phieu_nhap: 'ql_nhaphang',
  tao_phieu_nhap: 'ql_nhaphang',
  xem_phieu_xuat: 'ql_nhaphang',
  xem_phieu_chuyen_kho: 'ql_chuyenkho',
  xuat_excel_ton_kho: 'ql_nhaphang',
  chinh_sua_lo_ke: 'ql_nhaphang',
  sua_so_lieu_phieu_nhap: 'ql_nhaphang',
  xem_lo_ke: 'ql_nhaphang',
} as const satisfies Record<string, Permission | 'member'>

export type WarehousePermission = keyof typeof WAREHOUSE_DEPENDENCIES

export const WAREHOUSE_PERMISSIONS = Object.keys(WAREHOUSE_DEPENDENCIES) as WarehousePermission[]

/** Names for the keys that the code asks for. */
export const CanThere = {
  ViewOrders: 'xem_don_hang',
  CreateOrders: 'tao_don',
  UpdateOrders: 'cap_nhat_don_hang',
  SellAtCounter: 'tao_don_ban_tai_quay',
  ViewReports: 'xem_bao_cao',
  ViewStock: 'xem_so_lieu',
  ExportStock: 'xuat_excel_ton_kho',
  AdjustStock: 'dieu_chinh_kho',
  AdjustFromFile: 'dieu_chinh_kho_excel',
  ViewLots: 'xem_lo_ke',
  EditLots: 'chinh_sua_lo_ke',
  ViewPurchases: 'xem_phieu_nhap',
  CreatePurchases: 'tao_phieu_nhap',
  EditPurchases: 'sua_so_lieu_phieu_nhap',
  ReceiveGoods: 'nhap_hang',
  ViewExports: 'xem_phieu_xuat',
  SendGoodsOut: 'xuat_hang',
  EditExports: 'cap_nhat_phieu_xuat',
  ViewTransfers: 'xem_phieu_chuyen_kho',
  CreateTransfers: 'tao_phieu_chuyen_kho',
  ReceiveTransfers: 'hoan_tat_chuyen_kho',
  ViewCounts: 'xem_phieu_kiem',
  CreateCounts: 'tao_phieu_kiem',
  Count: 'kiem_kho',
} as const satisfies Record<string, WarehousePermission>

/** By warehouse id. In a warehouse that has no entry, the shop permissions alone decide. */
export type WarehouseRights = Record<string, WarehousePermission[]>

/** What the user lacks in one warehouse: the key itself, or the shop permission that it depends on. */
export function missingThere(
  actor: Actor,
  warehouseId: string,
  key: WarehousePermission,
): WarehousePermission | Permission | undefined {
  const listed = actor.warehouses?.[warehouseId]
  if (!listed) return undefined
  if (!listed.includes(key)) return key
  const dependency = WAREHOUSE_DEPENDENCIES[key]
  return dependency === 'member' || may(actor, dependency) ? undefined : dependency
}

export function mayThere(actor: Actor, warehouseId: string, key: WarehousePermission): boolean {
  return missingThere(actor, warehouseId, key) === undefined
}

/** The ids of the warehouses in which the user lacks a key. */
export function warehousesWithout(actor: Actor, key: WarehousePermission): string[] {
  return Object.keys(actor.warehouses ?? {}).filter((id) => !mayThere(actor, id, key))
}

/** A warehouse in which one may do nothing is left out of one's lists and choices. */
export function seesWarehouse(actor: Actor, warehouseId: string): boolean {
  return WAREHOUSE_PERMISSIONS.some((key) => mayThere(actor, warehouseId, key))
}
