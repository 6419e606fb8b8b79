import { present } from '@shared/collections'
import { refusal } from '@shared/failure'
import { MAX_BULK_ORDERS } from '@shared/order-transitions'
import { Can } from '@shared/permissions'
import { z } from 'zod'
import { requireVariations } from '../catalog/store'
import type { Variation } from '../catalog/tables'
import { command } from '../engine/entries'
import { Id } from '../engine/fields'
import { forKeys } from '../engine/rows'
import { Catalogue } from '../imports/catalogue'
import { saveLinks } from '../listings/store'
import { type LinkedListing, linkedListings } from './listed'
import { readChannels, requireChannel } from './settings'

const listing_ids = z.array(Id).min(1).max(MAX_BULK_ORDERS)

/** The link is that of a file's goods too. Without a variation it is taken away, and the SKU decides again. */
const linkListing = command({
  name: 'channels.linkListing',
  kind: 'online',
  needs: Can.ManageChannels,
  input: z.strictObject({ listing_id: Id, variation_id: Id.nullable() }),
  async run(tx, { listing_id, variation_id }, { now }) {
    const listing = await tx
      .selectFrom('channel_listings')
      .selectAll()
      .where('id', '=', listing_id)
      .executeTakeFirst()
    if (!listing) throw refusal('channels.errors.listingGone')
    const { source, account } = await requireChannel(tx, listing.connection_id)
    const { sku, name, variation_name } = listing
    if (variation_id === null) {
      await tx.deleteFrom('listings').where('id', '=', listing.link_id).execute()
      return
    }
    await requireVariations(tx, [variation_id])
    await saveLinks(tx, [{ source, account, sku, name, variation_name, variation_id }], now)
  },
})

/** For goods that the channel is to keep at its own figures, as during a flash sale. */
const pauseListings = command({
  name: 'channels.pauseListings',
  kind: 'online',
  needs: Can.ManageChannels,
  input: z.strictObject({ listing_ids, is_paused: z.boolean() }),
  async run(tx, input) {
    await forKeys(input.listing_ids, (ids) =>
      tx
        .updateTable('channel_listings')
        .set({ is_paused: Number(input.is_paused) })
        .where('id', 'in', ids),
    )
  },
})

/** Makes products of those listings that are none of the shop's yet, at the channel's price and without stock. */
const addToCatalogue = command({
  name: 'channels.addToCatalogue',
  kind: 'online',
  needs: [Can.ManageChannels, Can.ManageProducts, Can.CreateProducts],
  input: z.strictObject({ listing_ids }),
  async run(tx, input, context) {
    let count = 0
    for (const { id, source, account } of await readChannels(tx)) {
      const unlinked = (await linkedListings(tx, id, input.listing_ids)).filter(
        (one) => one.variation_id === null,
      )
      const catalogue = new Catalogue(tx)
      const made = new Map<LinkedListing, Variation>()
      for (const listings of Map.groupBy(unlinked, (listing) => listing.item_id).values()) {
        const first = present(listings[0])
        const fresh = listings.filter(({ sku }) => !catalogue.withSku(sku))
        if (fresh.length === 0) continue
        const product = catalogue.addProduct({ name: first.name || first.sku, custom_id: null, note: '' })
        for (const listing of fresh) {
          const { sku, variation_name, price } = listing
          const name = variation_name || (fresh.length > 1 ? sku : '')
          made.set(
            listing,
            catalogue.withSku(sku) ??
              catalogue.addVariation(product, { name, custom_id: sku, retail_price: price }),
          )
        }
      }
      await catalogue.save(context)
      const links = [...made].flatMap(([{ sku, name, variation_name }, variation]) =>
        sku ? [] : { source, account, sku, name, variation_name, variation_id: variation.id },
      )
      await saveLinks(tx, links, context.now)
      count += unlinked.length
    }
    return { count }
  },
})

export const listingCommands = [linkListing, pauseListings, addToCatalogue]
