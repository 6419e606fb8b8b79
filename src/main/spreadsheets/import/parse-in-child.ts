import { fork } from 'node:child_process'
import { constants, setPriority } from 'node:os'
import { cancellation } from '@shared/failure'
import type { MessageKey } from '@shared/locales'
import type { LongWork } from '../../host/entries'
import { builtFile } from '../../paths'
import { MAX_MS_PER_FILE, MAX_PARSER_MB } from '../read/parser-limits'
import type { Packed, ParseRequest, ParserMessage, ParseSummary } from './protocol'

export interface ParseResult extends ParseSummary {
  documents: Packed[]
}

/** Parses in a process of its own, so that no file can stall the shop or use up its memory. */
export function parseInChild(request: ParseRequest, { progress, signal }: LongWork): Promise<ParseResult> {
  signal.throwIfAborted()
  const child = fork(builtFile('main', 'parser.js'), {
    env: { ...process.env, ELECTRON_RUN_AS_NODE: '1' },
    execArgv: [`--max-old-space-size=${MAX_PARSER_MB}`],
    stdio: ['ignore', 'ignore', 'ignore', 'ipc'],
  })
  // On a small computer, a packer's scan comes before the parser.
  if (child.pid) setPriority(child.pid, constants.priority.PRIORITY_BELOW_NORMAL)
  const documents: Packed[] = []
  let file = request.files[0] ?? ''
  let deadline: NodeJS.Timeout | undefined
  let cancel = (): void => {}

  const parsing = new Promise<ParseResult>((resolve, reject) => {
    const giveUp = (message_code: MessageKey): void => {
      const problems = [{ file, row: null, message: { message_code } }]
      resolve({ documents: [], columns: [], problems, rejected: [], rejectedCount: 0, warnings: [] })
    }
    deadline = setTimeout(() => giveUp('imports.errors.tooHeavy'), MAX_MS_PER_FILE)
    cancel = () => reject(cancellation())
    signal.addEventListener('abort', cancel)
    child.on('error', reject)
    // Running out of memory ends it by a signal, or on Windows with the code of an abort.
    child.on('close', (code) => giveUp(code === 1 ? 'imports.errors.damaged' : 'imports.errors.tooHeavy'))
    child.on('message', (message: ParserMessage) => {
      deadline?.refresh()
      if (message.type === 'done') resolve({ ...message.summary, documents })
      if (message.type === 'documents') documents.push(...message.documents)
      if (message.type !== 'reading') return
      file = request.files[message.index] ?? file
      const total = request.files.length
      progress({ step: 'imports.steps.reading', done: message.index, total: total > 1 ? total : undefined })
    })
    child.send(request)
  })
  return parsing.finally(() => {
    clearTimeout(deadline)
    signal.removeEventListener('abort', cancel)
    child.kill('SIGKILL')
  })
}
