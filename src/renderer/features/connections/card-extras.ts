import type { Connection } from '@core/connections/store'
import type { ComponentType } from 'react'
import { ChannelCard } from '../channels/ChannelCard'
import { FeesButton } from '../fulfilment/FeesButton'
import { GoogleCard } from '../google/GoogleCard'
import { AudienceLinks } from '../messages/AudienceLinks'

/** What a connection's card shows beyond the common parts, by the id of its service or else by its kind. */
export const CARD_EXTRAS: Record<string, ComponentType<{ connection: Connection }>> = {
  channel: ChannelCard,
  audience: AudienceLinks,
  google: GoogleCard,
  fulfilment: FeesButton,
}
