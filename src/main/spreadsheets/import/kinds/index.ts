import type { SheetKind } from '@shared/import-kinds'
import { adSpend } from './ad-spend'
import { bankStatement } from './bank-statement'
import { calls } from './calls'
import { codStatement } from './cod-statement'
import { courierOrders } from './courier-orders'
import { customers } from './customers'
import { evaluations } from './evaluations'
import type { Importer } from './importer'
import { openingBalances } from './opening-balances'
import { orderUpdates } from './order-updates'
import { payout } from './payout'
import { lots, stockCounts } from './stock'
import { orders, products, purchases } from './trade'

export const IMPORTERS: Record<SheetKind, Importer> = {
  orders,
  products,
  purchases,
  customers,
  'order-updates': orderUpdates,
  'courier-orders': courierOrders,
  lots,
  'stock-counts': stockCounts,
  'ad-spend': adSpend,
  calls,
  evaluations,
  'opening-balances': openingBalances,
  'cod-statement': codStatement,
  'bank-statement': bankStatement,
  payout,
}
