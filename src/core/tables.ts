import type { Kysely } from 'kysely'
import { ACCOUNT_TABLE_CLASSES, type AccountTables } from './accounts/tables'
import { AD_TABLE_CLASSES, type AdTables } from './ads/tables'
import type { AffiliateTables } from './affiliates/tables'
import { API_TOKEN_TABLE_CLASSES, type ApiTokenTables } from './api-tokens/tables'
import { AUDIENCE_LINK_TABLE_CLASSES, type AudienceLinkTables } from './audience-links/tables'
import { AUTOMATION_TABLE_CLASSES, type AutomationTables } from './automations/tables'
import { BANKING_TABLE_CLASSES, type BankingTables } from './banking/tables'
import { BOOKING_TABLE_CLASSES, type BookingTables } from './bookings/tables'
import { BOOK_TABLE_CLASSES, type BookTables } from './books/tables'
import { CALL_TABLE_CLASSES, type CallTables } from './calls/tables'
import { CARRIER_TABLE_CLASSES, type CarrierTables } from './carriers/tables'
import { CASHBOOK_TABLE_CLASSES, type CashbookTables } from './cashbook/tables'
import type { CatalogTables } from './catalog/tables'
import { CHANNEL_TABLE_CLASSES, type ChannelTables } from './channels/tables'
import { COMBO_TABLE_CLASSES, type ComboTables } from './combos/tables'
import { CONNECTION_TABLE_CLASSES, type ConnectionTables } from './connections/tables'
import type { CostingTables } from './costing/tables'
import { COUNTER_TABLE_CLASSES, type CounterTables } from './counter/tables'
import { CRM_TABLE_CLASSES, type CrmTables } from './crm/tables'
import { CUSTOMER_TABLE_CLASSES, type CustomerTables } from './customers/tables'
import { DEBT_TABLE_CLASSES, type DebtTables } from './debts/tables'
import type { EngineTables } from './engine/tables'
import { EVALUATION_TABLE_CLASSES, type EvaluationTables } from './evaluations/tables'
import { FULFILMENT_TABLE_CLASSES, type FulfilmentTables } from './fulfilment/tables'
import { GEO_CACHE_TABLE_CLASSES, type GeoCacheTables } from './geo-cache/tables'
import { GOODS_TABLE_CLASSES, type GoodsTables } from './goods/tables'
import { HANDOVER_TABLE_CLASSES, type HandoverTables } from './handover/tables'
import { IMPORT_LOG_TABLE_CLASSES, type ImportLogTables } from './import-log/tables'
import { INBOX_TABLE_CLASSES, type InboxTables } from './inbox/tables'
import { INVOICE_TABLE_CLASSES, type InvoiceTables } from './invoices/tables'
import type { LabelTables } from './labels/tables'
import { LISTING_TABLE_CLASSES, type ListingTables } from './listings/tables'
import { LOT_TABLE_CLASSES, type LotTables } from './lots/tables'
import { MESSAGE_TABLE_CLASSES, type MessageTables } from './messages/tables'
import type { MoneyTables } from './money/tables'
import { NOTIFICATION_TABLE_CLASSES, type NotificationTables } from './notifications/tables'
import { ORDER_LIST_TABLE_CLASSES, type OrderListTables } from './order-list/tables'
import { ORDER_TABLE_CLASSES, type OrderTables } from './orders/tables'
import { PACKING_TABLE_CLASSES, type PackingTables } from './packing/tables'
import { PAYMENT_LINK_TABLE_CLASSES, type PaymentLinkTables } from './payment-links/tables'
import type { PostTables } from './posts/tables'
import { PRICE_LIST_TABLE_CLASSES, type PriceListTables } from './price-lists/tables'
import { PRINTING_TABLE_CLASSES, type PrintingTables } from './printing/tables'
import { PRODUCTION_TABLE_CLASSES, type ProductionTables } from './production/tables'
import { PROMOTION_TABLE_CLASSES, type PromotionTables } from './promotions/tables'
import { PURCHASING_TABLE_CLASSES, type PurchasingTables } from './purchasing/tables'
import { RECONCILIATION_TABLE_CLASSES, type ReconciliationTables } from './reconciliation/tables'
import { RECORD_IMPORT_TABLE_CLASSES, type RecordImportTables } from './record-imports/tables'
import { REPORT_TABLE_CLASSES, type ReportTables } from './reports/tables'
import { RETURN_TABLE_CLASSES, type ReturnTables } from './returns/tables'
import { REWARD_TABLE_CLASSES, type RewardTables } from './rewards/tables'
import { SERVICE_PACKAGE_TABLE_CLASSES, type ServicePackageTables } from './service-packages/tables'
import type { ShelfTables } from './shelves/tables'
import type { ShopTables } from './shop/tables'
import { SOURCE_TABLE_CLASSES, type SourceTables } from './sources/tables'
import type { StaffTables } from './staff/tables'
import { STATION_TABLE_CLASSES, type StationTables } from './stations/tables'
import type { StockTables } from './stock/tables'
import { STOCKTAKING_TABLE_CLASSES, type StocktakingTables } from './stocktaking/tables'
import { SUPPLIER_TABLE_CLASSES, type SupplierTables } from './suppliers/tables'
import { SYNC_TABLE_CLASSES, type SyncTables } from './sync/tables'
import { SYSTEM_LOG_TABLE_CLASSES, type SystemLogTables } from './system-log/tables'
import { TEMPLATE_TABLE_CLASSES, type TemplateTables } from './templates/tables'
import { WARRANTY_TABLE_CLASSES, type WarrantyTables } from './warranties/tables'
import { WAYBILL_TABLE_CLASSES, type WaybillTables } from './waybills/tables'
import { WEBHOOK_TABLE_CLASSES, type WebhookTables } from './webhooks/tables'

