import { setImmediate as nextTurn } from 'node:timers/promises'
import { nextDue } from '@core/automations/store'
import { log } from '@main/faults/log'
import { Refusal } from '@shared/failure'
import type { ShopBackend } from '../backend'

/**
 * A station that was offline sends its day's work in parts, and a rule that changed an order between two of them
 * would have its next edit refused. So the runner waits for a lull, though not for ever.
 */
const LULL_MS = 150
const LONGEST_WAIT_MS = 2000
/** A timer does not count the time for which a computer slept. */
const POLL_MS = 60_000
const AFTER_FAULT_MS = 5000

export interface RunningShop extends Pick<ShopBackend, 'read'> {
  call(name: string): Promise<unknown>
  /** A desktop may hand its shop over to a hub while it runs. */
  isAuthority?(): boolean
}

/** Has a shop's due automations run. Any number may serve one shop, since the command does each run once. */
export class AutomationRunner {
  private timer: NodeJS.Timeout | undefined
  private wokenAt: number | undefined
  private working: Promise<void> = Promise.resolve()
  private isStopped = false

  constructor(
    private readonly shop: RunningShop,
    private readonly now: () => number = Date.now,
  ) {}

  /** Looks for work soon, and from then on whenever something falls due. */
  wake(): void {
    this.wokenAt ??= performance.now()
    this.lookIn(Math.min(LULL_MS, this.wokenAt + LONGEST_WAIT_MS - performance.now()))
  }

  /** Runs all that is due now, and resolves with the time at which more will be. */
  async runDue(): Promise<number | undefined> {
    for (;;) {
      if (this.shop.isAuthority?.() === false) return undefined
      const due = await this.shop.read(nextDue)
      if (due === undefined || due > this.now() || this.isStopped) return due
      try {
        await this.shop.call('automations.runDue')
      } catch (error) {
        // Another process was quicker, or its clock is ahead of ours.
        if (error instanceof Refusal && error.failure.message_code === 'automations.errors.nothingDue')
          return this.now() + LULL_MS
        throw error
      }
      await nextTurn()
    }
  }

  async stop(): Promise<void> {
    this.isStopped = true
    clearTimeout(this.timer)
    await this.working
  }

  private lookIn(delay: number): void {
    if (this.isStopped) return
    clearTimeout(this.timer)
    this.timer = setTimeout(
      () => {
        this.wokenAt = undefined
        this.working = this.working.then(() => this.look())
      },
      Math.max(0, delay),
    ).unref()
  }

  private async look(): Promise<void> {
    if (this.isStopped) return
    const due = await this.runDue().catch((error) => {
      log.error('automations.runFailed', error)
      return this.now() + AFTER_FAULT_MS
    })
    if (due !== undefined && this.wokenAt === undefined) this.lookIn(Math.min(POLL_MS, due - this.now()))
  }
}

/** Serves a hub's shop until the function that it returns is called. */
export function startAutomations(shop: ShopBackend): () => Promise<void> {
  const runner = new AutomationRunner(shop)
  shop.onChange(() => runner.wake())
  runner.wake()
  return () => runner.stop()
}
