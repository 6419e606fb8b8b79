import type { Printer } from '@core/printing/tables'
import type { Shop } from '@core/shop/tables'
import type { WebContents } from 'electron'
import { drawPages, type PageSize, withPages } from './drawing/draw'
import { calibration, encodePages, OPEN_DRAWER } from './drawing/encode'
import { headDotsPerMm } from './drawing/paper'
import { plainReceipt } from './drawing/plain-receipt'
import { Press } from './drawing/press'
import { drawTestPages, withTestPage } from './drawing/test-page'
import { checkDriver, type DriverJob, printByDriver, printPdf } from './sending/driver'
import type { SpooledJob } from './spooler'

/** The queue's own window, so that no preview or long PDF ever delays a packer's label. */
const press = new Press()
/** One for each printer, since a driver may keep a window waiting. */
const driverPresses = new Map<string, Press>()

/** A receipt is as wide as the head allows, which may be wider than the labels that are loaded. */
function withinLabel(printer: Printer): Printer {
  const labelDots = (printer.label_width_mm ?? Number.POSITIVE_INFINITY) * headDotsPerMm(printer)
  return { ...printer, dot_width: Math.min(printer.dot_width, labelDots) }
}

async function drawDocument({ job, printer, shop, printout }: SpooledJob): Promise<Buffer[]> {
  if (!printout) return encodePages(await drawTestPages(press, shop, printer, job.queued_at), printer)
  const text = printer.is_plain_text && printer.language === 'escpos' && plainReceipt(printout, printer)
  if (text) return text
  const pages = await drawPages(press, printout, job.template === 'receipt' ? withinLabel(printer) : printer)
  return encodePages(pages.slice(job.skipped_labels), printer)
}

export async function draw(next: SpooledJob): Promise<Buffer[]> {
  const { job, printer } = next
  // The drawer goes first, so that change is counted while the receipt prints.
  const pulse = job.opens_drawer && printer.language === 'escpos' ? [OPEN_DRAWER] : []
  if (job.errand === 'drawer') return pulse
  return [...pulse, ...(job.calibrates ? calibration(printer) : []), ...(await drawDocument(next))]
}

export async function drive(next: SpooledJob, claim: () => Promise<boolean>): Promise<boolean> {
  const { job, printer, shop, printout } = next
  const own = driverPresses.get(printer.id) ?? new Press()
  driverPresses.set(printer.id, own)
  async function output(page: WebContents, sizes: PageSize[]): Promise<boolean | [Buffer, DriverJob]> {
    const { queue, takesPdf } = await checkDriver(page, printer.target)
    const { uses_own_page_size } = printer
    const driverJob = { queue, sizes, skippedPages: job.skipped_labels, uses_own_page_size }
    if (takesPdf) {
      const pageRanges = job.skipped_labels > 0 ? `${job.skipped_labels + 1}-${sizes.length}` : undefined
      return [
        await page.printToPDF({ preferCSSPageSize: true, printBackground: true, pageRanges }),
        driverJob,
      ]
    }
    if (!(await claim())) return false
    await printByDriver(page, driverJob)
    return true
  }
  try {
    const outcome = await (printout
      ? withPages(own, printout, output)
      : withTestPage(own, shop, printer, job.queued_at, output))
    if (typeof outcome === 'boolean') return outcome
    if (!(await claim())) return false
    await printPdf(...outcome)
    return true
  } catch (error) {
    // A print that is still pending in the window must not come out after the job was called unknown.
    own.close()
    throw error
  }
}

/** The first drawing loads the libraries, the window and the fonts, which no scan should wait for. */
export async function warmUp(shop: Shop, printer: Printer): Promise<void> {
  await drawTestPages(press, shop, printer, 0)
}
