import { setTimeout as sleep } from 'node:timers/promises'
import type { PrintProblem } from '@core/printing/tables'
import type { ShopApi } from '../host/registry'
import type { Desktop } from '../ipc/entries'
import { type Delivery, openDelivery } from './sending/delivery'
import { PrinterTrouble } from './sending/link'

export type SpooledJob = NonNullable<ShopApi['printing.nextJob']['result']>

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
    private readonly draw: (job: SpooledJob) => Promise<Buffer>,
    private readonly open: typeof openDelivery = openDelivery,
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
    for (const delivery of this.deliveries) delivery.close()
  }

  private async drain(printer_id: string): Promise<void> {
    while (!this.isStopped && this.woken.delete(printer_id)) {
      const next = await this.persistently(() => this.call('printing.nextJob', { printer_id }))
      if (!next) continue
      this.woken.add(printer_id)
      const problem = await this.attempt(next)
      if (problem === undefined) continue
      await this.persistently(() => this.call('printing.finishJob', { job_id: next.job.id, problem }))
    }
    this.running.delete(printer_id)
  }

  /** Null if the job was sent, and undefined if it was left as it is. */
  private async attempt(next: SpooledJob): Promise<PrintProblem | null | undefined> {
    const [opened, drawn] = await Promise.allSettled([this.open(next.printer), this.draw(next)])
    const delivery = opened.status === 'fulfilled' ? opened.value : undefined
    try {
      if (this.isStopped) return undefined
      if (opened.status === 'rejected') throw opened.reason
      if (drawn.status === 'rejected') throw drawn.reason
      this.deliveries.add(opened.value)
      const claim = await this.call('printing.claimJob', { job_id: next.job.id, printer_id: next.printer.id })
      if (!claim.is_claimed) return undefined
      await opened.value.send([drawn.value])
      return null
    } catch (error) {
      if (error instanceof PrinterTrouble) return error.problem
      console.error(error)
      return 'not_drawn'
    } finally {
      delivery?.close()
      if (delivery) this.deliveries.delete(delivery)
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
