import { randomUUID } from 'node:crypto'
import { setTimeout as sleep } from 'node:timers/promises'
import { CLAIM_MS, nextJobTime, pollIdOf, setClaimsEnd } from '@core/connections/queue'
import { allConnections, type Connection } from '@core/connections/store'
import type { Db } from '@core/tables'
import { log } from '@main/faults/log'
import type { Sealer } from '@main/secrets'
import { answerAsk } from './asking'
import { receiveHook } from './hooks'
import { runSomeJobs } from './jobs'
import { pollsOf, runPoll } from './polls'
import { type ConnectedShop, type RunnerOptions, type Setting, settingOf } from './setting'
import type { HookReply, HookRequest, Poll } from './types'

/** A busy shop wakes its runner at every command. */
const WAKE_DELAY_MS = 50
/** In case a wake-up was lost. */
const LOOK_MS = 30_000
const REST_MS = 2000
const STOP_PATIENCE_MS = 3000

/** A connection's jobs, or one of its polls. Each is served apart, so that a slow one delays no other. */
interface Lane {
  id: string
  connection: Connection
  poll?: Poll
  dueAt: number
}

/** Does one shop's work with outside services. Any number may run on one shop: each piece is claimed by one. */
export class ConnectorRunner {
  readonly setting: Setting
  private readonly running = new Map<string, Promise<void>>()
  private timer: NodeJS.Timeout | undefined
  private timerAt = Number.POSITIVE_INFINITY
  private looking: Promise<unknown> = Promise.resolve()
  private isStarted = false
  private isStopped = false

  constructor(shop: ConnectedShop, sealer: Sealer, options: RunnerOptions = {}) {
    this.setting = settingOf(shop, sealer, options)
  }

  /** Looks for work soon, and from then on whenever something falls due. */
  wake(): void {
    this.isStarted = true
    this.lookIn(WAKE_DELAY_MS)
  }

  /** For a desktop as it starts. It alone holds the shop, so any claim is a dead process's. */
  takeOver(): Promise<void> {
    return this.setting.shop.write(async (tx) => {
      await setClaimsEnd(tx, 0)
      await tx
        .updateTable('connection_secrets')
        .set({ renewing_until: 0 })
        .where('renewing_until', '>', 0)
        .execute()
    })
  }

  /** Does what is due now, with whatever that queues, and resolves when nothing is left. */
  async runDue(): Promise<void> {
    for (await this.look(); this.running.size > 0; await this.look()) await Promise.all(this.running.values())
  }

  ask(
    name: string,
    input: unknown,
    userId?: string,
    station?: { holds_confidential: boolean },
  ): Promise<unknown> {
    return answerAsk(this.setting, name, input, userId, station?.holds_confidential ?? true)
  }

  receive(address: { connection_id: string; key: string }, request: HookRequest): Promise<HookReply> {
    return receiveHook(this.setting, address, request)
  }

  /** Work that is still under way after a short wait is taken up again when its claim lapses. */
  async stop(): Promise<void> {
    this.isStopped = true
    clearTimeout(this.timer)
    const finished = Promise.all([this.looking, ...this.running.values()])
    await Promise.race([finished, sleep(STOP_PATIENCE_MS, undefined, { ref: false })])
  }

  private lookIn(delay: number): void {
    const at = performance.now() + delay
    if (!this.isStarted || this.isStopped || at >= this.timerAt) return
    clearTimeout(this.timer)
    this.timerAt = at
    this.timer = setTimeout(() => {
      this.timerAt = Number.POSITIVE_INFINITY
      void this.look()
    }, delay).unref()
  }

  private look(): Promise<unknown> {
    this.looking = this.looking
      .then(() => this.startLanes())
      .catch((error) => {
        log.error('connectors.lookFailed', error)
        this.lookIn(REST_MS)
      })
    return this.looking
  }

  private async lanesIn(db: Db): Promise<Lane[]> {
    const connections = (await allConnections(db)).filter((connection) => !connection.is_paused)
    if (connections.length === 0) return []
    const polls = await db.selectFrom('connection_polls').select(['id', 'due_at']).execute()
    const lanes: Lane[] = []
    for (const connection of connections) {
      const dueAt = await nextJobTime(db, connection.id)
      if (dueAt !== undefined) lanes.push({ id: connection.id, connection, dueAt })
      for (const poll of pollsOf(this.setting, connection)) {
        const id = pollIdOf(connection.id, poll.name)
        lanes.push({ id, connection, poll, dueAt: polls.find((row) => row.id === id)?.due_at ?? 0 })
      }
    }
    return lanes
  }

  private async startLanes(): Promise<void> {
    if (this.isStopped) return
    this.lookIn(LOOK_MS)
    for (const lane of await this.setting.shop.read((db) => this.lanesIn(db))) {
      if (this.running.has(lane.id)) continue
      const wait = Math.max(lane.dueAt, lane.connection.rests_until) - this.setting.now()
      if (wait > 0) this.lookIn(Math.min(wait, LOOK_MS))
      else this.running.set(lane.id, this.serve(lane))
    }
  }

  private async serve({ id, connection, poll }: Lane): Promise<void> {
    const { setting } = this
    const claim = randomUUID()
    const extend = (): Promise<void> =>
      setting.shop.write((tx) => setClaimsEnd(tx, setting.now() + CLAIM_MS, claim))
    const heartbeat = setInterval(() => extend().catch(() => {}), CLAIM_MS / 4).unref()
    try {
      if (poll) await runPoll(setting, connection, poll, { claim, isStopped: () => this.isStopped })
      else while ((await runSomeJobs(setting, connection.id, claim)) && !this.isStopped);
    } catch (error) {
      log.error('connectors.workFailed', error)
      await sleep(REST_MS, undefined, { ref: false })
    }
    clearInterval(heartbeat)
    this.running.delete(id)
    this.lookIn(WAKE_DELAY_MS)
  }
}
