import { DRAFT_KINDS } from '@shared/order-details'
import { z } from 'zod'
import { Amount, Code } from '../engine/fields'
import { OrderDocument } from '../imports/documents'

/** An order as another system reports it: what a file could say, and what only a live system knows. */
export const OutsideOrder = z.strictObject({
  document: OrderDocument,
  /** It reserves nothing while it is new. The same id may come again without this, once it is meant. */
  draft_kind: z.enum(DRAFT_KINDS).optional(),
  /** For a draft or cart that is over: the id of the order that it became, or the empty text if that is not known. */
  became: Code.optional(),
  /** All that the buyer has been paid back so far. The document's `prepaid` is all that they have paid. */
  refunded: Amount.optional(),
})

export type OutsideOrder = z.output<typeof OutsideOrder>
