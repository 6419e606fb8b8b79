import { carrierAsks } from './carriers/asks'
import { channelAsks } from './channels/asks'
import { chatAsks } from './chats/asks'
import { einvoiceAsks } from './einvoices/asks'
import { connectionAsks } from './frame/asks'
import { messageAsks } from './messages/asks'
import { partnerAsks } from './partners/asks'
import { paymentAsks } from './payments/asks'
import { recordingAsks } from './recordings/asks'

/** Every host loads these as it starts, so they take their connectors from the context and import none. */
export const ASKS = [
  ...connectionAsks,
  ...channelAsks,
  ...carrierAsks,
  ...paymentAsks,
  ...einvoiceAsks,
  ...chatAsks,
  ...partnerAsks,
  ...messageAsks,
  ...recordingAsks,
]
