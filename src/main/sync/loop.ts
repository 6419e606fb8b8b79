import { setTimeout as sleep } from 'node:timers/promises'
import type { RequestOf } from '@core/sync/protocol'
import { type Failure, Refusal, refusal } from '@shared/failure'
import type { LinkState } from '@shared/sync'
import type { Writer } from '../db/writer'
import type { AuthorityLink } from './link'
import { type Exchanged, Replica } from './replica'

/** Pokes that come this soon after an exchange share the next one. */
const BREATH_MS = 60
/** A poke may be lost. */
const POLL_MS = 15_000
const FIRST_RETRY_MS = 500
const LAST_RETRY_MS = 15_000
const RUN_TRIES = 3

const STATES_BY_CODE: Record<string, LinkState> = {
  'sync.errors.revoked': 'revoked',
  'sync.errors.stationOutdated': 'station_outdated',
  'sync.errors.authorityOutdated': 'authority_outdated',
}

/** No answer came. */
class Unreachable extends Error {}

function answeringOrUnreachable(link: AuthorityLink): Pick<AuthorityLink, 'exchange'> {
  return {
    exchange: (request, signal) =>
      link.exchange(request, signal).catch((error) => {
        throw error instanceof Refusal
          ? error
          : new Unreachable('The authority did not answer', { cause: error })
      }),
  }
}

/** Keeps a replica level with its authority: after each command here, at each poke, and again after a failure. */
export class SyncLoop {
  state: LinkState = 'connecting'
  problem: Failure | null = null
  /** When the last whole exchange began: the station has all that the shop had then. */
  syncedAt: number | undefined

  private readonly stopping = new AbortController()
  private readonly replica: Replica
  private turn: Promise<unknown> = Promise.resolve()
  private waitingExchange: Promise<Exchanged> | undefined
  private failures = 0
  private timer: NodeJS.Timeout | undefined
  private timerDue = 0
  private endedAt = 0
  private unsubscribe: (() => void) | undefined

  constructor(
    writer: Writer,
    private readonly link: AuthorityLink,
    private readonly onStatus: () => void,
  ) {
    this.replica = new Replica(writer, answeringOrUnreachable(link), Date.now, this.stopping.signal)
  }

  /** Until then it exchanges changes only when asked to. */
  start(): void {
    this.unsubscribe ??= this.link.onPoke(() => this.schedule(0))
    this.schedule(0)
  }

  /** A command was run here. While the authority is away, that is no reason to try sooner. */
  wake(): void {
    if (this.failures === 0) this.schedule(0)
  }

  /** An exchange that begins after this call. Callers that come before it has begun share it. */
  exchange(): Promise<Exchanged> {
    this.waitingExchange ??= this.inTurn(() => {
      this.waitingExchange = undefined
      return this.exchangeNow()
    })
    return this.waitingExchange
  }

  /** Runs a command on the authority, after this station's earlier ones, and waits for its rows. */
  async runOnline(request: Omit<RequestOf<'run'>, 'type' | 'format'>, hasPending: boolean): Promise<unknown> {
    // A packer must not wait for a dead link to time out at every parcel.
    if (this.state === 'offline' && this.unsubscribe) {
      this.schedule(0)
      throw refusal('sync.errors.needsConnection')
    }
    if (hasPending || this.state !== 'online') {
      await this.exchange().catch((error) => {
        throw this.state === 'offline' ? refusal('sync.errors.needsConnection') : error
      })
    }
    const result = await this.send(request)
    // It is done, even if its rows must come later.
    await this.exchange().catch(() => {})
    return result
  }

  async stop(): Promise<void> {
    this.stopping.abort()
    this.unsubscribe?.()
    clearTimeout(this.timer)
    await this.turn
  }

  /** The same id changes nothing twice, so a lost answer is asked for again. */
  private async send(request: Omit<RequestOf<'run'>, 'type' | 'format'>): Promise<unknown> {
    for (let tries = 1; ; tries++) {
      try {
        return await this.replica.run(request)
      } catch (error) {
        if (!(error instanceof Unreachable)) throw error
        if (tries < RUN_TRIES && !this.stopping.signal.aborted) await sleep(100 * tries)
        else {
          this.fail(error)
          throw refusal('sync.errors.noAnswer')
        }
      }
    }
  }

  private inTurn<Result>(work: () => Promise<Result>): Promise<Result> {
    const done = this.turn.then(work)
    this.turn = done.catch(() => {})
    return done
  }

  private async exchangeNow(): Promise<Exchanged> {
    const began = Date.now()
    try {
      this.stopping.signal.throwIfAborted()
      const exchanged = await this.replica.exchange()
      Object.assign(this, {
        state: 'online',
        problem: null,
        syncedAt: began,
        failures: 0,
        endedAt: Date.now(),
      })
      this.schedule(POLL_MS)
      this.onStatus()
      return exchanged
    } catch (error) {
      throw new Refusal(this.fail(error))
    }
  }

  private fail(error: unknown): Failure {
    const isAway = error instanceof Unreachable || this.stopping.signal.aborted
    if (!isAway && !(error instanceof Refusal)) console.error(error)
    const known =
      error instanceof Refusal ? error : refusal(isAway ? 'sync.errors.offline' : 'sync.errors.failed')
    this.problem = known.failure
    this.state = isAway ? 'offline' : (STATES_BY_CODE[String(known.failure.message_code)] ?? 'failing')
    this.endedAt = Date.now()
    const wait = Math.min(LAST_RETRY_MS, FIRST_RETRY_MS * 2 ** this.failures++)
    // Fifty stations that lost the hub together must not all return together.
    this.schedule(wait * (0.5 + Math.random() / 2))
    this.onStatus()
    return known.failure
  }

  /** The earliest time that anything asked for stands. */
  private schedule(delay: number): void {
    if (!this.unsubscribe || this.stopping.signal.aborted) return
    const due = Math.max(Date.now() + delay, this.endedAt + BREATH_MS)
    if (this.timer && this.timerDue <= due) return
    clearTimeout(this.timer)
    this.timerDue = due
    this.timer = setTimeout(
      () => {
        this.timer = undefined
        // Its failure is in the status.
        this.exchange().catch(() => {})
      },
      Math.max(0, due - Date.now()),
    ).unref()
  }
}
