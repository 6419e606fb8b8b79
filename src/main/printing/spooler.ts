import { setTimeout as sleep } from 'node:timers/promises'
import { isDeepStrictEqual } from 'node:util'
import type { Printer, PrintProblem } from '@core/printing/tables'
import type { ShopApi } from '../host/registry'
import type { Desktop } from '../ipc/entries'
import { type Delivery, type Destination, openDelivery } from './sending/delivery'
import { PrinterTrouble } from './sending/link'

export type SpooledJob = NonNullable<ShopApi['printing.nextJob']['result']>

export interface Workshop {
  /** A job in its printer's language, in the parts between which a slow printer may rest. */
  draw(job: SpooledJob): Promise<Buffer[]>
  /** Prints a job by the system's driver, if `claim` allows that at the last moment. Tells whether it did. */
  drive(job: SpooledJob, claim: () => Promise<boolean>): Promise<boolean>
  open?: typeof openDelivery
}

/** What a printer's jobs hand on to each other while they follow without a break. */
interface Run {
  isQuiet?: boolean
  ahead?: Promise<{ next: SpooledJob; parts: Buffer[] } | undefined>
}

function destinationOf(
  { target, language, asks_status, band_pause_ms }: Printer,
  { isQuiet }: Run,
): Destination {
  const askIn = asks_status && language !== 'driver' ? language : undefined
  return { target, askIn, isQuiet, pauseMs: band_pause_ms }
}

const RETRY_MS = 1000
const STOP_PATIENCE_MS = 3000

/** Takes each printer's queued jobs to it, oldest first and one at a time. */
export class Spooler {
  private readonly running = new Map<string, Promise<void>>()
  private readonly woken = new Set<string>()
  private readonly deliveries = new Set<Delivery>()
  private isStopped = false

  constructor(
    private readonly call: Desktop['call'],
    private readonly workshop: Workshop,
  ) {}

  /** Has a printer look for work, now or once its present job ends. */
  wake(printerId: string): void {
    this.woken.add(printerId)
    if (!this.isStopped && !this.running.has(printerId)) this.running.set(printerId, this.drain(printerId))
  }

  /** Starts nothing more, and gives what is being sent a moment to end. */
  async stop(): Promise<void> {
    this.isStopped = true
    await Promise.race([Promise.all(this.running.values()), sleep(STOP_PATIENCE_MS, null, { ref: false })])
    const closing = Promise.all([...this.deliveries].map((delivery) => delivery.close()))
    await Promise.race([closing, sleep(STOP_PATIENCE_MS, null, { ref: false })])
  }

  private async drain(printer_id: string): Promise<void> {
    const run: Run = {}
    while (!this.isStopped && this.woken.delete(printer_id)) {
      const next = await this.persistently(() => this.call('printing.nextJob', { printer_id }))
      if (!next) continue
      this.woken.add(printer_id)
      const problem = await this.attempt(next, run)
      if (problem === undefined) continue
      await this.persistently(() => this.call('printing.finishJob', { job_id: next.job.id, problem }))
    }
    this.running.delete(printer_id)
  }

  /** Null if the job was sent, and undefined if it was left as it is. */
  private async attempt(next: SpooledJob, run: Run): Promise<PrintProblem | null | undefined> {
    try {
      const isSent =
        next.printer.language === 'driver'
          ? await this.workshop.drive(next, () => this.claim(next))
          : await this.deliver(next, run)
      return isSent ? null : undefined
    } catch (error) {
      if (error instanceof PrinterTrouble) return error.problem
      if (this.isStopped) return undefined
      console.error(error)
      return 'not_drawn'
    }
  }

  private async claim({ job, printer, is_new_label }: SpooledJob): Promise<boolean> {
    if (this.isStopped) return false
    const { is_claimed } = await this.call('printing.claimJob', { job_id: job.id, printer_id: printer.id })
    if (is_claimed && is_new_label && job.order_id) {
      // In the name of who printed it: the owner may not be among those who work at this station.
      await this.call('labels.record', { order_ids: [job.order_id] }, { user_id: job.user_id }).catch(
        console.error,
      )
    }
    return is_claimed
  }

  private async deliver(next: SpooledJob, run: Run): Promise<boolean> {
    const { open = openDelivery } = this.workshop
    const [opened, drawn] = await Promise.allSettled([
      open(destinationOf(next.printer, run)),
      this.draw(next, run),
    ])
    if (opened.status === 'rejected') throw opened.reason
    const delivery = opened.value
    this.deliveries.add(delivery)
    try {
      if (drawn.status === 'rejected') throw drawn.reason
      run.ahead = this.drawAhead(next)
      if (!(await this.claim(next))) return false
      await delivery.send(drawn.value)
      run.isQuiet = !delivery.hasAnswered()
      return true
    } finally {
      await delivery.close()
      this.deliveries.delete(delivery)
    }
  }

  /** What was drawn ahead is used only if nothing about the job, its order or its printer has changed since. */
  private async draw(next: SpooledJob, run: Run): Promise<Buffer[]> {
    const ahead = await run.ahead
    return ahead && isDeepStrictEqual(ahead.next, next) ? ahead.parts : this.workshop.draw(next)
  }

  /** Draws the following job while this one is sent. If that fails, it fails again, and is told, in its turn. */
  private async drawAhead({ job, printer }: SpooledJob): NonNullable<Run['ahead']> {
    try {
      const next = await this.call('printing.nextJob', { printer_id: printer.id, after: job.position })
      return next ? { next, parts: await this.workshop.draw(next) } : undefined
    } catch {
      return undefined
    }
  }

  /** The shop's host may be restarting, and an outcome must not go unrecorded for that. */
  private async persistently<Result>(step: () => Promise<Result>): Promise<Result | undefined> {
    do {
      try {
        return await step()
      } catch (error) {
        console.error(error)
        await sleep(RETRY_MS)
      }
    } while (!this.isStopped)
    return undefined
  }
}
