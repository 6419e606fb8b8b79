import { ASKS } from '@connectors/asks'
import type { ConnectorRunner } from '@connectors/frame/runner'
import type { Ask } from '@connectors/frame/types'
import { allConnections } from '@core/connections/store'
import { findShop } from '@core/shop/store'
import { findActor } from '@core/staff/store'
import { Route } from '@hub/stations/protocol'
import { present } from '@shared/collections'
import { refusal } from '@shared/failure'
import type { z } from 'zod'
import { type Task, task } from '../host/entries'
import { secretsOf } from '../secrets'
import type { DesktopHost } from '../sharing/desktop-shop'
import type { HubClient } from '../sharing/hub-client'

const WAKING_TABLES = ['connections', 'connection_jobs', 'connection_polls']

type Host = Pick<DesktopHost, 'folder' | 'writer' | 'station' | 'call' | 'subscribe'>

/** Runs a desktop's connectors for as long as it is its shop's authority. A shop without any loads none. */
export class DesktopConnectors {
  private loading: Promise<ConnectorRunner> | undefined
  private unsubscribe: (() => void) | undefined
  private turn: Promise<void> = Promise.resolve()

  constructor(
    private readonly host: Host,
    private readonly client: () => Promise<HubClient | undefined>,
  ) {}

  /** Until then it only answers asks: a command line does what it was asked, and ends. */
  start(): void {
    if (this.unsubscribe) return
    this.unsubscribe = this.host.subscribe((event) => {
      if (event.type !== 'changed') return
      const isDeposed = this.loading && !this.host.station.isAuthority
      if (isDeposed || event.tables.some((table) => WAKING_TABLES.includes(table))) this.review()
    })
    this.review()
  }

  async stop(): Promise<void> {
    this.unsubscribe?.()
    await this.turn
    await this.unload()
  }

  runner(): Promise<ConnectorRunner> {
    this.loading ??= this.load().catch((error) => {
      this.loading = undefined
      throw error
    })
    return this.loading
  }

  async ask(name: string, input: unknown, userId: string | undefined): Promise<unknown> {
    const { station, writer } = this.host
    if (station.isAuthority) return (await this.runner()).ask(name, input, userId)
    const client = await this.client()
    if (!client) throw refusal('sync.errors.needsConnection')
    const user_id = present(await findActor(writer.db, userId)).id
    // The authority must know the order that is asked about, and this station what the answer changed.
    if ((await station.status()).pending > 0) await station.sync()
    const { result } = await client.json<{ result: unknown }>(Route.Ask, { name, input, user_id })
    await station.sync().catch(() => {})
    return result
  }

  private review(): void {
    this.turn = this.turn.then(() => this.follow()).catch(console.error)
  }

  private async follow(): Promise<void> {
    const { station, writer } = this.host
    if (!station.isAuthority) await this.unload()
    else if (this.loading || (await allConnections(writer.db)).length > 0) (await this.runner()).wake()
  }

  private async load(): Promise<ConnectorRunner> {
    const { folder, writer, station, call } = this.host
    const { ConnectorRunner } = await import('@connectors/frame/runner')
    const { id } = present(await findShop(writer.db))
    const { read, write } = station.store
    const runner = new ConnectorRunner({ id, kind: 'desktop', call, read, write }, secretsOf(folder))
    await runner.takeOver()
    return runner
  }

  private async unload(): Promise<void> {
    const runner = await this.loading?.catch(() => undefined)
    this.loading = undefined
    await runner?.stop()
  }
}

type TaskOf<One> =
  One extends Ask<infer Name, infer Input extends z.ZodType, infer Result> ? Task<Name, Input, Result> : never

/** Each ask as an entry of the host. */
export const askTasks = (ASKS as readonly Ask[]).map(({ name, needs, input }) =>
  task({ name, needs, input, run: (_parsed, { askAuthority }) => askAuthority() }),
) as TaskOf<(typeof ASKS)[number]>[]
