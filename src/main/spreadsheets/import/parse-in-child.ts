import { fork } from 'node:child_process'
import { constants, setPriority } from 'node:os'
import { extname } from 'node:path'
import type { TemplateHead } from '@shared/books/template'
import { cancellation, Refusal, refusal } from '@shared/failure'
import type { MessageKey } from '@shared/locales'
import type { LongWork } from '../../host/entries'
import { builtFile } from '../../paths'
import type { RecordFile, RecordFileRequest } from '../crm/protocol'
import { MAX_MS_PER_FILE, MAX_PARSER_MB } from '../read/parser-limits'
import { noteOwnFile } from '../write/own-files'
import type {
  FileIdentity,
  IdentifyRequest,
  Packed,
  ParseRequest,
  ParserMessage,
  ParserTask,
  ParseSummary,
  Rejections,
} from './protocol'

export interface ParseResult extends ParseSummary {
  documents: Packed[]
}

interface Listener<Result> {
  /** Returns the result once there is one. */
  hear(message: ParserMessage): Result | undefined
  giveUp(reason: MessageKey): Result
}

/** Reads files in a process of its own, so that none can stall the shop or use up its memory. */
function inChild<Result>(task: ParserTask, signal: AbortSignal, listener: Listener<Result>): Promise<Result> {
  signal.throwIfAborted()
  const child = fork(builtFile('main', 'parser.js'), {
    env: { ...process.env, ELECTRON_RUN_AS_NODE: '1' },
    execArgv: [`--max-old-space-size=${MAX_PARSER_MB}`],
    stdio: ['ignore', 'ignore', 'ignore', 'ipc'],
  })
  // On a small computer, a packer's scan comes before the parser.
  if (child.pid) setPriority(child.pid, constants.priority.PRIORITY_BELOW_NORMAL)
  let deadline: NodeJS.Timeout | undefined
  let cancel = (): void => {}

  const parsing = new Promise<Result>((resolve, reject) => {
    const giveUp = (reason: MessageKey): void => resolve(listener.giveUp(reason))
    deadline = setTimeout(() => giveUp('imports.errors.tooHeavy'), MAX_MS_PER_FILE)
    cancel = () => reject(cancellation())
    signal.addEventListener('abort', cancel)
    child.on('error', reject)
    // Running out of memory ends it by a signal, or on Windows with the code of an abort.
    child.on('close', (code) => giveUp(code === 1 ? 'imports.errors.damaged' : 'imports.errors.tooHeavy'))
    child.on('message', (message: ParserMessage) => {
      deadline?.refresh()
      const result = listener.hear(message)
      if (result !== undefined) resolve(result)
    })
    child.send(task)
  })
  return parsing.finally(() => {
    clearTimeout(deadline)
    signal.removeEventListener('abort', cancel)
    child.kill('SIGKILL')
  })
}

export function parseInChild(request: ParseRequest, { progress, signal }: LongWork): Promise<ParseResult> {
  const documents: Packed[] = []
  let file = request.files[0] ?? ''
  return inChild<ParseResult>(request, signal, {
    hear(message) {
      if (message.type === 'documents') documents.push(...message.documents)
      if (message.type === 'reading') {
        file = request.files[message.index] ?? file
        const total = request.files.length
        progress({ step: 'imports.steps.reading', done: message.index, total: total > 1 ? total : undefined })
      }
      return message.type === 'done' ? { ...message.summary, documents } : undefined
    },
    giveUp(message_code) {
      const problems = [{ file, row: null, message: { message_code } }]
      return { documents: [], columns: [], problems, rejected: [], rejectedCount: 0, warnings: [] }
    },
  })
}

/** A file that is too much for the parser takes none of the others with it. */
export async function identifyInChild(
  request: IdentifyRequest,
  signal: AbortSignal,
): Promise<FileIdentity[]> {
  const identities: FileIdentity[] = []
  while (identities.length < request.files.length) {
    const files = request.files.slice(identities.length)
    const heard: FileIdentity[] = []
    const answered = await inChild<FileIdentity[]>({ ...request, files }, signal, {
      hear(message) {
        if (message.type === 'identified') heard.push(message.identity)
        return heard.length === files.length ? heard : undefined
      },
      giveUp(message_code) {
        const unknown = { kinds: [], layout: null, is_saved: false, is_certain: false }
        return [...heard, { file: files[heard.length] ?? '', ...unknown, problem: { message_code } }]
      },
    })
    identities.push(...answered)
  }
  return identities
}

export function refuseUnfitTarget(file: string, sources: readonly string[]): void {
  if (extname(file).toLowerCase() !== '.xlsx') throw refusal('importLog.errors.notXlsx')
  if (sources.includes(file)) throw refusal('importLog.errors.overSource')
}

/** Returns how many rows it saved. */
export async function saveRejectedInChild(
  rejections: Rejections,
  file: string,
  { progress, signal, folder }: LongWork,
): Promise<number> {
  progress({ step: 'importLog.rejected.writing', done: 0 })
  const rows = await answerOf({ kind: 'rejected', rejections, file }, signal, (message) =>
    message.type === 'saved' ? message.rows : undefined,
  )
  if (rows > 0) await noteOwnFile(folder, file)
  return rows
}

export function readHeadInChild(file: string, dialCode: string, { signal }: LongWork): Promise<TemplateHead> {
  return answerOf({ kind: 'head', file, dialCode }, signal, (message) =>
    message.type === 'head' ? message.head : undefined,
  )
}

export function readRecordsInChild(request: RecordFileRequest, { signal }: LongWork): Promise<RecordFile> {
  return answerOf(request, signal, (message) => (message.type === 'records' ? message.file : undefined))
}

/** For a task with one answer, or a refusal. */
async function answerOf<Answer>(
  task: ParserTask,
  signal: AbortSignal,
  pick: (message: ParserMessage) => Answer | undefined,
): Promise<Answer> {
  const outcome = await inChild<Answer | Refusal>(task, signal, {
    hear: (message) => (message.type === 'failed' ? new Refusal(message.failure) : pick(message)),
    giveUp: refusal,
  })
  if (outcome instanceof Refusal) throw outcome
  return outcome
}
