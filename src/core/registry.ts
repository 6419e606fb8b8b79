import { accountEntries } from './accounts/entries'
import { adEntries } from './ads/entries'
import { affiliateEntries } from './affiliates/entries'
import { apiTokenEntries } from './api-tokens/entries'
import { audienceLinkEntries } from './audience-links/entries'
import { automationEntries } from './automations/entries'
import { bankingEntries } from './banking/entries'
import { bookingEntries } from './bookings/entries'
import { bookEntries } from './books/entries'
import { callEntries } from './calls/entries'
import { carrierEntries } from './carriers/entries'
import { cashbookEntries } from './cashbook/entries'
import { catalogEntries } from './catalog/entries'
import { variationIndex } from './catalog/search'
import { channelEntries } from './channels/entries'
import { comboEntries } from './combos/entries'
import { connectionEntries } from './connections/entries'
import { counterEntries } from './counter/entries'
import { crmEntries } from './crm/entries'
import { crmColumns } from './crm/follower'
import { customerEntries, customerFollowers } from './customers/entries'
import { debtEntries } from './debts/entries'
import type { Follower } from './engine/changes'
import type { Command } from './engine/entries'
import { evaluationEntries } from './evaluations/entries'
import { fulfilmentEntries } from './fulfilment/entries'
import { geoCacheEntries } from './geo-cache/entries'
import { goodsEntries } from './goods/entries'
import { handoverEntries } from './handover/entries'
import { importLogEntries } from './import-log/entries'
import { importEntries } from './imports/entries'
import { inboxEntries } from './inbox/entries'
import { inventoryEntries } from './inventory/entries'
import { invoiceEntries } from './invoices/entries'
import { labelEntries } from './labels/entries'
import { listingEntries } from './listings/entries'
import { lotEntries } from './lots/entries'
import { messageEntries } from './messages/entries'
import { moneyEntries } from './money/entries'
import { notificationEntries } from './notifications/entries'
import { orderListEntries, orderListFollowers } from './order-list/entries'
import { orderEntries } from './orders/entries'
import { tagEntries } from './orders/tags'
import { outgoingEntries } from './outgoing/entries'
import { packingEntries } from './packing/entries'
import { paymentLinkEntries } from './payment-links/entries'
import { postEntries } from './posts/entries'
import { priceListEntries } from './price-lists/entries'
import { printingEntries } from './printing/entries'
import { productionEntries } from './production/entries'
import { promotionEntries } from './promotions/entries'
import { purchasingEntries } from './purchasing/entries'
import { reconciliationEntries } from './reconciliation/entries'
import { recordImportEntries } from './record-imports/entries'
import { reportEntries } from './reports/entries'
import { returnEntries, returnFollowers } from './returns/entries'
import { rewardEntries } from './rewards/entries'
import { servicePackageEntries } from './service-packages/entries'
import { setupEntries } from './setup/entries'
import { shelfEntries } from './shelves/entries'
import { shopEntries } from './shop/entries'
import { obeyingModules } from './shop/modules'
import { shopMergeEntries } from './shop-merge/entries'
import { sourceEntries } from './sources/entries'
import { staffEntries } from './staff/entries'
import { attentionSubject } from './stations/attention-subject'
import { stationEntries } from './stations/entries'
import { stockEntries } from './stock/entries'
import { stocktakingEntries } from './stocktaking/entries'
import { storefrontEntries } from './storefronts/entries'
import { supplierEntries } from './suppliers/entries'
import { attentionEntries, retryEntry } from './sync/entries'
import { systemLogEntries } from './system-log/entries'
import { logIndex } from './system-log/follow'
import { templateEntries } from './templates/entries'
import { transferEntries } from './transfers/entries'
import { warrantyEntries } from './warranties/entries'
import { waybillEntries } from './waybills/entries'
import { webhookEntries } from './webhooks/entries'

const entries = [
  ...setupEntries,
  ...shopEntries,
  ...systemLogEntries,
  ...rewardEntries,
  ...callEntries,
  ...evaluationEntries,
  ...notificationEntries,
  ...attentionEntries,
  retryEntry(findCommand),
  ...staffEntries,
  ...accountEntries,
  ...shopMergeEntries,
  ...customerEntries,
  ...catalogEntries,
  ...stockEntries,
  ...shelfEntries,
  ...supplierEntries,
  ...purchasingEntries,
  ...lotEntries,
  ...affiliateEntries,
  ...goodsEntries,
  ...productionEntries,
  ...transferEntries,
  ...outgoingEntries,
  ...stocktakingEntries,
  ...moneyEntries,
  ...orderEntries,
  ...tagEntries,
  ...labelEntries,
  ...waybillEntries,
  ...bookingEntries,
  ...stationEntries,
  attentionSubject,
  ...warrantyEntries,
  ...promotionEntries,
  ...servicePackageEntries,
  ...returnEntries,
  ...importEntries,
  ...inventoryEntries,
  ...printingEntries,
  ...templateEntries,
  ...packingEntries,
  ...orderListEntries,
  ...sourceEntries,
  ...carrierEntries,
  ...handoverEntries,
  ...comboEntries,
  ...priceListEntries,
  ...listingEntries,
  ...channelEntries,
  ...importLogEntries,
  ...adEntries,
  ...inboxEntries,
  ...fulfilmentEntries,
  ...storefrontEntries,
  ...postEntries,
  ...crmEntries,
  ...reportEntries,
  ...recordImportEntries,
  ...cashbookEntries,
  ...debtEntries,
  ...reconciliationEntries,
  ...bankingEntries,
  ...invoiceEntries,
  ...apiTokenEntries,
  ...webhookEntries,
  ...connectionEntries,
  ...automationEntries,
  ...paymentLinkEntries,
  ...messageEntries,
  ...audienceLinkEntries,
  ...geoCacheEntries,
  ...bookEntries,
  ...counterEntries,
]

/** Every command and query. This list is the contract of the screens, the command line and outside programs. */
export const coreEntries = obeyingModules(entries)

const entriesByName = new Map<string, { type: string }>(coreEntries.map((entry) => [entry.name, entry]))

export function findCommand(name: string): Command | undefined {
  const entry = entriesByName.get(name)
  return entry?.type === 'command' ? (entry as Command) : undefined
}

export const followers: readonly Follower[] = [
  variationIndex,
  logIndex,
  crmColumns,
  ...orderListFollowers,
  ...customerFollowers,
  ...returnFollowers,
]
