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
  category_id: string | null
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
}

export type { Attribute } from '@shared/attributes'

export interface Category {
  id: string
  name: string
  /** In hundredths of a percent; null where the shop's own rate applies. */
  tax_rate: number | null
}

export interface CatalogTables {
  images: { id: string; media_type: string; base64: string }
  categories: Category
  products: WithDefaults<Product, 'category_id'>
  variations: WithDefaults<Variation, 'attributes' | 'currency_prices'>
  variation_index: { id: string; text: string }
}
