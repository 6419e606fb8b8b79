import { appendFile, mkdtemp, rm } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import type { PrintProblem } from '@core/printing/tables'
import { cups } from './cups'
import { type Link, PrinterTrouble, type SystemQueues } from './link'
import { windowsQueues } from './windows-queues'

const FIRST_POLL_MS = 20
const LONGEST_POLL_MS = 500
/** A slow printer takes this much a millisecond, so a long job is given longer. */
const SLOWEST_BYTES_PER_MS = 10

export const systemQueues: SystemQueues = process.platform === 'win32' ? windowsQueues() : cups

/** A queue of the system, given one job: the printer's own bytes, or a PDF if there is an option for that. */
export async function openSystemLink(queue: string, pdfOption?: string): Promise<Link> {
  const problem = await systemQueues.problemOf(queue)
  if (problem) throw new PrinterTrouble(problem)
  const folder = await mkdtemp(join(tmpdir(), 'sampan-spool-'))
  const file = join(folder, 'job')
  let size = 0
  let isClosed = false
  let waitingJob: string | undefined

  async function follow(job: string, deadline: number): Promise<PrintProblem | undefined> {
    for (let pause = FIRST_POLL_MS; !isClosed && Date.now() < deadline; pause *= 1.5) {
      await sleep(Math.min(pause, LONGEST_POLL_MS))
      const state = await systemQueues.stateOf(queue, job)
      if (state === 'waiting') continue
      waitingJob = undefined
      return state === 'done' ? undefined : 'queue_cancelled'
    }
    return 'queue_stuck'
  }

  return {
    async write(bytes) {
      if (isClosed) throw new PrinterTrouble('cut_off')
      size += bytes.length
      await appendFile(file, bytes)
    },
    async finish(patienceMs) {
      if (isClosed) return 'cut_off'
      waitingJob = await systemQueues.submit(queue, file, pdfOption)
      return follow(waitingJob, Date.now() + patienceMs + size / SLOWEST_BYTES_PER_MS)
    },
    async close() {
      isClosed = true
      // Left in the system's queue, it would print beside the copy that someone asks for next.
      if (waitingJob) await systemQueues.cancel(queue, waitingJob)
      waitingJob = undefined
      await rm(folder, { recursive: true, force: true, maxRetries: 3 }).catch(console.error)
    },
  }
}
