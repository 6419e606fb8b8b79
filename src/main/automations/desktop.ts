import { untakenPrints } from '@core/automations/prints'
import { AutomationRunner } from '@hub/automations/runner'
import type { Endpoint } from '@shared/rpc'
import type { Writer } from '../db/writer'
import { log } from '../faults/log'

const WAKING_TABLES = ['automations', 'automation_runs']

/** Runs a desktop's automations for as long as it is its shop's authority, and prints what they leave for it. */
export class DesktopAutomations {
  private readonly runner: AutomationRunner
  private readonly unsubscribe: () => void
  private printing: Promise<unknown> = Promise.resolve()
  private isStarted = false
  private hasQueued = false

  constructor(
    private readonly writer: Writer,
    private readonly host: Pick<Endpoint, 'subscribe'> & { call(name: string): Promise<unknown> },
  ) {
    this.runner = new AutomationRunner({
      read: (work) => work(writer.db),
      isAuthority: () => writer.standing.isAuthority,
      call: (name) => host.call(name),
    })
    this.unsubscribe = host.subscribe((event) => event.type === 'changed' && this.follow(event.tables))
  }

  start(): void {
    this.isStarted = true
    this.runner.wake()
    this.takePrints()
  }

  /** A command line that holds the shop only for a moment runs what its own changes set off before it leaves. */
  async stop(): Promise<void> {
    // A commit is announced only once the derived tables have followed it.
    if (!this.isStarted) await this.writer.followed()
    this.unsubscribe()
    if (this.hasQueued && !this.isStarted)
      await this.runner.runDue().catch((error) => log.error('automations.runFailed', error))
    await this.runner.stop()
    await this.printing
  }

  private follow(tables: readonly string[]): void {
    this.hasQueued ||= tables.includes('automation_runs')
    if (!this.isStarted) return
    if (tables.some((table) => WAKING_TABLES.includes(table))) this.runner.wake()
    if (tables.includes('automation_prints')) this.takePrints()
  }

  private takePrints(): void {
    this.printing = this.printing
      .then(() => untakenPrints(this.writer.db, Date.now()))
      .then((prints) => prints.length > 0 && this.host.call('automations.takePrints'))
      .catch((error) => log.error('automations.printFailed', error))
  }
}
