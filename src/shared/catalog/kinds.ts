export const PRODUCT_KINDS = ['goods', 'accessory'] as const
export type ProductKind = (typeof PRODUCT_KINDS)[number]

/** Accessories are materials: they are bought, kept and used up, but not sold. */
export const SOLD_KINDS: readonly ProductKind[] = ['goods']

/** What a goods document may hold. */
export const STOCKED_KINDS: readonly ProductKind[] = ['goods', 'accessory']