export interface Tables
  extends EngineTables,
    SyncTables,
    ShopTables,
    SystemLogTables,
    RewardTables,
    CallTables,
    EvaluationTables,
    NotificationTables,
    StaffTables,
    AccountTables,
    CatalogTables,
    CustomerTables,
    CrmTables,
    StockTables,
    ShelfTables,
    LotTables,
    AffiliateTables,
    CostingTables,
    SupplierTables,
    PurchasingTables,
    GoodsTables,
    MoneyTables,
    ProductionTables,
    StocktakingTables,
    OrderTables,
    ReturnTables,
    PrintingTables,
    TemplateTables,
    PackingTables,
    OrderListTables,
    SourceTables,
    CarrierTables,
    WaybillTables,
    BookingTables,
    StationTables,
    HandoverTables,
    CounterTables,
    ComboTables,
    PriceListTables,
    PromotionTables,
    ServicePackageTables,
    ListingTables,
    ChannelTables,
    ImportLogTables,
    ApiTokenTables,
    WebhookTables,
    ConnectionTables,
    AutomationTables,
    PaymentLinkTables,
    MessageTables,
    AudienceLinkTables,
    GeoCacheTables,
    AdTables,
    InboxTables,
    FulfilmentTables,
    WarrantyTables,
    ReportTables,
    PostTables,
    RecordImportTables,
    CashbookTables,
    DebtTables,
    ReconciliationTables,
    BankingTables,
    InvoiceTables,
    BookTables,
    LabelTables {}

export type TableName = keyof Tables
export type Db = Kysely<Tables>

/**
 * `shared` tables may go to every station and hold no cost or secret; `confidential` ones only to trusted
 * stations; `local` ones stay on this station; `derived` ones can be rebuilt from the others; `internal`
 * ones are the engine's own. Changes to the first three are tracked, by a text column named `id`.
 */
export type TableClass = 'shared' | 'confidential' | 'local' | 'derived' | 'internal'

