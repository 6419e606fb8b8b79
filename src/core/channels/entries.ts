import { listingCommands } from './listing-commands'
import { recordParcels } from './outgoing'
import { pushCommands } from './push-commands'
import { recordListings } from './record-listings'
import { recordOrders } from './record-orders'
import { channelViews } from './views'

export const channelEntries = [
  recordOrders,
  recordListings,
  recordParcels,
  ...pushCommands,
  ...listingCommands,
  ...channelViews,
]
