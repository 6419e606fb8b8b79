import { Address, Id, Note } from '@core/engine/fields'
import { MAX_BULK_ORDERS } from '@shared/order-transitions'
import { Can } from '@shared/permissions'
import { z } from 'zod'
import { job } from '../host/entries'

/** The lists are part of the program, so no change to the shop makes a result stale. */
const fromLists = { needs: 'member', lane: 'lists', reads: [] } as const

const CountryCode = z.string().regex(/^\d{1,4}$/)

const places = job({
  ...fromLists,
  name: 'geo.places',
  input: z.strictObject({
    country_code: CountryCode,
    render_type: Address.shape.render_type.default('old'),
    level: z.enum(['province', 'district', 'commune']),
    parent_id: Address.shape.province_id,
  }),
  run: async (input) => (await import('./choices')).listPlaces(input),
})

const describe = job({
  ...fromLists,
  name: 'geo.describe',
  input: z.strictObject({
    full_address: Note,
    shipping_address: Address.nullable(),
    country_code: CountryCode,
  }),
  run: async (input) => (await import('./addresses')).describeAddress(input, input.country_code),
})

const compose = job({
  ...fromLists,
  name: 'geo.compose',
  input: Address,
  run: async (address) => (await import('./addresses')).composeAddress(address),
})

const parseChat = job({
  ...fromLists,
  name: 'geo.parseChat',
  input: z.strictObject({ text: Note }),
  run: async ({ text }, { shop }) => (await import('./chat/parse-chat')).parseChat(text, shop.country_code),
})

const oldAddresses = job({
  name: 'geo.oldAddresses',
  needs: Can.ManageOrders,
  lane: 'files',
  reads: ['orders'],
  input: z.strictObject({ order_ids: z.array(Id).max(MAX_BULK_ORDERS) }),
  run: async ({ order_ids }, { db }) => (await import('./old-addresses')).oldAddressesOf(db, order_ids),
})

export const geoJobs = [places, describe, compose, parseChat, oldAddresses]
