import type { Session } from '@core/engine/session'
import { customerIdOf } from '@core/inbox/read'
import { findMessage, latestMessages, requireConversation } from '@core/inbox/store'
import type { ChatMessage, Conversation } from '@core/inbox/tables'
import type { Db } from '@core/tables'
import type { AddressFields } from '@shared/address'
import { hidesPhones } from '@shared/departments'
import { WEEK_MS } from '@shared/inbox'
import type { Marketing } from '@shared/order-details'
import { OrderSource } from '@shared/order-sources'
import { type ChatDetails, parseChat } from './parse-chat'

const MESSAGES_READ = 15
const LONGEST_READ = 5000

export interface ChatOrder extends AddressFields {
  source: number
  account: string
  bill_full_name: string
  bill_phone_number: string
  marketing: Marketing
}

/** Most chats about goods begin with a comment under a post. */
async function recentPost(db: Db, { psid, page_id, last_at }: Conversation): Promise<string> {
  const comments = await db
    .selectFrom('conversations')
    .select('post_id')
    .where('psid', '=', psid)
    .where('page_id', '=', page_id)
    .where('is_comments', '=', 1)
    .where('last_at', '>', last_at - WEEK_MS)
    .orderBy('last_at', 'desc')
    .executeTakeFirst()
  return comments?.post_id ?? ''
}

async function marketingOf(db: Db, conversation: Conversation): Promise<Marketing> {
  const { id, psid, ad_id, source } = conversation
  const post_id = conversation.post_id || (await recentPost(db, conversation))
  const ads_source = source === OrderSource.Instagram ? 'Instagram' : 'Facebook'
  return { conversation_id: id, psid, post_id, ...(ad_id && { ad_id, ads_source }) }
}

/** The chosen message comes first, and then the newest. */
async function messagesToRead(db: Db, conversationId: string, chosenId?: string): Promise<ChatMessage[]> {
  const chosen = chosenId ? await findMessage(db, chosenId) : undefined
  const latest = await latestMessages(db, conversationId, MESSAGES_READ, 'received')
  return chosen?.conversation_id === conversationId ? [chosen, ...latest] : latest
}

/** "2 cái size M" starts like a street, so only what names a known place, or stands beside a phone, is an address. */
function addressAmong(found: readonly ChatDetails[]): ChatDetails | undefined {
  const namesPlace = ({ shipping_address: parts }: ChatDetails): boolean =>
    Boolean(parts?.province_id ?? parts?.new_province_id)
  return found.find((one) => one.full_address && (namesPlace(one) || one.phone))
}

/** What a conversation says towards an order. */
export async function orderFromChat(
  db: Db,
  { shop, actor }: Session,
  input: { conversation_id: string; message_id?: string },
): Promise<ChatOrder> {
  const conversation = await requireConversation(db, input.conversation_id)
  const found: ChatDetails[] = []
  for (const { body } of await messagesToRead(db, conversation.id, input.message_id))
    found.push(await parseChat(body.slice(0, LONGEST_READ), shop.country_code))
  const customer = await db
    .selectFrom('customers')
    .select(['name', 'phone'])
    .where('id', '=', (await customerIdOf(db, conversation)) ?? '')
    .executeTakeFirst()

  // A masked number is put back from those that the conversation holds.
  const held = [conversation.phone, ...conversation.other_phones.split(',')]
  const written = found.find(({ phone }) => phone && (!hidesPhones(actor) || held.includes(phone)))?.phone
  const phone = written ?? (customer?.phone || conversation.phone)
  const address = addressAmong(found)
  return {
    source: conversation.source,
    account: conversation.page_id,
    // Any few words could pass for a name, so one counts only beside a phone and an address.
    bill_full_name: (address?.phone && address.name) || customer?.name || conversation.name,
    bill_phone_number: phone,
    full_address: address?.full_address ?? '',
    shipping_address: address?.shipping_address ?? null,
    marketing: await marketingOf(db, conversation),
  }
}
