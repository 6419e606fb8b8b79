/** Something about one variation that is not as it was in the other shop. */
export type Finding = { name: string; sku: string | null } & (
  | { kind: 'otherPrice'; here: number; there: number }
  | { kind: 'barcodeTaken'; barcode: string }
  | { kind: 'partUnusable' }
)
