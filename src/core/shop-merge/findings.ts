import { z } from 'zod'

const about = { name: z.string(), sku: z.string().nullable() }

/** Something about one variation that is not as it was in the other shop. */
export const Finding = z.discriminatedUnion('kind', [
  z.strictObject({ ...about, kind: z.literal('otherPrice'), here: z.int(), there: z.int() }),
  z.strictObject({ ...about, kind: z.literal('barcodeTaken'), barcode: z.string() }),
  z.strictObject({ ...about, kind: z.literal('partUnusable') }),
])
export type Finding = z.output<typeof Finding>
