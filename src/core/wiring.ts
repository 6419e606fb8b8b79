import { followAutomations } from './automations/follow'
import { queueSaleForFeed } from './banking/feed'
import { followBookings } from './bookings/follow'
import { followSales } from './books/ledger'
import { followLeads } from './calls/follow'
import { logOwnCall } from './calls/record-store'
import { noteUnreadableLabel } from './channels/labels'
import { applyCosting } from './costing/costing'
import { relinkCustomer } from './crm/records/store'
import { followDebts } from './debts/follow'
import { refuseOpenDebts } from './debts/parties'
import type { CommandContext } from './engine/context'
import type { ShopEvent } from './events'
import { followFulfilment } from './fulfilment/follow'
import { followInbox } from './inbox/links'
import { followInvoices } from './invoices/dues'
import { followSendings } from './invoices/sendings'
import { settleLinksOfSale, withdrawLinksOfVoided } from './payment-links/follow'
import { followDisputes } from './reconciliation/dispute-store'
import { followRewards } from './rewards/follow'
import { followLevels } from './rewards/reach-levels'
import { forgetReferrals, mergeRewards } from './rewards/referrals'
import { postOpenings } from './stock/openings'
import type { Db } from './tables'
import { followWebhooks } from './webhooks/outbox'

/** Every reaction of a higher feature to a lower one. Reactions may emit further events. */
async function react(tx: Db, event: ShopEvent, context: CommandContext): Promise<void> {
  if (event.type === 'variations.created') await postOpenings(tx, context, event.openings)
  if (event.type === 'counter.sold') await settleLinksOfSale(tx, context, event.order_id)
  if (event.type === 'counter.sold') await queueSaleForFeed(tx, context, event)
  if (event.type === 'orders.moved') await withdrawLinksOfVoided(tx, context, event.changes)
  if (event.type === 'party.deleted') await refuseOpenDebts(tx, event.party)
  if (event.type === 'party.deleted') await forgetReferrals(tx, event.party.party_id)
  if (event.type === 'waybills.drawn') await noteUnreadableLabel(tx, context, event)
  if (event.type === 'buyer.called') await logOwnCall(tx, context, event.call)
  if (event.type === 'customers.merged') await mergeRewards(tx, context, event)
  await followInbox(tx, context, event)
  if (event.type === 'customers.merged') await relinkCustomer(tx, event)
  if (event.type === 'party.deleted') await relinkCustomer(tx, { duplicate_id: event.party.party_id })
}

export async function afterHandler(tx: Db, events: ShopEvent[], context: CommandContext): Promise<void> {
  for (const event of events) await react(tx, event, context)
  if (context.holdsConfidential) await applyCosting(tx, context, events)
  await followDisputes(tx, context, events)
  if (context.holdsConfidential) await followDebts(tx, context, events)
  await followSales(tx, context, events)
  await followInvoices(tx, events)
  await followSendings(tx, events)
  await followBookings(tx, context, events)
  await followRewards(tx, context, events)
  await followFulfilment(tx, context, events)
  await followLevels(tx, context, events)
  await followLeads(tx, context, events)
  await followWebhooks(tx, context, events)
  await followAutomations(tx, context, events)
}
