import { carrierFamily } from './carriers'
import { channelFamily } from './channels'
import { chatFamily } from './chats'
import { einvoiceFamily } from './einvoices'
import { feedFamily } from './feeds'
import type { Family } from './frame/types'
import { messageFamily } from './messages'
import { partnerFamily } from './partners'
import { paymentFamily } from './payments'

/** Loaded only by an authority that has a connection. */
export const FAMILIES: readonly Family[] = [
  channelFamily,
  carrierFamily,
  paymentFamily,
  feedFamily,
  einvoiceFamily,
  chatFamily,
  partnerFamily,
  messageFamily,
]
