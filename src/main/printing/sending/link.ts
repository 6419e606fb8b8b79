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
  /** What the printer has said since the last answer, once that is whole. Absent on a one-way line. */
  read?(isWhole: (heard: Buffer) => boolean, patienceMs: number): Promise<Buffer | undefined>
  /** Says that the job is complete, and gives the problem if the printer does not acknowledge that. */
  finish(patienceMs: number): Promise<PrintProblem | undefined>
  /** Lets go at once; nothing more is sent. */
  close(): void | Promise<void>
}

const KEPT_ANSWER_BYTES = 1024

/** What a printer has said, and a way to wait for news from its line. */
export class Ear {
  private heard: Buffer = Buffer.alloc(0)
  private onNews = (): void => {}

  constructor(private readonly isLineDead: () => boolean) {}

  hear(data: Buffer): void {
    this.heard = Buffer.concat([this.heard, data]).subarray(-KEPT_ANSWER_BYTES)
    this.notify()
  }

  notify(): void {
    this.onNews()
  }

  /** Whether the condition was met before the time ran out or the line died. */
  until(isMet: () => boolean, patienceMs: number): Promise<boolean> {
    return new Promise((resolve) => {
      const timer = setTimeout(() => resolve(isMet()), patienceMs)
      this.onNews = () => {
        if (!isMet() && !this.isLineDead()) return
        clearTimeout(timer)
        resolve(isMet())
      }
      this.notify()
    })
  }

  /** Whether a step of the line called back without an error in time. */
  completes(step: (done: (error?: Error | null) => void) => void, patienceMs: number): Promise<boolean> {
    let isDone = false
    step((error) => {
      isDone = !error
      this.notify()
    })
    return this.until(() => isDone, patienceMs)
  }

  async answer(isWhole: (heard: Buffer) => boolean, patienceMs: number): Promise<Buffer | undefined> {
    if (!(await this.until(() => isWhole(this.heard), patienceMs))) return undefined
    const answer = this.heard
    this.heard = Buffer.alloc(0)
    return answer
  }
}

/** The printers that are installed in the operating system. */
export interface SystemQueues {
  /** Why a queue cannot print now, if it cannot. */
  problemOf(queue: string): Promise<PrintProblem | undefined>
  /** Hands over a printer's own bytes, or to CUPS a PDF with its option, and gives the system's name for the job. */
  submit(queue: string, file: string, pdfOption?: string): Promise<string>
  stateOf(queue: string, job: string): Promise<'waiting' | 'done' | 'cancelled'>
  /** Never rejects. */
  cancel(queue: string, job: string): Promise<void>
}
