import { openTestShop } from '../../support/shop'
import { openFrame } from '../kit'

/** A shop with one chat service connected. */
export async function openChat(makeStandIn, { dialect = 'sqlite', fields = {}, settings = {} } = {}) {
  const shop = await openTestShop(dialect, { settings })
  const vendor = await makeStandIn(() => shop.now)
  const frame = await openFrame(shop, [vendor])
  const id = await frame.connect(vendor.service, { ...vendor.fields, ...fields }, { name: 'Tiệm Lụa' })
  const rows = async (filter = {}, options = {}) => (await shop.call('inbox.page', filter, options)).rows
  const messages = (conversation_id) =>
    shop.db
      .selectFrom('chat_messages')
      .selectAll()
      .where('conversation_id', '=', conversation_id)
      .orderBy('at')
      .orderBy('id')
      .execute()
  async function hook(request) {
    const reply = await frame.hook(id, request)
    await frame.runDue()
    return reply
  }
  return {
    shop,
    vendor,
    frame,
    id,
    rows,
    messages,
    hook,
    /** A customer writes, and the service's webhook tells of it. Returns the conversation's id. */
    async hears(number, body, more = {}) {
      shop.now += 1000
      await hook(vendor.hookOf(vendor.write(vendor.psid(number), body, more)))
      return (await rows())[0].id
    },
    async reply(conversation_id, body, more = {}) {
      await shop.call('inbox.reply', { conversation_id, body, ...more })
      await frame.runDue()
    },
    /** `[state, body]` of each message, oldest first. */
    said: async (conversationId) => (await messages(conversationId)).map(({ state, body }) => [state, body]),
  }
}
