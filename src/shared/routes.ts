export const Route = {
  Orders: '/shop/order',
  NewOrder: '/shop/order/new',
  Packing: '/shop/packing',
  Waybills: '/shop/waybills',
  Packers: '/shop/packers',
  Products: '/shop/product/management',
  Variations: '/shop/variation',
  Categories: '/shop/product/categories',
  InventoryHistory: '/shop/product/inventory-history',
  Lots: '/shop/product/lots',
  Shelves: '/shop/product/shelves',
  Combos: '/shop/product/combo',
  PriceLists: '/shop/product/price-lists',
  Import: '/shop/import',
  ImportHistory: '/shop/import/history',
  Listings: '/shop/import/listings',
  Transactions: '/shop/transaction',
  Debts: '/shop/debt',
  Reconciliation: '/shop/reconciliation',
  BankStatements: '/shop/reconciliation/bank',
  Payouts: '/shop/reconciliation/payouts',
  Invoices: '/shop/invoice',
  Books: '/shop/books',
  AdSpend: '/shop/ad-spend',
  Overview: '/shop/overview',
  Statistics: '/shop/statistic/overview',
  ReportBuilder: '/shop/statistic/analytic',
  SavedReports: '/shop/statistic/manage-reports',
  TransportStatistics: '/shop/statistic/transport',
  ProductStatistics: '/shop/statistic/product',
  EmployeeStatistics: '/shop/statistic/employee',
  EcommerceStatistics: '/shop/statistic/ecommerce',
  TransactionStatistics: '/shop/statistic/transactions',
  PurchaseStatistics: '/shop/statistic/purchase',
  FinanceStatistics: '/shop/statistic/finance',
  Returns: '/shop/reverse-order',
  ReceiveReturns: '/shop/reverse-order/receive',
  OverdueReturns: '/shop/reverse-order/overdue',
  Warranties: '/shop/warranty',
  Handovers: '/shop/handover',
  Unpacking: '/shop/handover/unpack',
  Counter: '/shop/sale-channel',
  Customers: '/shop/customer',
  Audiences: '/shop/audience',
  Settings: '/shop/setting',
  Warehouses: '/shop/setting/warehouse',
  Scanners: '/shop/setting/scanners',
  Selling: '/shop/setting/order',
  Staff: '/shop/setting/employee',
  Sources: '/shop/setting/order-sources',
  Carriers: '/shop/setting/carriers',
  Payments: '/shop/setting/payments',
  PrintQueue: '/shop/print-queue',
  Printing: '/shop/setting/printing',
  Templates: '/shop/setting/printing/templates',
} as const

const SHOP_ROOT_WITH_ID = /^\/shop\/\d+\/?$/

export function isOrderListAlias(path: string): boolean {
  return ['', '/order', '/shop'].includes(path.replace(/\/$/, '')) || SHOP_ROOT_WITH_ID.test(path)
}

export function toastCorner(path: string): 'top-right' | 'bottom-right' {
  const isTop = path === Route.Products || path === Route.Returns || SHOP_ROOT_WITH_ID.test(path)
  return isTop ? 'top-right' : 'bottom-right'
}
