import type { PrintProblem } from '@core/printing/tables'
import { parseNetworkTarget } from '@shared/printer-target'
import type { PrinterLanguage } from '@shared/printing'
import { type Link, PrinterTrouble } from './link'
import { openNetworkLink } from './network-link'

/** DLE EOT 2, why the printer is offline, and DLE EOT 4, its paper sensor. */
const ASK_STATUS = Buffer.from([0x10, 0x04, 2, 0x10, 0x04, 4])
const STATUS_BYTES = 2
/** Short, because many printers never answer, and every one of their jobs waits this long. */
const FIRST_ANSWER_MS = 120
const GOODBYE_MS = 1000
const PATIENCE_MS = 20_000

/** One job's turn at a printer that was ready for it. */
export interface Delivery {
  /** Resolves when the printer has it all. After a rejection, any part of it may have printed. */
  send(documents: Iterable<Buffer> | AsyncIterable<Buffer>): Promise<void>
  close(): void
}

function openLink(target: string, patienceMs: number): Promise<Link> {
  const address = parseNetworkTarget(target)
  if (!address) throw new PrinterTrouble('unreachable')
  return openNetworkLink(address, patienceMs)
}

function problemIn([offline = 0, paper = 0]: Buffer): PrintProblem | undefined {
  const isStatus = (byte: number): boolean => (byte & 0x93) === 0x12
  if (!isStatus(offline) || !isStatus(paper)) return undefined
  if (offline & 0x04) return 'cover_open'
  if (offline & 0x20 || paper & 0x60) return 'no_paper'
  return offline & 0x40 ? 'printer_error' : undefined
}

/** Whether the printer answered. If it says that it cannot print, that is thrown. */
async function hearStatus(link: Link, patienceMs: number): Promise<boolean> {
  const status = await link.read(STATUS_BYTES, patienceMs)
  const problem = status && problemIn(status)
  if (problem) throw new PrinterTrouble(problem)
  return status !== undefined
}

async function askStatus(link: Link, patienceMs: number): Promise<boolean> {
  await link.write(ASK_STATUS)
  return hearStatus(link, patienceMs)
}

/** Reaches a printer and asks how it is, sending nothing that prints: a rejection here is safe to retry. */
export async function openDelivery(
  { target, language }: { target: string; language: PrinterLanguage | 'pdf' },
  patienceMs = PATIENCE_MS,
): Promise<Delivery> {
  const link = await openLink(target, patienceMs)
  const isAsked = language === 'escpos'
  const answers =
    isAsked &&
    (await askStatus(link, FIRST_ANSWER_MS).catch(async (error) => {
      await link.finish(GOODBYE_MS)
      link.close()
      throw error
    }))
  return {
    close: link.close,
    async send(documents) {
      for await (const bytes of documents) await link.write(bytes)
      if (answers) {
        // The answer comes after the document's last byte, so it also proves that all of it arrived.
        if (!(await askStatus(link, patienceMs))) throw new PrinterTrouble('silent')
        await link.finish(GOODBYE_MS)
        return
      }
      const problem = await link.finish(patienceMs)
      // A slow printer's answer to the first question may have come in by now.
      if (isAsked) await hearStatus(link, 0)
      if (problem) throw new PrinterTrouble(problem)
    },
  }
}
