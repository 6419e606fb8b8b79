import { commandOf, type ScanCommand } from '@shared/scanning/commands'
import type { HeardScan, Scan } from '@shared/scanning/scan'
import { useTranslator } from '../../app/translator'
import { showFailure, showWarning } from '../../ui/toasts'
import { fillField, isTextField } from './field-snapshot'
import { codeForField, openScanned, unlessBusy } from './open-scanned'
import { clearScanNotice } from './scan-notice'

/** `code` is the likeliest of the scan's readings. If it returns a promise, the next scan waits for that. */
export type ScanHandler = (code: string, scan: Scan) => unknown

type Taker =
  | { takes: 'scans'; run: ScanHandler }
  | { takes: 'everything'; run(heard: HeardScan): unknown }
  | { takes: ScanCommand; run(): unknown }

/** By the order in which their components first rendered, so a dialog comes after its page. */
const takers = new Map<number, Taker>()
let handled: Promise<unknown> = Promise.resolve()

let takesFirst: (heard: HeardScan) => boolean = () => false

/** The guard sees each scan at once, and answers true for those that no screen may have. */
export function guardScans(guard: typeof takesFirst): void {
  takesFirst = guard
}

/** Returns how to stop. */
export function addTaker(rank: number, taker: Taker): () => void {
  takers.set(rank, taker)
  return () => void takers.delete(rank)
}

function newest<Takes extends Taker['takes']>(takes: Takes): (Taker & { takes: Takes }) | undefined {
  const ranks = [...takers].filter(([, taker]) => taker.takes === takes).map(([rank]) => rank)
  return takers.get(Math.max(...ranks)) as (Taker & { takes: Takes }) | undefined
}

function runCommand(command: ScanCommand, hadNotice: boolean): unknown {
  const taker = newest(command)
  if (taker || (command === 'clear' && hadNotice)) return taker?.run()
  const { t } = useTranslator.getState()
  return showWarning(t('scanning.commandNotHere', { command: t(`scanning.commands.${command}`) }))
}

function route(heard: HeardScan, focused: Element | null): unknown {
  const { scan } = heard
  const hadNotice = clearScanNotice()
  const trial = newest('everything')
  if (trial) return trial.run(heard)
  const command = commandOf(scan.readings[0])
  if (command) return runCommand(command, hadNotice)
  if (isTextField(focused) && focused.dataset.takesScans) {
    const code = codeForField(scan)
    return code && fillField(focused, code)
  }
  const taker = newest('scans')
  return taker ? taker.run(scan.readings[0], scan) : unlessBusy(scan, () => openScanned(scan))
}

/** Gives scans to whoever takes them, one at a time and in order. */
export function deliver(heard: HeardScan): void {
  if (takesFirst(heard)) return
  const focused = document.activeElement
  handled = handled.then(() => route(heard, focused)).catch(showFailure)
}
