import { setTimeout as sleep } from 'node:timers/promises'
import { parseTarget } from '@shared/printer-target'
import type { PrinterLanguage } from '@shared/printing'
import { openDeviceLink } from './device-link'
import { type Link, PrinterTrouble } from './link'
import { openNetworkLink } from './network-link'
import { openSerialLink } from './serial-link'
import { STATUS_PROBES, type StatusProbe } from './status'
import { openSystemLink } from './system-link'

/** Short, because many printers never answer, and a packer's label waits this long for them. */
const FIRST_ANSWER_MS = 120
const GOODBYE_MS = 1000
const PATIENCE_MS = 20_000

export interface Destination {
  target: string
  /** The language in which to ask about paper and cover, if it is to be asked. */
  askIn?: PrinterLanguage
  /** It did not answer a moment ago, so it is asked but not waited for. */
  isQuiet?: boolean
  /** A rest after each part, for a printer that loses bytes when its buffer is full. */
  pauseMs?: number
}

/** One job's turn at a printer that was ready for it. */
export interface Delivery {
  /** Whether the printer has said how it is. */
  hasAnswered(): boolean
  /** Resolves when the printer has it all. After a rejection, any part of it may have printed. */
  send(parts: Iterable<Buffer> | AsyncIterable<Buffer>): Promise<void>
  close(): void | Promise<void>
}

function openLink(target: string, patienceMs: number): Promise<Link> {
  const address = parseTarget(target)
  switch (address?.connection) {
    case 'network':
      return openNetworkLink(address, patienceMs)
    case 'serial':
      return openSerialLink(address, patienceMs)
    case 'device':
      return openDeviceLink(address.path, patienceMs)
    case 'system':
      return openSystemLink(address.queue)
    default:
      throw new PrinterTrouble('unreachable')
  }
}

/** Whether the printer answered. If it says that it cannot print, that is thrown. */
async function hearStatus(link: Link, probe: StatusProbe, patienceMs: number): Promise<boolean> {
  const status = await link.read?.(probe.isWhole, patienceMs)
  const problem = status && probe.problemIn(status)
  if (problem) throw new PrinterTrouble(problem)
  return status !== undefined
}

async function askStatus(link: Link, probe: StatusProbe, patienceMs: number): Promise<boolean> {
  await link.write(probe.question)
  return hearStatus(link, probe, patienceMs)
}

/** Reaches a printer and asks how it is, sending nothing that prints: a rejection here is safe to retry. */
export async function openDelivery(
  { target, askIn, isQuiet, pauseMs }: Destination,
  patienceMs = PATIENCE_MS,
): Promise<Delivery> {
  const link = await openLink(target, patienceMs)
  const probe = askIn && link.read ? STATUS_PROBES[askIn] : undefined
  let hasAnswered = false
  try {
    if (probe) hasAnswered = await askStatus(link, probe, isQuiet ? 0 : FIRST_ANSWER_MS)
  } catch (error) {
    await link.finish(GOODBYE_MS)
    await link.close()
    throw error
  }
  return {
    hasAnswered: () => hasAnswered,
    close: link.close,
    async send(parts) {
      for await (const bytes of parts) {
        await link.write(bytes)
        if (pauseMs) await sleep(pauseMs)
      }
      if (probe && hasAnswered) {
        // The answer comes after the document's last byte, so it also proves that all of it arrived.
        if (!(await askStatus(link, probe, patienceMs))) throw new PrinterTrouble('silent')
        await link.finish(GOODBYE_MS)
        return
      }
      const problem = await link.finish(patienceMs)
      // A slow printer's answer to the first question may have come in by now.
      if (probe) hasAnswered = await hearStatus(link, probe, 0)
      if (problem) throw new PrinterTrouble(problem)
    },
  }
}
