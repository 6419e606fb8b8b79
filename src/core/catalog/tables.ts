export interface Product {
  id: string
  display_id: number
  custom_id: string | null
  name: string
  /** The name in any letter case, by which a line without a SKU finds its product. */
  name_key: string
  image_id: string | null
  note: string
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
}

export interface CatalogTables {
  images: { id: string; media_type: string; base64: string }
  products: Product
  variations: Variation
  variation_index: { id: string; text: string }
}
