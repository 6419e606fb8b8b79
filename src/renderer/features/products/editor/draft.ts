import type { InputOf, ResultOf } from '../../../app/api'

export type StoredProduct = ResultOf<'inventory.product'>

export interface VariationDraft {
  /** Absent for a new one. */
  id?: string
  name: string
  custom_id: string
  barcode: string
  retail_price: number
  image_id: string | null
  allow_oversell: boolean
  is_hidden: boolean
  cost: number
  opening_stock: [{ quantity: number }]
}

/** Shaped like the commands' input, so that their refusals find their fields. */
export interface ProductDraft {
  /** Makes a draft that was saved just before a crash harmless to save again. */
  commandId: string
  /** The revision that was opened; 0 for a new product. */
  revision: number
  name: string
  custom_id: string
  image_id: string | null
  note: string
  /** Where opening stock goes. */
  warehouse_id: string
  variations: VariationDraft[]
}

/** Another size or colour most often has its neighbour's price and cost. */
export function newVariation(neighbour?: VariationDraft): VariationDraft {
  return {
    name: '',
    custom_id: '',
    barcode: '',
    retail_price: neighbour?.retail_price ?? 0,
    image_id: null,
    allow_oversell: false,
    is_hidden: false,
    cost: neighbour?.cost ?? 0,
    opening_stock: [{ quantity: 0 }],
  }
}

export function draftOf(product: StoredProduct | undefined, warehouse_id: string): ProductDraft {
  const variations = product?.variations.map((variation) => ({
    ...newVariation(),
    ...variation,
    custom_id: variation.custom_id ?? '',
    barcode: variation.barcode ?? '',
  }))
  return {
    commandId: crypto.randomUUID(),
    revision: product?.revision ?? 0,
    name: product?.name ?? '',
    custom_id: product?.custom_id ?? '',
    image_id: product?.image_id ?? null,
    note: product?.note ?? '',
    warehouse_id,
    variations: variations ?? [newVariation()],
  }
}

export function toProductInput(draft: ProductDraft): InputOf<'catalog.createProduct'> {
  const { name, custom_id, image_id, note, warehouse_id } = draft
  const variations = draft.variations.map(({ cost, opening_stock: [{ quantity }], ...fields }) =>
    fields.id ? fields : { ...fields, cost, opening_stock: [{ warehouse_id, quantity }] },
  )
  return { name, custom_id, image_id, note, variations }
}

export interface DraftStore {
  read(): ProductDraft | undefined
  write(draft: ProductDraft): void
  clear(): void
}

/** Keeps unsaved input through a change of page, a restart or a power cut. */
export function draftStore(shopId: string, productId: string | undefined): DraftStore {
  const key = `product-draft.1.${shopId}.${productId ?? 'new'}`
  return {
    read() {
      try {
        return JSON.parse(localStorage.getItem(key) ?? 'null') ?? undefined
      } catch {
        return undefined
      }
    },
    write: (draft) => localStorage.setItem(key, JSON.stringify(draft)),
    clear: () => localStorage.removeItem(key),
  }
}
