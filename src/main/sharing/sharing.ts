import { findShop } from '@core/shop/store'
import type { DesktopHost } from './desktop-shop'
import type { HubClient } from './hub-client'
import { httpsLink } from './link'
import { SharingServer } from './server'
import { storedLink } from './stored'

/** A host's part in a shop of several stations: its server if it shares the shop, or its link if it has joined one. */
export class Sharing {
  readonly server: SharingServer
  private connecting: Promise<HubClient | undefined> | undefined

  /** Only an app that is open listens or keeps up by itself. A command does what it was asked, and ends. */
  constructor(
    readonly host: DesktopHost,
    private readonly isAttended: boolean,
  ) {
    this.server = new SharingServer(host)
  }

  /** Takes up whichever part it had when the shop was last open. */
  async resume(): Promise<void> {
    if (!this.host.station.isAuthority) await this.connect()
    else if (this.isAttended) this.server.resume().catch(console.error)
  }

  /** Gives the replica the link that is stored now. */
  async connect(): Promise<void> {
    const { writer, station } = this.host
    await this.disconnect()
    // It may be denied confidential tables one day, and their rows must not then stay readable in free pages.
    await writer.read(async () => writer.sqlite.pragma('secure_delete = on'))
    await station.connect(
      httpsLink(() => this.client()),
      { keepsUp: this.isAttended },
    )
  }

  /** Nothing, unless this is a station with a key. */
  async client(): Promise<HubClient | undefined> {
    if (this.host.station.isAuthority) return undefined
    this.connecting ??= this.openClient().catch((error) => {
      this.connecting = undefined
      throw error
    })
    return this.connecting
  }

  async disconnect(): Promise<void> {
    await this.host.station.disconnect()
    const client = await this.connecting?.catch(() => undefined)
    this.connecting = undefined
    client?.close()
  }

  async close(): Promise<void> {
    await this.server.close()
    await this.disconnect()
  }

  private async openClient(): Promise<HubClient | undefined> {
    const shop = await findShop(this.host.writer.db)
    const link = await storedLink.read(this.host.folder)
    if (!link || link.credentials.shop_id !== shop?.id) return undefined
    const { HubClient } = await import('./hub-client')
    return new HubClient(link.address, link.credentials)
  }
}
