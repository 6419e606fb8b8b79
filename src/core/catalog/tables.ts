import type { Category } from '@shared/catalog/categories'
import type { ProductKind } from '@shared/catalog/kinds'
import type { Stamp } from '../engine/context'
import type { WithDefaults } from '../engine/tables'

export interface Product {
  id: string
  display_id: number
  custom_id: string | null
  name: string
  /** The name in any letter case, by which a line without a SKU finds its product. */
  name_key: string
  image_id: string | null
  note: string
  kind: ProductKind
  category_id: string | null
  brand_id: string | null
  /** A JSON list. */
  tag_ids: string
  /** The name of what its stock is counted in; empty for plain pieces. */
  unit: string
  /** A JSON list of the pictures after the first. */
  more_image_ids: string
  /** Raised by each edit, so that a stale form cannot overwrite a newer one. */
  revision: number
  inserted_at: number
}

export interface Variation {
  id: string
  product_id: string
  /** Counts from 1 within its product. */
  display_id: number
  /** Such as "Đen / M"; empty for a product's only variation. */
  name: string
  /** The SKU. */
  custom_id: string | null
  sku_key: string | null
  barcode: string | null
  barcode_key: string | null
  retail_price: number
  /** Where it is null, the product's picture stands for it. */
  image_id: string | null
  allow_oversell: number
  /** No longer offered for new orders. Its history stays. */
  is_hidden: number
  /** A JSON list of `Attribute`. */
  attributes: string
  /** Its prices in the shop's other currencies, as JSON. */
  currency_prices: string
  /** Of one base unit; 0 where it is not known. */
  weight_grams: number
  /** It is nearly out when no more than this is sellable; null where the shop's threshold applies. */
  nearly_out_milli: number | null
  /** A JSON list of `Unit`. */
  units: string
}

export type { Attribute } from '@shared/attributes'

/** A brand or a product tag. */
export interface Term {
  id: string
  name: string
  is_removed: number
}

/** What a product or a variation has until more is said of it. */
export const PLAIN_PRODUCT = {
  kind: 'goods',
  category_id: null,
  brand_id: null,
  tag_ids: '[]',
  unit: '',
  more_image_ids: '[]',
} satisfies Partial<Product>

export const PLAIN_VARIATION = {
  attributes: '[]',
  currency_prices: '{}',
  weight_grams: 0,
  nearly_out_milli: null,
  units: '[]',
} satisfies Partial<Variation>

export interface CatalogTables {
  images: WithDefaults<
    { id: string; media_type: string; base64: string; small_base64: string | null },
    'small_base64'
  >
  categories: Category
  brands: Term
  product_tags: Term
  products: WithDefaults<Product, keyof typeof PLAIN_PRODUCT>
  variations: WithDefaults<Variation, keyof typeof PLAIN_VARIATION>
  /** Finds a larger unit by its barcode's key, which is the id. It repeats what `variations.units` says. */
  unit_barcodes: { id: string; variation_id: string; quantity_milli: number }
  /** By product. `on_sale_ids` is a JSON list of the variations that its removal took off sale. */
  removed_products: Stamp & { id: string; on_sale_ids: string }
  variation_index: { id: string; text: string }
}
