import { sum } from '@shared/arithmetic'
import { UNDONE_PRODUCT_ID } from '@shared/catalog/undone'
import { hidesPhones } from '@shared/departments'
import { refusal } from '@shared/failure'
import { type Actor, Can } from '@shared/permissions'
import { z } from 'zod'
import { addImage } from '../catalog/images'
import { command, query } from '../engine/entries'
import { Id, NoInput } from '../engine/fields'
import { takeCustomers, unmatchedCustomers } from './customers'
import { missingImages } from './images'
import { offerCustomers, offerProducts } from './offer'
import { planProducts } from './plan-products'
import { CustomerBatch, ProductBatch } from './records'
import { imagesOf, takeProducts } from './take-products'

// A merge reads the other shop's `offer…` queries and hands each page to this shop's `preview…` and `take…`.

const READING = { needs: Can.MergeShops, reads: [] } as const
const After = z.string().max(36).default('')

/** Masked phones would be copied as they are, and matching would tell what the mask hides. */
function requireWholePhones(actor: Actor): void {
  if (hidesPhones(actor)) throw refusal('shops.merge.maskedPhones', { name: actor.name })
}

const summary = query({
  ...READING,
  name: 'shopMerge.summary',
  input: NoInput,
  async run(db, _input, { shop: { id, name, currency, decimals }, actor }) {
    requireWholePhones(actor)
    const count = async (table: 'products' | 'customers'): Promise<number> => {
      const counted = db.selectFrom(table).select((row) => row.fn.countAll().as('count'))
      return Number((await counted.where('id', '!=', UNDONE_PRODUCT_ID).executeTakeFirstOrThrow()).count)
    }
    return {
      id,
      name,
      currency,
      decimals,
      products: await count('products'),
      customers: await count('customers'),
    }
  },
})

const productsOffered = query({
  ...READING,
  name: 'shopMerge.offerProducts',
  input: z.strictObject({ after: After, combos: z.boolean() }),
  run: (db, { after, combos }) => offerProducts(db, after, combos),
})

const customersOffered = query({
  ...READING,
  name: 'shopMerge.offerCustomers',
  input: z.strictObject({ after: After }),
  async run(db, { after }, { actor }) {
    requireWholePhones(actor)
    return offerCustomers(db, after)
  },
})

const imageOffered = query({
  ...READING,
  name: 'shopMerge.offerImage',
  input: z.strictObject({ id: Id }),
  async run(db, { id }) {
    const image = await db.selectFrom('images').selectAll().where('id', '=', id).executeTakeFirst()
    if (!image) return null
    const media_type = image.media_type as z.input<typeof addImage.input>['media_type']
    return { media_type, base64: image.base64, small_base64: image.small_base64 ?? undefined }
  },
})

const previewProducts = query({
  ...READING,
  name: 'shopMerge.previewProducts',
  input: ProductBatch,
  async run(db, batch, { shop }) {
    const plans = await planProducts(db, shop.id, batch)
    const wanted = plans.filter(({ added }) => added.length > 0)
    return {
      products: {
        created: wanted.filter(({ matched }) => matched === 0).length,
        matched: plans.filter(({ matched }) => matched > 0).length,
      },
      variations: {
        created: sum(plans, ({ added }) => added.length),
        matched: sum(plans, ({ matched }) => matched),
      },
      findings: plans.flatMap(({ findings }) => findings),
      wanted_ids: wanted.map(({ offered }) => offered.id),
      missing_image_ids: await missingImages(db, imagesOf(wanted)),
    }
  },
})

const previewCustomers = query({
  ...READING,
  name: 'shopMerge.previewCustomers',
  input: CustomerBatch,
  async run(db, batch, { shop, actor }) {
    requireWholePhones(actor)
    const wanted = await unmatchedCustomers(db, shop.id, batch)
    return {
      wanted_ids: wanted.map(({ id }) => id),
      missing_image_ids: await missingImages(
        db,
        wanted.map(({ avatar_id }) => avatar_id),
      ),
    }
  },
})

const imageTaken = command({ ...addImage, name: 'shopMerge.takeImage', needs: Can.MergeShops })

const productsTaken = command({
  name: 'shopMerge.takeProducts',
  kind: 'online',
  needs: Can.MergeShops,
  input: ProductBatch,
  async run(tx, batch, context) {
    const plans = await planProducts(tx, context.shop.id, batch)
    await takeProducts(tx, context, plans)
    return { created: sum(plans, ({ added }) => added.length) }
  },
})

const customersTaken = command({
  name: 'shopMerge.takeCustomers',
  kind: 'online',
  needs: Can.MergeShops,
  input: CustomerBatch,
  async run(tx, batch, context) {
    requireWholePhones(context.actor)
    return { created: await takeCustomers(tx, context, batch) }
  },
})

export const shopMergeEntries = [
  summary,
  productsOffered,
  customersOffered,
  imageOffered,
  previewProducts,
  previewCustomers,
  imageTaken,
  productsTaken,
  customersTaken,
]
