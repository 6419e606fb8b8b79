import { findShop } from '@core/shop/store'
import type { DesktopHost } from './desktop-shop'
import type { HubClient } from './hub-client'
import { SharingServer } from './server'
import { storedLink } from './stored'

/** A host's part in a shop of several stations: its server if it shares the shop, or its link if it has joined one. */
export class Sharing {
  readonly server: SharingServer
  private connecting: Promise<HubClient | undefined> | undefined

  constructor(readonly host: DesktopHost) {
    this.server = new SharingServer(host)
  }

  /** Nothing, unless this is a station with a key. */
  client(): Promise<HubClient | undefined> {
    this.connecting ??= this.connect().catch((error) => {
      this.connecting = undefined
      throw error
    })
    return this.connecting
  }

  async close(): Promise<void> {
    await this.server.close()
    ;(await this.connecting?.catch(() => undefined))?.close()
  }

  private async connect(): Promise<HubClient | undefined> {
    const shop = await findShop(this.host.writer.db)
    const link = await storedLink.read(this.host.folder)
    if (!link || link.credentials.shop_id !== shop?.id) return undefined
    const { HubClient } = await import('./hub-client')
    return new HubClient(link.address, link.credentials)
  }
}
