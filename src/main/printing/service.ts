import type { Printer } from '@core/printing/tables'
import { Refusal } from '@shared/failure'
import { app } from 'electron'
import type { DesktopService } from '../ipc/entries'
import { Spooler, type Workshop } from './spooler'

const RETRY_MS = 2000

/** Its libraries are large, and a station without a printer never needs them. */
const workshop: Workshop = {
  draw: async (job) => (await import('./workshop')).draw(job),
  drive: async (job, claim) => (await import('./workshop')).drive(job, claim),
}

/** Runs the printers' queues while the app is open. */
export const runPrintQueues: DesktopService = ({ call, subscribe }) => {
  const spooler = new Spooler(call, workshop)
  let printers: Printer[] = []
  let recovery: Promise<unknown> | undefined
  let isWarm = false
  let retry: NodeJS.Timeout | undefined

  function wakeAll(): void {
    for (const printer of printers) spooler.wake(printer.id)
  }

  async function warmUp(printer: Printer): Promise<void> {
    isWarm = true
    const { shop } = await call('shop.current', {})
    await (await import('./workshop')).warmUp(shop, printer)
  }

  async function refresh(): Promise<void> {
    try {
      recovery ??= call('printing.recoverJobs', {}).catch((error) => {
        recovery = undefined
        throw error
      })
      await recovery
      printers = await call('printing.printers', {})
    } catch (error) {
      // Before the first run there is no shop, and its first printer will call here again.
      const isBeforeShop = error instanceof Refusal && error.failure.message_code === 'errors.noShop'
      if (!isBeforeShop) retry = setTimeout(refresh, RETRY_MS)
      return
    }
    wakeAll()
    if (printers[0] && !isWarm) await warmUp(printers[0]).catch(console.error)
  }

  const unsubscribe = subscribe((event) => {
    if (event.type !== 'changed') return
    if (event.tables.includes('printers')) void refresh()
    else if (event.tables.includes('print_jobs')) wakeAll()
  })
  void refresh()

  // Quitting closes the drawing window before services are stopped, which must not fail a queued job.
  let stopping: Promise<void> | undefined
  function stop(): Promise<void> {
    unsubscribe()
    clearTimeout(retry)
    stopping ??= spooler.stop()
    return stopping
  }
  app.once('before-quit', stop)
  return stop
}
