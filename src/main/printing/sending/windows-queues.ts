import { type ChildProcess, spawn } from 'node:child_process'
import type { Socket } from 'node:net'
import { win32 } from 'node:path'
import { createInterface } from 'node:readline'
import type { PrintProblem } from '@core/printing/tables'
import { PrinterTrouble, type SystemQueues } from './link'
import script from './windows-queues.ps1?raw'

const ANSWER_PATIENCE_MS = 20_000
const ACCESS_DENIED = 5
const JOB_GONE = -1
/** JOB_STATUS_PRINTED and _COMPLETE, which a queue that keeps its documents shows in place of removing them. */
const JOB_DONE = 0x80 | 0x1000
/** JOB_STATUS_DELETING and _DELETED. */
const JOB_DELETED = 0x04 | 0x100
const JOB_PRINTING = 0x10
/** By the PRINTER_STATUS bits that say so. */
const PRINTER_PROBLEMS: [number, PrintProblem][] = [
  [0x01, 'queue_stopped'],
  [0x10, 'no_paper'],
  [0x40_0000, 'cover_open'],
  [0x08, 'printer_error'],
  [0x80, 'unplugged'],
]

const POWERSHELL = win32.join(
  process.env.SystemRoot ?? 'C:\\Windows',
  'System32/WindowsPowerShell/v1.0/powershell.exe',
)

interface Helper {
  child: ChildProcess
  lines: AsyncIterator<string>
}

function startHelper(program: string): Helper {
  // As a command it needs no file outside the app's archive, and no execution policy applies.
  const command = Buffer.from(script, 'utf16le').toString('base64')
  const child = spawn(program, ['-NoProfile', '-NonInteractive', '-EncodedCommand', command], {
    stdio: ['pipe', 'pipe', 'ignore'],
    windowsHide: true,
  })
  // Either shows as the end of its answers.
  for (const source of [child, child.stdin]) source.on('error', () => {})
  for (const handle of [child, child.stdin as Socket, child.stdout as Socket]) handle.unref()
  return { child, lines: createInterface(child.stdout)[Symbol.asyncIterator]() }
}

/**
 * Windows' own spooler, with the maker's driver left in place. The calls run in a process of their own, since
 * they load that driver's code, and the process is kept because it takes a second to start.
 */
export function windowsQueues(program = POWERSHELL): SystemQueues {
  let helper: Helper | undefined
  let lastTurn: Promise<unknown> = Promise.resolve()

  async function exchange(request: string): Promise<number> {
    if (!helper || helper.child.exitCode !== null) helper = startHelper(program)
    const { child, lines } = helper
    const deadline = setTimeout(() => child.kill(), ANSWER_PATIENCE_MS)
    child.stdin?.write(`${request}\n`)
    const line = await lines.next().finally(() => clearTimeout(deadline))
    const [, outcome, number] = /(ok|error) (-?\d+)$/.exec(line.value ?? '') ?? []
    if (outcome === 'ok') return Number(number)
    if (outcome) throw new PrinterTrouble(Number(number) === ACCESS_DENIED ? 'denied' : 'no_queue')
    child.kill()
    helper = undefined
    throw new PrinterTrouble('driver_failed')
  }

  function ask(verb: string, queue: string, argument = ''): Promise<number> {
    const words = [queue, argument].map((word) => Buffer.from(word).toString('base64'))
    const turn = lastTurn.then(() => exchange([verb, ...words].join(' ')))
    lastTurn = turn.catch(() => {})
    return turn
  }

  return {
    problemOf: (queue) =>
      ask('status', queue).then(
        (status) => PRINTER_PROBLEMS.find(([bit]) => status & bit)?.[1],
        (trouble: PrinterTrouble) => trouble.problem,
      ),
    submit: async (queue, file) => String(await ask('submit', queue, file)),
    async stateOf(queue, job) {
      const status = await ask('job', queue, job)
      if (status === JOB_GONE || status & JOB_DONE) return 'done'
      return status & JOB_DELETED && !(status & JOB_PRINTING) ? 'cancelled' : 'waiting'
    },
    async cancel(queue, job) {
      await ask('cancel', queue, job).catch(console.error)
    },
  }
}
