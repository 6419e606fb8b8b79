import { Can, type Needs } from './permissions'

/**
 * What each area needs, whichever page is in it and whatever more that page asks for. The longest matching path
 * decides, so a settings page that is not listed here is for administrators.
 */
const ROUTE_RULES: Record<string, Needs> = {
  '/shop/order': Can.ManageOrders,
  '/shop/product/management': Can.ManageProducts,
  '/shop/product/inventory-history': Can.ManageProducts,
  '/shop/product/combo': Can.ManageProducts,
  '/shop/product/purchase': Can.ManageStock,
  '/shop/manufacture/purchase-accessories': Can.ManageStock,
  '/shop/product/transfer': Can.ManageTransfers,
  '/shop/transaction': Can.ManageCashFlow,
  '/shop/overview': Can.ViewReports,
  '/shop/statistic': Can.ViewReports,
  '/shop/statistic/finance': [Can.ViewReports, Can.ViewFinance],
  '/shop/setting': Can.ManageSettings,
  '/shop/setting/*': 'admin',
  '/shop/setting/warehouse': Can.ManageWarehouses,
  '/shop/setting/ecommerce': Can.ManageChannels,
  '/shop/setting/order-sources': { anyOf: [Can.ManageSettings, Can.ManageChannels] },
  '/shop/setting/employee': Can.ManageStaff,
  '/shop/setting/printing': Can.ManagePrinting,
  '/shop/setting/notification': Can.ManageNotifications,
  '/shop/setting/commission': Can.ConfigureCommission,
  '/shop/setting/third-party': Can.ConnectServices,
  '/shop/setting/reward-points': Can.ManageSettings,
  '/shop/setting/order': Can.ManageSettings,
  '/shop/setting/carriers': Can.ManageSettings,
  '/shop/setting/payments': Can.ManageSettings,
  '/shop/setting/scanners': Can.ManageSettings,
  '/shop/system-logs': Can.ManageSettings,
  '/shop/crm-setting': 'admin',
  '/shop/log-call-histories': 'call_logs',
}

export function routeNeeds(path: string): Needs {
  const parts = path.replace(/\/$/, '').split('/')
  for (let length = parts.length; length > 1; length--) {
    const parent = parts.slice(0, length - 1).join('/')
    const rule = ROUTE_RULES[`${parent}/${parts[length - 1]}`] ?? ROUTE_RULES[`${parent}/*`]
    if (rule) return rule
  }
  return 'member'
}
