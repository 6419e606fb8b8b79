import { CHANNEL_SOURCES, LISTING_PUSHES, type ListingPush } from '@shared/channels'
import { present } from '@shared/collections'
import { activeConnections, type Connection, requireConnection } from '../connections/store'
import { requireWarehouse } from '../stock/warehouses'
import type { Db } from '../tables'

/** What a channel's card says about how the shop works with it. */
export interface ChannelSettings extends Pick<Connection, 'id' | 'name' | 'service'> {
  source: number
  account: string
  /** Its orders leave from here, and it is offered what can be sold here. */
  warehouse_id: string
  /** An order placed before this, and gone when it is first seen, was already missing when the shop counted its stock. */
  history_until: number
  sends: ListingPush[]
  sends_fulfilment: boolean
  arranges_at_once: boolean
}

async function settingsOf(
  db: Db,
  { id, name, service, settings, created_at }: Connection,
): Promise<ChannelSettings> {
  return {
    ...{ id, name, service },
    source: present(CHANNEL_SOURCES[service]),
    account: settings.account ?? '',
    warehouse_id: settings.warehouse_id || (await requireWarehouse(db, undefined)),
    history_until: settings.past_moves_stock ? 0 : created_at,
    sends: LISTING_PUSHES.filter((kind) => settings[`sends_${kind}`]),
    sends_fulfilment: Boolean(settings.sends_fulfilment),
    arranges_at_once: Boolean(settings.arranges_at_once),
  }
}

export async function requireChannel(db: Db, id: string): Promise<ChannelSettings> {
  return settingsOf(db, await requireConnection(db, id, 'channel'))
}

export async function readChannels(db: Db): Promise<ChannelSettings[]> {
  const channels: ChannelSettings[] = []
  for (const connection of await activeConnections(db, 'channel'))
    channels.push(await settingsOf(db, connection))
  return channels
}
