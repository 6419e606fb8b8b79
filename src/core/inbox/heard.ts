import { ATTACHMENT_KINDS } from '@shared/inbox'
import { cleanText } from '@shared/text'
import { z } from 'zod'

/** What a stranger wrote is cut to fit, because refusing it would lose every message that came with it. */
function words(longest: number): z.ZodDefault<z.ZodString> {
  return z
    .string()
    .overwrite((said) => cleanText(said.slice(0, longest)))
    .default('')
}

const OutsideId = z.string().max(500)

const HeardMessage = z.strictObject({
  external_id: OutsideId.min(1),
  /** The customer, whoever wrote it. Empty for the page's own comment, and for a commenter who is not named. */
  psid: OutsideId,
  name: words(250),
  is_own: z.boolean(),
  body: words(20_000),
  attachments: z.array(z.strictObject({ kind: z.enum(ATTACHMENT_KINDS), url: words(4000) })).default([]),
  at: z.int().min(0),
  is_comment: z.boolean().default(false),
  parent_id: OutsideId.default(''),
  post_id: words(250),
  ad_id: words(250),
  /** The number that it was sent from, in international form. */
  sender_phone: words(30),
})

const Receipt = z.strictObject({
  state: z.enum(['sent', 'delivered', 'read', 'failed']),
  external_id: OutsideId.optional(),
  /** Sampan's own id of the reply, where the service hands it back. */
  reply_id: OutsideId.optional(),
  /** Messenger tells of everything that a person has read up to a time. */
  up_to: z.strictObject({ psid: OutsideId, at: z.int() }).optional(),
  problem: words(500),
})

/** What a poll or a webhook learnt of one page. Ids are the service's own, without Sampan's prefixes. */
export const Heard = z.strictObject({
  page_id: OutsideId.min(1),
  page_name: words(250),
  messages: z.array(HeardMessage).default([]),
  receipts: z.array(Receipt).default([]),
  /** Messages that their writer took back. */
  withdrawn: z.array(OutsideId).default([]),
  posts: z.array(z.strictObject({ id: words(250), title: words(250) })).default([]),
})

export type Heard = z.input<typeof Heard>
export type HeardMessage = z.input<typeof HeardMessage>
export type Receipt = z.input<typeof Receipt>
export type CheckedMessage = z.output<typeof HeardMessage>
export type CheckedReceipt = z.output<typeof Receipt>
