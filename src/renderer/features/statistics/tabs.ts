import { Can, type Needs } from '@shared/permissions'
import { Route } from '@shared/routes'
import { StatisticsCan } from '@shared/statistics'

export const TABS = {
  sales: { path: Route.Statistics, needs: Can.ViewReports },
  product: { path: Route.ProductStatistics, needs: Can.ViewReports },
  transport: { path: Route.TransportStatistics, needs: Can.ViewReports },
  employee: { path: Route.EmployeeStatistics, needs: Can.ViewReports },
  ecommerce: { path: Route.EcommerceStatistics, needs: Can.ViewReports },
  transactions: { path: Route.TransactionStatistics, needs: StatisticsCan.Cash },
  purchase: { path: Route.PurchaseStatistics, needs: StatisticsCan.Purchases },
  finance: { path: Route.FinanceStatistics, needs: StatisticsCan.Finance },
} satisfies Record<string, { path: string; needs: Needs }>

export type TabName = keyof typeof TABS
export const TAB_NAMES = Object.keys(TABS) as TabName[]
