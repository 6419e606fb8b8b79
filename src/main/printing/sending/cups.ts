import { execFile } from 'node:child_process'
import { promisify } from 'node:util'
import { PrinterTrouble, type SystemQueues } from './link'

const TOOL_PATIENCE_MS = 10_000

/** What one of CUPS' own programs says, in English, or undefined if it fails. */
function run(tool: 'lp' | 'lpstat' | 'cancel', ...args: string[]): Promise<string | undefined> {
  // macOS heeds the locale variables only when SOFTWARE is set.
  const env = { ...process.env, LC_ALL: 'C', LANG: 'C', SOFTWARE: 'Sampan' }
  return promisify(execFile)(tool, args, { env, timeout: TOOL_PATIENCE_MS }).then(
    ({ stdout }) => stdout,
    () => undefined,
  )
}

/** A job's line in a listing, with the indented ones that follow it. */
function entryOf(job: string, listing: string | undefined): string | undefined {
  return listing?.split(/\n(?=\S)/).find((entry) => entry.startsWith(`${job} `))
}

/** Linux and macOS. A queue's name is joined to its option, so that no name is read as an option. */
export const cups: SystemQueues = {
  async problemOf(queue) {
    // CUPS allows none of these in a name, and `lpstat` would read a list of names.
    if (/[\s,/#]/.test(queue)) return 'no_queue'
    const status = await run('lpstat', `-p${queue}`, `-a${queue}`)
    if (!status) return 'no_queue'
    return / disabled since | not accepting /.test(status) ? 'queue_stopped' : undefined
  },
  async submit(queue, file, pdfOption) {
    const answer = await run('lp', `-d${queue}`, `-o${pdfOption ?? 'raw'}`, '-n1', '-tSampan', file)
    const job = /(\S+-\d+) \(/.exec(answer ?? '')?.[1]
    if (!job) throw new PrinterTrouble('cut_off')
    return job
  },
  async stateOf(queue, job) {
    const waiting = await run('lpstat', `-o${queue}`)
    if (waiting === undefined || entryOf(job, waiting)) return 'waiting'
    const ended = entryOf(job, await run('lpstat', '-l', '-W', 'completed', `-o${queue}`))
    return /Alerts:.*(canceled|aborted|errors)/.test(ended ?? '') ? 'cancelled' : 'done'
  },
  async cancel(_queue, job) {
    await run('cancel', job)
  },
}
