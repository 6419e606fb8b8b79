import { barcodeKey } from '@shared/barcode'
import { byId } from '@shared/collections'
import { searchText } from '@shared/search'
import { codeKey } from '@shared/text'
import { z } from 'zod'
import { command } from '../engine/entries'
import { Id } from '../engine/fields'
import { forKeys, saveRows } from '../engine/rows'
import { listingId } from '../listings/store'
import type { Db } from '../tables'
import { channelListingId, RemoteListing } from './remote'
import { requireChannel } from './settings'
import type { ChannelListing } from './tables'

/** One page of a reading of all that a channel sells. */
export const recordListings = command({
  name: 'channels.recordListings',
  kind: 'online',
  needs: 'admin',
  conceals: ['listings'],
  input: z.strictObject({
    connection_id: Id,
    /** When the reading began. */
    read_at: z.int(),
    listings: z.array(RemoteListing).default([]),
    /** What the reading has not met by now is no longer on sale, and goes with those of removed connections. */
    is_last: z.boolean(),
  }),
  async run(tx, { connection_id, read_at, listings, is_last }) {
    const { source, account } = await requireChannel(tx, connection_id)
    const rows = listings.map((listing): ChannelListing => {
      const { sku, name, variation_name } = listing
      return {
        id: channelListingId(connection_id, listing.remote_id),
        connection_id,
        ...listing,
        asked_stock: listing.stock,
        asked_price: listing.price,
        is_paused: 0,
        link_id: listingId({ ...listing, source, account }),
        general_link_id: listingId({ ...listing, source, account: '' }),
        sku_key: codeKey(sku),
        barcode_key: sku && barcodeKey(sku),
        search_text: searchText([sku, name, variation_name]),
        read_at,
      }
    })
    await saveRows(tx, 'channel_listings', [...byId(rows).values()], ['connection_id', 'is_paused'])
    if (!is_last) return
    await tx
      .deleteFrom('channel_listings')
      .where((row) =>
        row.or([
          row.and([row('connection_id', '=', connection_id), row('read_at', '<', read_at)]),
          row('connection_id', 'not in', tx.selectFrom('connections').select('id')),
        ]),
      )
      .execute()
  },
})

/** A channel moves its own stock as orders come and go, so the shop's figure is to be sent even if it is the same. */
export async function doubtStock(tx: Db, listingIds: readonly string[]): Promise<void> {
  await forKeys(listingIds, (ids) =>
    tx
      .updateTable('channel_listings')
      .set({ asked_stock: null })
      .where('id', 'in', ids)
      .where('asked_stock', 'is not', null),
  )
}
