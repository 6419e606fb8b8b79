import { createOrder } from '@core/orders/create'
import { addInvitation } from '@core/stations/entries'
import type { Invitation } from '@hub/invitation'
import { newSecret, sha256 } from '@hub/secrets'
import { Writer } from '@main/db/writer'
import { databaseFile } from '@main/paths'
import { HubClient } from '@main/sharing/hub-client'
import { httpsLink } from '@main/sharing/link'
import { type StoredLink, storedLink } from '@main/sharing/stored'
import { Station } from '@main/sync/station'
import { present } from '@shared/collections'
import { v7 } from 'uuid'

/** A station's writer, replica and link, as its host has them. */
export class RealStation {
  readonly writer: Writer
  readonly station: Station
  /** Called when its screens would be told to refresh. */
  onCommit = (): void => {}
  private readonly client: HubClient

  private constructor(
    folder: string,
    private readonly link: StoredLink,
  ) {
    this.writer = Writer.open(databaseFile(folder), { onCommit: () => this.onCommit() })
    this.station = new Station(this.writer)
    this.client = new HubClient(link.address, link.credentials)
  }

  static async open(folder: string): Promise<RealStation> {
    const opened = new RealStation(folder, present(await storedLink.read(folder)))
    await opened.station.prepare()
    await opened.connect()
    return opened
  }

  connect(): Promise<void> {
    return this.station.connect(
      httpsLink(async () => this.client),
      { keepsUp: true },
    )
  }

  /** Returns the order's id. */
  async placeOrder(input: object): Promise<string> {
    return ((await this.station.run(createOrder, { id: v7(), at: Date.now(), input })) as { id: string }).id
  }

  async invite(port: number): Promise<Invitation> {
    const secret = newSecret()
    await this.station.run(addInvitation, { id: v7(), at: Date.now(), input: { digest: sha256(secret) } })
    return { ...this.link.address, port, shop_id: this.link.credentials.shop_id, secret }
  }

  async close(): Promise<void> {
    await this.station.disconnect()
    this.client.close()
    await this.writer.close()
  }
}
