import { isMessageKey, type MessageKey } from './locales'
import { Can, type Needs } from './permissions'

interface Area {
  /** What a reader needs in order to see what was entered in one of its commands. */
  needs: Needs
  /** The parts before the dot of its commands' names. */
  prefixes: string
}

const AREAS = {
  orders: {
    needs: Can.ManageOrders,
    prefixes:
      'orders messages paymentLinks returns reminders inspections evaluations warranties channels storefronts servicePackages',
  },
  counter: { needs: Can.ManageOrders, prefixes: 'counter' },
  inbox: { needs: Can.ManageOrders, prefixes: 'inbox' },
  shipping: {
    needs: Can.ManageOrders,
    prefixes: 'packing labels printing waybills bookings handovers unpacking shipments sortCodes fulfilment',
  },
  customers: { needs: Can.ViewCustomers, prefixes: 'customers audiences points referrals' },
  crm: { needs: 'admin', prefixes: 'crm' },
  products: { needs: Can.ManageProducts, prefixes: 'catalog combos priceLists listings' },
  promotions: { needs: Can.ViewPromotions, prefixes: 'promotions' },
  stock: {
    needs: [Can.ManageStock, Can.ViewSuppliers],
    prefixes: 'stock goods purchases suppliers transfers outgoing stocktaking production lots shelves',
  },
  money: {
    needs: [Can.ManageCashFlow, Can.ViewTransactions, Can.ViewFinance],
    prefixes:
      'cashbook transactions debts openingBalances reconciliation rateCards bank payouts invoices books periods',
  },
  reports: { needs: Can.ViewReports, prefixes: 'reports ads posts' },
  imports: { needs: 'admin', prefixes: 'imports importLog mappings shopMerge' },
  staff: { needs: Can.ManageStaff, prefixes: 'staff accounts credentials' },
  settings: {
    needs: Can.ManageSettings,
    prefixes: 'shop commission notifications tags sources carriers payments templates',
  },
  system: {
    needs: 'admin',
    prefixes:
      'calls phoneLines stations attention automations audienceLinks apiTokens allowedHosts webhooks connections',
  },
  outside: { needs: Can.ManageSettings, prefixes: 'systemLog' },
} satisfies Record<string, Area>

export type LogArea = keyof typeof AREAS
export const LOG_AREAS = Object.keys(AREAS) as [LogArea, ...LogArea[]]

export function areaNeeds(area: LogArea): Needs {
  return AREAS[area].needs
}

export function findArea(command: string): LogArea | undefined {
  const [prefix = ''] = command.split('.')
  return LOG_AREAS.find((area) => AREAS[area].prefixes.split(' ').includes(prefix))
}

/** A command that only a newer station knows has no name here. */
export function commandName(command: string): MessageKey {
  const key = `commandNames.${command}`
  return isMessageKey(key) ? key : 'systemLog.unknownCommand'
}
