import { parseTarget } from '@shared/printer-target'
import type { WebContents, WebContentsPrintOptions } from 'electron'
import type { PageSize } from '../drawing/draw'
import { PrinterTrouble } from './link'
import { openSystemLink, systemQueues } from './system-link'

const PATIENCE_MS = 20_000
const PATIENCE_PER_PAGE_MS = 400
/** An office printer warms up, and holds a job until its last sheet is out. */
const CUPS_PATIENCE_MS = 90_000
const CUPS_PATIENCE_PER_PAGE_MS = 10_000
const MICRONS_PER_MM = 1000

export interface DriverJob {
  queue: string
  sizes: PageSize[]
  skippedPages: number
  uses_own_page_size: boolean
}

/**
 * The queue's system name, if it can print now, and whether CUPS takes a PDF for it. That is preferred, because
 * Chromium sends A4 on Linux whatever size it is given.
 */
export async function checkDriver(
  page: WebContents,
  target: string,
): Promise<{ queue: string; takesPdf: boolean }> {
  const address = parseTarget(target)
  const queue = address?.connection === 'system' ? address.queue : ''
  const problem = await systemQueues.problemOf(queue)
  if (!problem) return { queue, takesPdf: process.platform !== 'win32' }
  // Printing by driver is the way out where the system's tools are missing or forbidden, so it must not need them.
  if (problem !== 'driver_failed' && problem !== 'no_queue') throw new PrinterTrouble(problem)
  // Given an unknown name, Chromium might use the default printer.
  if ((await page.getPrintersAsync()).some(({ name }) => name === queue)) return { queue, takesPdf: false }
  throw new PrinterTrouble('no_queue')
}

function longestMm(sizes: readonly PageSize[], side: keyof PageSize): number {
  return Math.max(...sizes.map((size) => size[side]))
}

/** Hands a PDF to the queue's driver through CUPS, and follows the job until it has left. */
export async function printPdf(pdf: Buffer, { queue, sizes, uses_own_page_size }: DriverJob): Promise<void> {
  const size = `${Math.round(longestMm(sizes, 'widthMm'))}x${Math.round(longestMm(sizes, 'heightMm'))}mm`
  const link = await openSystemLink(queue, uses_own_page_size ? 'fit-to-page' : `media=Custom.${size}`)
  try {
    await link.write(pdf)
    const problem = await link.finish(CUPS_PATIENCE_MS + sizes.length * CUPS_PATIENCE_PER_PAGE_MS)
    if (problem) throw new PrinterTrouble(problem)
  } finally {
    await link.close()
  }
}

function optionsFor({ queue, sizes, skippedPages, uses_own_page_size }: DriverJob): WebContentsPrintOptions {
  const longest = (side: keyof PageSize): number => Math.round(longestMm(sizes, side) * MICRONS_PER_MM)
  return {
    silent: true,
    deviceName: queue,
    printBackground: true,
    margins: { marginType: 'none' },
    ...(skippedPages > 0 && { pageRanges: [{ from: skippedPages, to: sizes.length - 1 }] }),
    // Without either, every page would be taken for A4.
    ...(uses_own_page_size
      ? { usePrinterDefaultPageSize: true }
      : { pageSize: { width: longest('widthMm'), height: longest('heightMm') } }),
  }
}

/** Prints a window's pages with no dialog. Some versions of Electron never call back, hence the deadline. */
export function printByDriver(
  page: Pick<WebContents, 'print'>,
  job: DriverJob,
  patienceMs = PATIENCE_MS + job.sizes.length * PATIENCE_PER_PAGE_MS,
): Promise<void> {
  return new Promise((resolve, reject) => {
    const deadline = setTimeout(() => reject(new PrinterTrouble('silent')), patienceMs)
    page.print(optionsFor(job), (isPrinted, reason) => {
      clearTimeout(deadline)
      if (isPrinted) return resolve()
      console.error(`The driver of ${job.queue} failed: ${reason}`)
      reject(new PrinterTrouble('driver_failed'))
    })
  })
}
