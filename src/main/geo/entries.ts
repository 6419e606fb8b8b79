import { Address, Id, Note } from '@core/engine/fields'
import { PlaceList } from '@core/geo-cache/entries'
import { MAX_BULK_ORDERS } from '@shared/order-transitions'
import { Can } from '@shared/permissions'
import { z } from 'zod'
import { job } from '../host/entries'
import { hubPlaces } from './from-hub'

/** The lists are part of the program, so only what a hub adds to them makes a result stale. */
const fromLists = { needs: 'staff', lane: 'lists', reads: ['geo_cache'] } as const

const CountryCode = z.string().regex(/^\d{1,4}$/)

const places = job({
  ...fromLists,
  name: 'geo.places',
  input: PlaceList,
  async run(input, { db }) {
    await (await import('./adopt')).adoptHubPlaces(db, input)
    return (await import('./choices')).listPlaces(input)
  },
})

const describe = job({
  ...fromLists,
  name: 'geo.describe',
  input: z.strictObject({
    full_address: Note,
    shipping_address: Address.nullable(),
    country_code: CountryCode,
  }),
  async run(input, { db }) {
    if (input.shipping_address) await (await import('./adopt')).adoptHubPlaces(db, input.shipping_address)
    return (await import('./addresses')).describeAddress(input, input.country_code)
  },
})

const compose = job({
  ...fromLists,
  name: 'geo.compose',
  input: Address,
  async run(address, { db }) {
    await (await import('./adopt')).adoptHubPlaces(db, address)
    return (await import('./addresses')).composeAddress(address)
  },
})

const parseChat = job({
  ...fromLists,
  name: 'geo.parseChat',
  input: z.strictObject({ text: Note }),
  run: async ({ text }, { shop }) => (await import('./chat/parse-chat')).parseChat(text, shop.country_code),
})

const orderDraft = job({
  name: 'inbox.orderDraft',
  needs: Can.ManageOrders,
  lane: 'lists',
  reads: ['conversations', 'chat_messages'],
  input: z.strictObject({ conversation_id: Id, message_id: Id.optional() }),
  run: async (input, context) =>
    (await import('./chat/order-draft')).orderFromChat(context.db, context, input),
})

const oldAddresses = job({
  name: 'geo.oldAddresses',
  needs: Can.ManageOrders,
  lane: 'files',
  reads: ['orders'],
  input: z.strictObject({ order_ids: z.array(Id).max(MAX_BULK_ORDERS) }),
  run: async ({ order_ids }, { db }) => (await import('./old-addresses')).oldAddressesOf(db, order_ids),
})

export const geoJobs = [places, hubPlaces, describe, compose, parseChat, orderDraft, oldAddresses]
