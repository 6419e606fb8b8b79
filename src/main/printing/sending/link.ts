import type { PrintProblem } from '@core/printing/tables'

/** A printer's trouble, as opposed to a fault in the program. */
export class PrinterTrouble extends Error {
  constructor(readonly problem: PrintProblem) {
    super(problem)
  }
}

/** An open line to a printer, over any transport. Its calls reject with `PrinterTrouble`. */
export interface Link {
  /** Resolves once the system has taken the bytes. */
  write(bytes: Buffer): Promise<void>
  /** The next bytes that the printer says, or undefined if it has not said so many in time. */
  read(count: number, patienceMs: number): Promise<Buffer | undefined>
  /** Says that the job is complete, and gives the problem if the printer does not acknowledge that. */
  finish(patienceMs: number): Promise<PrintProblem | undefined>
  /** Lets go at once; nothing more is sent. */
  close(): void
}
