import { deliveryEntries } from './deliveries'
import { hostEntries } from './hosts'
import { ownEntries } from './webhooks'

export const webhookEntries = [...ownEntries, ...deliveryEntries, ...hostEntries]
