import { appendFileSync, existsSync, mkdirSync, renameSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { describeFault, harmless, type LogValue } from './redact'

export type LogFields = Record<string, LogValue>

const FILE_BYTES = 1_000_000
const KEPT_FILES = 5

let destination: { write(line: string): void; source: string } | undefined
let isCapturing = false

/** Newest first. Some may not exist yet. */
export function logFiles(folder: string): string[] {
  return Array.from({ length: KEPT_FILES }, (_, age) =>
    join(folder, 'logs', age ? `sampan.${age}.log` : 'sampan.log'),
  )
}

function append(folder: string, line: string): void {
  const [current = '', ...older] = logFiles(folder)
  // Not recursive: a mistyped shop's folder must not come into being for the sake of its log.
  if (!existsSync(join(folder, 'logs'))) mkdirSync(join(folder, 'logs'), { mode: 0o700 })
  if ((statSync(current, { throwIfNoEntry: false })?.size ?? 0) >= FILE_BYTES) {
    for (const [age, file] of [...older.entries()].reverse()) {
      const younger = older[age - 1] ?? current
      if (existsSync(younger)) renameSync(younger, file)
    }
  }
  appendFileSync(current, line, { mode: 0o600 })
}

function write(level: 'info' | 'error', event: string, fields: LogFields, more: object = {}): void {
  if (!destination) return
  const kept = Object.fromEntries(Object.entries(fields).map(([name, value]) => [name, harmless(value)]))
  const record = { at: new Date().toISOString(), level, source: destination.source, event: harmless(event) }
  try {
    destination.write(`${JSON.stringify({ ...kept, ...record, ...more })}\n`)
  } catch {
    // A full disk must not turn a note into a second fault.
  }
}

/** Fields keep numbers, booleans and identifiers such as an entry's name. Any other text is withheld. */
export const log = {
  info: (event: string, fields: LogFields = {}): void => write('info', event, fields),
  error: (event: string, error: unknown, fields: LogFields = {}): void =>
    write('error', event, fields, { fault: describeFault(error) }),
}

function captureFaults(): void {
  if (isCapturing) return
  isCapturing = true
  const print = console.error
  console.error = (...parts: unknown[]) => {
    for (const part of parts) if (part instanceof Error) log.error('fault', part)
    print(...parts)
  }
  process.on('uncaughtExceptionMonitor', (error) => log.error('uncaught', error))
}

/** Sends this thread's log, and every error that it prints, to rotating files in a shop's folder. */
export function startLog(folder: string, source: string): void {
  destination = { source, write: (line) => append(folder, line) }
  captureFaults()
}

/** The same lines on standard error, for a server whose supervisor keeps them. */
export function startConsoleLog(source: string): void {
  destination = { source, write: (line) => process.stderr.write(line) }
}
