import { rm } from 'node:fs/promises'
import { findShop } from '@core/shop/store'
import { type Certificate, fingerprintOf } from '@hub/certificate'
import { DEFAULT_PORT } from '@hub/invitation'
import { present } from '@shared/collections'
import { type Failure, Refusal, refusal, toFailure } from '@shared/failure'
import type { DesktopHost } from './desktop-shop'
import { defaultListenHost } from './network'
import { snapshotFolder } from './snapshot/make'
import { ownCertificate, readSwitch, type SharingSwitch, saveSwitch } from './stored'

const RETRY_MS = 10_000

export interface Listening {
  host: string
  port: number
  fingerprint: string
  /** The certificate is the operator's, not the shop's own. */
  is_issued: boolean
}

export interface Place {
  host?: string
  port?: number
}

/** Whether a desktop serves its shop, and where. Nothing of the server is loaded until it does. */
export class SharingServer {
  /** Why it is not listening although it is switched on. */
  problem: Failure | undefined
  private running: { listening: Listening; close(): Promise<void> } | undefined
  private turn: Promise<unknown> = Promise.resolve()
  private retry: NodeJS.Timeout | undefined

  constructor(private readonly host: DesktopHost) {}

  get listening(): Listening | undefined {
    return this.running?.listening
  }

  async setting(): Promise<SharingSwitch | undefined> {
    const shop = await findShop(this.host.writer.db)
    return shop && readSwitch(this.host.folder, shop.id)
  }

  /** Listens again if it did when the app was closed. The network may come up after the app, so it keeps trying. */
  resume(): Promise<void> {
    return this.inTurn(async () => {
      const setting = await this.setting()
      if (this.running || !setting?.is_on) return
      await this.listen(setting).catch((error) => {
        this.problem = toFailure(error)
        this.retry = setTimeout(() => this.resume().catch(console.error), RETRY_MS)
      })
    })
  }

  /** The port is kept from then on, because stations remember it. */
  switchOn(place: Place): Promise<Listening> {
    return this.inTurn(async () => {
      const before = await this.setting()
      const host = place.host ?? before?.host ?? defaultListenHost()
      const port = place.port ?? before?.port
      await this.stopListening()
      const listening = await this.listen({ host, port: port ?? DEFAULT_PORT }).catch((error) => {
        const isTaken = error instanceof Refusal && error.failure.message_code === 'sharing.portTaken'
        if (isTaken && port === undefined) return this.listen({ host, port: 0 })
        // Back to where it was, if it was on.
        this.resume().catch(console.error)
        throw error
      })
      saveSwitch(this.host.folder, { shop_id: await this.shopId(), is_on: true, host, port: listening.port })
      return listening
    })
  }

  switchOff(): Promise<void> {
    return this.inTurn(async () => {
      const setting = await this.setting()
      if (setting) saveSwitch(this.host.folder, { ...setting, is_on: false })
      await this.stopListening()
    })
  }

  /** Listens until `close`, leaving the switch as it is. */
  serve(place: Place, certificate?: Certificate): Promise<Listening> {
    return this.inTurn(async () => {
      if (this.running) throw refusal('sharing.alreadyShared', { port: String(this.running.listening.port) })
      const port = place.port ?? (await this.setting())?.port ?? DEFAULT_PORT
      return this.listen({ host: place.host ?? defaultListenHost(), port }, certificate)
    })
  }

  /** The fingerprint that an invitation must carry, whether or not it is listening yet. */
  identity(): Promise<Pick<Listening, 'fingerprint' | 'is_issued'>> {
    return this.inTurn(
      async () =>
        this.listening ?? {
          fingerprint: fingerprintOf((await ownCertificate(this.host.folder)).cert),
          is_issued: false,
        },
    )
  }

  close(): Promise<void> {
    return this.inTurn(() => this.stopListening())
  }

  private inTurn<Result>(work: () => Promise<Result>): Promise<Result> {
    const result = this.turn.then(work)
    this.turn = result.catch(() => {})
    return result
  }

  private async shopId(): Promise<string> {
    return present(await findShop(this.host.writer.db)).id
  }

  private async listen({ host, port }: Required<Place>, issued?: Certificate): Promise<Listening> {
    const [{ startHub }, { desktopShop }] = await Promise.all([import('@hub/app'), import('./desktop-shop')])
    const certificate = issued ?? (await ownCertificate(this.host.folder))
    await rm(snapshotFolder(this.host.folder), { recursive: true, force: true })
    const shop = desktopShop(await this.shopId(), this.host)
    const shops = {
      find: async (id: string) => (id === shop.id ? shop : undefined),
      checkHealth: async () => void (await shop.read(findShop)),
    }
    const metricsToken = process.env.SAMPAN_METRICS_TOKEN
    const hub = await startHub({
      shops,
      certificate,
      host,
      port,
      metricsToken,
      connectorsOf: this.host.connectors,
    })
    const listening = {
      host,
      port: hub.port,
      fingerprint: fingerprintOf(certificate.cert),
      is_issued: Boolean(issued),
    }
    this.running = { listening, close: hub.close }
    this.problem = undefined
    this.host.onServing()
    return listening
  }

  private async stopListening(): Promise<void> {
    clearTimeout(this.retry)
    this.problem = undefined
    const { running } = this
    this.running = undefined
    await running?.close()
  }
}
