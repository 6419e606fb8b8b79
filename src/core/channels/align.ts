import { byId } from '@shared/collections'
import { DAY_MS, MINUTE_MS } from '@shared/dates'
import type { Message } from '@shared/failure'
import { phaseOf } from '@shared/order-status'
import { forKeys } from '../engine/rows'
import type { OrderDocument } from '../imports/documents'
import type { Db } from '../tables'
import type { OutsideOrder } from './outside-order'
import { channelListingId, type RemoteOrder } from './remote'
import type { ChannelSettings } from './settings'

export type Readable = RemoteOrder & { order: OutsideOrder }

export interface Aligned {
  order: OutsideOrder
  /** It moves no stock: it had left before the channel was connected, or the channel keeps its goods. */
  is_history: boolean
  problem?: Message
}

interface Namesake {
  id: string
  custom_id: string | null
  source: number | null
  account: string
  inserted_at: number
  connection_id: string | null
  /** Of that connection, if it still exists. */
  service: string | null
}

function findNamesakes(db: Db, customIds: readonly string[]): Promise<Namesake[]> {
  return forKeys(customIds, (ids) =>
    db
      .selectFrom('orders')
      .leftJoin('channel_orders as held', 'held.order_id', 'orders.id')
      .leftJoin('connections', 'connections.id', 'held.connection_id')
      .select(['orders.id', 'orders.custom_id', 'orders.source', 'orders.account', 'orders.inserted_at'])
      .select(['held.connection_id', 'connections.service'])
      .where('orders.custom_id', 'in', ids)
      .orderBy('orders.id'),
  )
}

function apart({ inserted_at }: OrderDocument, other: Namesake): number {
  return Math.abs((inserted_at ?? other.inserted_at) - other.inserted_at)
}

/** Files call a shop account what they like. The same source, id and minute make it the same order all the same. */
function ownAmong(
  channel: ChannelSettings,
  document: OrderDocument,
  all: readonly Namesake[],
): Namesake | undefined {
  const ofOtherShops = new Set(
    all
      .filter((one) => one.service === channel.service && one.connection_id !== channel.id)
      .map(({ id }) => id),
  )
  return (
    all.find((one) => one.connection_id === channel.id) ??
    all.find(
      (one) =>
        one.source === document.source && !ofOtherShops.has(one.id) && apart(document, one) < MINUTE_MS,
    )
  )
}

/** Stores count their orders from the same start, so two under one account name would overwrite each other's. */
function clashAmong(document: OrderDocument, all: readonly Namesake[]): Message | undefined {
  const clashes = all.some(
    (one) =>
      one.source === document.source &&
      one.account === document.account &&
      (one.connection_id !== null || apart(document, one) > DAY_MS),
  )
  return clashes
    ? { message_code: 'channels.errors.idTaken', params: { account: document.account } }
    : undefined
}

/** Says each order in the words by which the shop already knows it and its goods. */
export async function alignOrders(
  db: Db,
  channel: ChannelSettings,
  orders: readonly Readable[],
): Promise<Aligned[]> {
  const namesakes = Map.groupBy(
    await findNamesakes(
      db,
      orders.map((order) => order.custom_id),
    ),
    (one) => one.custom_id,
  )
  const listingOf = ({ listing_ids }: Readable, place: number): string =>
    channelListingId(channel.id, listing_ids[place] ?? '')
  const uncoded = orders.flatMap((one) =>
    one.order.document.lines.flatMap((line, place) => (line.sku ? [] : listingOf(one, place))),
  )
  const listings = byId(
    await forKeys(uncoded, (ids) =>
      db
        .selectFrom('channel_listings')
        .select(['id', 'sku', 'name', 'variation_name'])
        .where('id', 'in', ids),
    ),
  )

  // A link to goods without a SKU goes by their name, which an order may spell otherwise than their listing.
  function linesOf(one: Readable): OrderDocument['lines'] {
    return one.order.document.lines.map((line, place) => {
      const listing = line.sku ? undefined : listings.get(listingOf(one, place))
      if (!listing?.name) return line
      return {
        ...line,
        sku: listing.sku || undefined,
        name: listing.name,
        variation_name: listing.variation_name,
      }
    })
  }

  return orders.map((one) => {
    const said = { ...one.order.document, account: one.order.document.account || channel.account }
    const all = namesakes.get(one.custom_id) ?? []
    const own = ownAmong(channel, said, all)
    const document = { ...said, ...(own?.account && { account: own.account }), lines: linesOf(one) }
    const isPast =
      (said.inserted_at ?? one.updated_at) < channel.history_until && phaseOf(said.status) !== 'open'
    return {
      order: { ...one.order, document },
      is_history: one.is_stocked_elsewhere || isPast,
      problem: own ? undefined : clashAmong(said, all),
    }
  })
}
