import { Can } from '@shared/permissions'
import { z } from 'zod'
import { requireVariations } from '../catalog/store'
import { command } from '../engine/entries'
import { Code, Id, says, text } from '../engine/fields'
import { mappingEntries } from './mappings'
import { listingPage } from './page'
import { listingId, saveLinks } from './store'

/** Linking the same goods again changes their link. Orders that were imported keep their lines. */
const link = command({
  name: 'listings.link',
  kind: 'request',
  needs: Can.ManageOrders,
  input: z
    .strictObject({
      source: z.int().min(-1_000_000).max(1_000_000),
      account: Code.default(''),
      sku: Code.default(''),
      name: text(250).default(''),
      variation_name: text(250).default(''),
      variation_id: Id,
    })
    .refine(({ sku, name }) => sku || name, { ...says('listings.errors.unnamed'), path: ['sku'] }),
  async run(tx, listing, { now }) {
    await requireVariations(tx, [listing.variation_id])
    await saveLinks(tx, [listing], now)
    return { id: listingId(listing) }
  },
})

const unlink = command({
  name: 'listings.unlink',
  kind: 'request',
  needs: Can.ManageOrders,
  input: z.strictObject({ id: Id }),
  async run(tx, { id }) {
    await tx.deleteFrom('listings').where('id', '=', id).execute()
  },
})

export const listingEntries = [link, unlink, listingPage, ...mappingEntries]