export const TABLE_CLASSES: Record<TableName, TableClass> = {
  station: 'internal',
  document_counters: 'internal',
  row_changes: 'internal',
  before_images: 'internal',
  cursors: 'internal',
  local_receipts: 'internal',
  command_log: 'confidential',

  shop: 'shared',
  shop_settings: 'shared',
  users: 'shared',
  work_shifts: 'shared',
  teams: 'shared',
  profiles: 'shared',
  posts: 'shared',

  images: 'shared',
  categories: 'shared',
  brands: 'shared',
  product_tags: 'shared',
  unit_barcodes: 'shared',
  products: 'shared',
  variations: 'shared',
  removed_products: 'shared',
  variation_index: 'derived',

  warehouses: 'shared',
  stock_levels: 'shared',
  stock_movements: 'shared',
  variation_shelves: 'shared',
  affiliate_lines: 'shared',

  variation_costs: 'confidential',
  cost_entries: 'confidential',
  line_costs: 'confidential',

  order_labels: 'shared',

  money_accounts: 'shared',
  money_entries: 'shared',

  ...SYNC_TABLE_CLASSES,
  ...SYSTEM_LOG_TABLE_CLASSES,
  ...REWARD_TABLE_CLASSES,
  ...CALL_TABLE_CLASSES,
  ...EVALUATION_TABLE_CLASSES,
  ...NOTIFICATION_TABLE_CLASSES,
  ...ACCOUNT_TABLE_CLASSES,
  ...GOODS_TABLE_CLASSES,
  ...CUSTOMER_TABLE_CLASSES,
  ...CRM_TABLE_CLASSES,
  ...SUPPLIER_TABLE_CLASSES,
  ...PURCHASING_TABLE_CLASSES,
  ...LOT_TABLE_CLASSES,
  ...RETURN_TABLE_CLASSES,
  ...PRODUCTION_TABLE_CLASSES,
  ...STOCKTAKING_TABLE_CLASSES,
  ...ORDER_TABLE_CLASSES,
  ...PRINTING_TABLE_CLASSES,
  ...TEMPLATE_TABLE_CLASSES,

  ...PACKING_TABLE_CLASSES,
  ...ORDER_LIST_TABLE_CLASSES,
  ...SOURCE_TABLE_CLASSES,
  ...CARRIER_TABLE_CLASSES,
  ...WAYBILL_TABLE_CLASSES,
  ...BOOKING_TABLE_CLASSES,
  ...STATION_TABLE_CLASSES,
  ...HANDOVER_TABLE_CLASSES,
  ...COMBO_TABLE_CLASSES,
  ...PRICE_LIST_TABLE_CLASSES,
  ...PROMOTION_TABLE_CLASSES,
  ...SERVICE_PACKAGE_TABLE_CLASSES,
  ...LISTING_TABLE_CLASSES,
  ...CHANNEL_TABLE_CLASSES,
  ...IMPORT_LOG_TABLE_CLASSES,
  ...API_TOKEN_TABLE_CLASSES,
  ...WEBHOOK_TABLE_CLASSES,
  ...CONNECTION_TABLE_CLASSES,
  ...AUTOMATION_TABLE_CLASSES,
  ...PAYMENT_LINK_TABLE_CLASSES,
  ...MESSAGE_TABLE_CLASSES,
  ...AUDIENCE_LINK_TABLE_CLASSES,
  ...GEO_CACHE_TABLE_CLASSES,
  ...AD_TABLE_CLASSES,
  ...INBOX_TABLE_CLASSES,
  ...FULFILMENT_TABLE_CLASSES,
  ...WARRANTY_TABLE_CLASSES,
  ...REPORT_TABLE_CLASSES,
  ...RECORD_IMPORT_TABLE_CLASSES,
  ...CASHBOOK_TABLE_CLASSES,
  ...DEBT_TABLE_CLASSES,
  ...RECONCILIATION_TABLE_CLASSES,
  ...BANKING_TABLE_CLASSES,
  ...INVOICE_TABLE_CLASSES,
  ...BOOK_TABLE_CLASSES,
  ...COUNTER_TABLE_CLASSES,
}

export function tablesOfClass(...classes: TableClass[]): TableName[] {
  return (Object.keys(TABLE_CLASSES) as TableName[]).filter((table) => classes.includes(TABLE_CLASSES[table]))
}
