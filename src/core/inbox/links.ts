import { fieldRefusal } from '@shared/failure'
import { Can } from '@shared/permissions'
import { z } from 'zod'
import { ownersOf, readCustomers, rewriteCustomer } from '../customers/store'
import type { CommandContext } from '../engine/context'
import { command } from '../engine/entries'
import { Code, Id } from '../engine/fields'
import { saveRows } from '../engine/rows'
import type { ShopEvent } from '../events'
import { typedPhone } from '../shop/typed-phone'
import type { Db } from '../tables'
import { findConversation, requireConversation } from './store'
import type { Conversation } from './tables'

/** Gives a customer a page's id for a person, or takes it away. */
async function setChannel(
  tx: Db,
  context: CommandContext,
  customerId: string | null,
  { psid, page_id }: Conversation,
  isTheirs: boolean,
): Promise<void> {
  const [customer] = await readCustomers(tx, customerId ? [customerId] : [])
  if (!customer || !psid || customer.channels.some((ids) => ids.psid === psid) === isTheirs) return
  const { name, email, tax_code, avatar_id, phones, custom_ids, addresses } = customer
  const others = customer.channels.filter((ids) => ids.psid !== psid)
  const channels = isTheirs ? [...others, { psid, fb_id: '', page_id, global_id: '' }] : others
  const kept = { name, email, tax_code, avatar_id, phones, custom_ids, addresses }
  await rewriteCustomer(tx, context, customer, { ...kept, channels })
}

/** The person's chat and their comments on that page all become the customer's. */
async function linkCustomer(
  tx: Db,
  context: CommandContext,
  conversation: Conversation,
  customer_id: string | null,
): Promise<void> {
  const { id, psid, page_id } = conversation
  await tx
    .updateTable('conversations')
    .set({ customer_id })
    .where((row) => (psid ? row.and({ psid, page_id }) : row('id', '=', id)))
    .execute()
  if (conversation.customer_id !== customer_id)
    await setChannel(tx, context, conversation.customer_id, conversation, false)
  await setChannel(tx, context, customer_id, conversation, true)
}

async function linkOrder(
  tx: Db,
  context: CommandContext,
  orderId: string,
  conversationId: string,
): Promise<void> {
  const conversation = await findConversation(tx, conversationId)
  if (!conversation) return
  await saveRows(tx, 'conversation_orders', [{ id: orderId, conversation_id: conversationId }])
  // An ad or a post earns the order that followed it, and not every later one of a regular.
  const credited = conversation.is_comments ? {} : { ad_id: '', post_id: '' }
  await tx
    .updateTable('conversations')
    .set({ awaits_order: 0, ...credited })
    .where('id', '=', conversationId)
    .execute()
  const order = await tx
    .selectFrom('orders')
    .select('customer_id')
    .where('id', '=', orderId)
    .executeTakeFirst()
  // A later order may be a gift under someone else's phone.
  if (order?.customer_id && !conversation.customer_id)
    await linkCustomer(tx, context, conversation, order.customer_id)
}

export async function followInbox(tx: Db, context: CommandContext, event: ShopEvent): Promise<void> {
  const handOver = (from: string, customer_id: string | null): Promise<unknown> =>
    tx.updateTable('conversations').set({ customer_id }).where('customer_id', '=', from).execute()
  if (event.type === 'order.discussed') await linkOrder(tx, context, event.order_id, event.conversation_id)
  if (event.type === 'customers.merged') await handOver(event.duplicate_id, event.survivor_id)
  if (event.type === 'party.deleted' && event.party.party_kind === 'customer')
    await handOver(event.party.party_id, null)
}

export const setCustomer = command({
  name: 'inbox.setCustomer',
  kind: 'online',
  needs: Can.ManageOrders,
  /** An empty phone parts the conversation from its customer. */
  input: z.strictObject({ id: Id, phone: Code }),
  async run(tx, { id, ...input }, context) {
    const conversation = await requireConversation(tx, id)
    const phone = typedPhone(input.phone, context.shop, 'phone')
    const owner = phone ? (await ownersOf(tx, 'phone', [phone])).get(phone) : undefined
    if (phone && !owner) throw fieldRefusal('phone', 'inbox.errors.noCustomer')
    await linkCustomer(tx, context, conversation, owner?.id ?? null)
    return { id }
  },
})
