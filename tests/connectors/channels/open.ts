import { openTestShop } from '../../support/shop'
import { openFrame } from '../kit'

export const MINUTE = 60_000
export const DAY = 86_400_000

/** Agrees as the seller would: opens the consent page, and pastes the address that it leads to. */
export async function consent(frame, channel, connection_id) {
  const { address } = await frame.ask('channels.consentAddress', { connection_id })
  const state = new URL(address).searchParams.get('state')
  return frame.ask('channels.authorise', { connection_id, address: channel.consent(state) })
}

/** A shop and a stand-in on one clock. The shop has ten of AO at 100,000, which the channel sells too. */
export async function openChannel(dialect, standIn, { options = {}, settings = {} } = {}) {
  const shop = await openTestShop(dialect, { settings })
  const channel = await standIn({ now: () => shop.now, ...options })
  const frame = await openFrame(shop, [channel])
  const scene = {
    shop,
    channel,
    frame,
    store: channel.store,
    id: undefined,
    ours: await shop.product('AO', { name: 'Áo thun', stock: 10 }),
    theirs: channel.store.sell('Áo thun', 'AO'),
    async connect(fields = {}) {
      scene.id = await frame.connect(channel.service, { ...channel.fields, ...fields })
      if (channel.consent) await consent(frame, channel, scene.id)
      await frame.runDue()
    },
    async reconnect(fields) {
      await frame.connect(channel.service, fields, { id: scene.id })
      await frame.runDue()
    },
    sync: () => frame.syncNow(scene.id),
    orders: () => shop.db.selectFrom('orders').selectAll().orderBy('display_id').execute(),
    /** The shop's order for one of the channel's. */
    async order(remote) {
      const found = (await scene.orders()).filter(({ custom_id }) => custom_id === channel.customId(remote))
      if (found.length !== 1) throw new Error(`The shop has it ${found.length} times`)
      return shop.getOrder(found[0].id)
    },
    pushes: async (filter = {}) => (await shop.call('channels.pushes', filter)).rows,
    listings: async (filter = {}) => (await shop.call('channels.listings', filter)).rows,
  }
  return scene
}
