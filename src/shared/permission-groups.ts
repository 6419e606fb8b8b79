import type { Permission } from './permissions'
import type { WarehousePermission } from './warehouse-permissions'

export const PERMISSION_GROUPS = {
  system: ['ql_cauhinh', 'ql_nhanvien', 'ql_danhsachkho', 'ql_mau_in', 'ql_thongbao', 'ql_gopshop'],
  sales: [
    'ql_donhang',
    'can_assign_order_to_another',
    'can_assign_marketers',
    'can_push_order_to_partner',
    'can_export_order',
    'ql_khachhang',
    'xem_khachhang',
    'sua_khachhang',
    'xoa_khachhang',
    'see_affiliate_price',
    'view_promotion',
    'create_promotion',
    'update_promotion',
  ],
  product: [
    'ql_sanpham',
    'create_product',
    'update_product',
    'update_product_price',
    'view_imported_price',
    'ql_thuonghieu',
    'ql_combo_and_promotion',
    'delete_product',
  ],
  goods: [
    'ql_nhaphang',
    'ql_chuyenkho',
    'ql_ncc',
    'view_supplier',
    'edit_supplier',
    'ql_production_orders',
    'ql_npl',
  ],
  stocktaking: ['create_stocktaking', 'approve_stocktaking'],
  finance: [
    'ql_dongtien',
    'view_transactions',
    'create_transactions',
    'upsert_transactions',
    'ql_congno',
    'ql_congno_kh',
    'ql_congno_ncc',
    'for_control_orders',
    'ql_hoadon',
    'tao_hoadon',
    'duyet_hoadon',
    'commission_configs',
  ],
  report: [
    'xem_baocao',
    'view_report_all',
    'view_report_profit',
    'view_finance_report',
    'report_config',
    'view_commission',
  ],
  apps: ['ql_kenh_ban', 'ql_quangcao', 'connect_third_party'],
} as const satisfies Record<string, readonly Permission[]>

export type PermissionGroup = keyof typeof PERMISSION_GROUPS

export const WAREHOUSE_GROUPS = {
  orders: ['xem_don_hang', 'tao_don', 'cap_nhat_don_hang', 'tao_don_ban_tai_quay'],
  stock: [
    'xem_so_lieu',
    'xuat_excel_ton_kho',
    'dieu_chinh_kho',
    'dieu_chinh_kho_excel',
    'xem_lo_ke',
    'chinh_sua_lo_ke',
  ],
  purchases: ['xem_phieu_nhap', 'tao_phieu_nhap', 'sua_so_lieu_phieu_nhap', 'nhap_hang'],
  exports: ['xem_phieu_xuat', 'xuat_hang', 'cap_nhat_phieu_xuat'],
  transfers: ['xem_phieu_chuyen_kho', 'tao_phieu_chuyen_kho', 'hoan_tat_chuyen_kho'],
  counts: ['xem_phieu_kiem', 'tao_phieu_kiem', 'kiem_kho'],
  reports: ['xem_bao_cao'],
} as const satisfies Record<string, readonly WarehousePermission[]>

export type WarehouseGroup = keyof typeof WAREHOUSE_GROUPS
