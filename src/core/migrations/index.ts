import { foundation } from './0001-foundation'
import { replicaTables } from './0002-replica-tables'
import { printing } from './0003-printing'
import { packing } from './0004-packing'
import { orderDesk } from './0005-order-desk'
import { orderEditing } from './0006-order-editing'
import { orderList } from './0007-order-list'
import { carriers } from './0008-carriers'
import { counter } from './0009-counter'
import { returns } from './0010-returns'
import { customers } from './0011-customers'
import { labels } from './0012-labels'
import { printers } from './0013-printers'
import { templates } from './0014-templates'
import { waybills } from './0015-waybills'
import { scanning } from './0016-scanning'
import { packingFlows } from './0017-packing-flows'
import { handover } from './0018-handover'
import { goods } from './0019-goods'
import { catalogue } from './0020-catalogue'
import { warehouses } from './0021-warehouses'
import { purchasing } from './0022-purchasing'
import { transfers } from './0023-transfers'
import { stocktaking } from './0024-stocktaking'
import { production } from './0025-production'
import { quickLists } from './0026-quick-lists'
import { combos } from './0027-combos'
import { priceLists } from './0028-price-lists'
import { lotCounts } from './0029-lot-counts'
import { listings } from './0030-listings'
import { importLog } from './0031-import-log'
import { adSpend } from './0032-ad-spend'
import { cashbook } from './0033-cashbook'
import { debts } from './0034-debts'
import { reconciliation } from './0035-reconciliation'
import { banking } from './0036-banking'
import { invoices } from './0037-invoices'
import { books } from './0038-books'
import { dimensions } from './0039-dimensions'
import { savedReports } from './0040-saved-reports'
import { accounts } from './0041-accounts'
import { rights } from './0042-rights'
import { settings } from './0043-settings'
import { localReceipts } from './0044-local-receipts'
import { sync } from './0045-sync'
import { stations } from './0046-stations'
import { integrations } from './0047-integrations'
import { warranties } from './0048-warranties'
import { promotions } from './0049-promotions'
import { rewardsAndCalls } from './0050-rewards-and-calls'
import { crm } from './0051-crm'
import { automations } from './0052-automations'
import { connections } from './0053-connections'
import { bookings } from './0054-bookings'
import { channels } from './0055-channels'
import { inbox } from './0056-inbox'
import type { Migration } from './migration'

/** A database at version N has had the first N of these. */
export const MIGRATIONS: readonly Migration[] = [
  foundation,
  replicaTables,
  printing,
  packing,
  orderDesk,
  orderEditing,
  orderList,
  carriers,
  counter,
  returns,
  customers,
  labels,
  printers,
  templates,
  waybills,
  scanning,
  packingFlows,
  handover,
  goods,
  catalogue,
  warehouses,
  purchasing,
  transfers,
  stocktaking,
  production,
  quickLists,
  combos,
  priceLists,
  lotCounts,
  listings,
  importLog,
  adSpend,
  cashbook,
  debts,
  reconciliation,
  banking,
  invoices,
  books,
  dimensions,
  savedReports,
  accounts,
  rights,
  settings,
  localReceipts,
  sync,
  stations,
  integrations,
  warranties,
  promotions,
  rewardsAndCalls,
  crm,
  automations,
  connections,
  bookings,
  channels,
  inbox,
]
