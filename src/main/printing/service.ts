import type { Printer } from '@core/printing/tables'
import { Refusal } from '@shared/failure'
import { app } from 'electron'
import type { DesktopService } from '../ipc/entries'
import { Press } from './drawing/press'
import { type SpooledJob, Spooler } from './spooler'

const RETRY_MS = 2000

/** The queue's own window, so that no preview or long PDF ever delays a packer's label. */
const press = new Press()

async function draw(next: SpooledJob): Promise<Buffer> {
  const { job, printer, shop, printout } = next
  const [{ drawPages, drawTestPage }, { encode, OPEN_DRAWER }] = await Promise.all([
    import('./drawing/draw'),
    import('./drawing/encode'),
  ])
  // The drawer goes first, so that change is counted while the receipt prints.
  const pulse = job.opens_drawer ? [OPEN_DRAWER] : []
  if (job.errand === 'drawer') return Buffer.concat(pulse)
  const pages = printout
    ? await drawPages(press, printout, printer)
    : [await drawTestPage(press, shop, printer, job.queued_at)]
  return Buffer.concat([...pulse, ...pages.map((page) => encode(page, printer))])
}

/** Runs the printers' queues while the app is open. */
export const runPrintQueues: DesktopService = ({ call, subscribe }) => {
  const spooler = new Spooler(call, draw)
  let printers: Printer[] = []
  let recovery: Promise<unknown> | undefined
  let isWarm = false
  let retry: NodeJS.Timeout | undefined

  function wakeAll(): void {
    for (const printer of printers) spooler.wake(printer.id)
  }

  /** The first drawing loads the libraries, the window and the fonts, which no scan should wait for. */
  async function warmUp(printer: Printer): Promise<void> {
    isWarm = true
    const { shop } = await call('shop.current', {})
    const [{ drawTestPage }] = await Promise.all([import('./drawing/draw'), import('./drawing/encode')])
    await drawTestPage(press, shop, printer, 0)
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
