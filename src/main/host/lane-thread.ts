import { parentPort, workerData } from 'node:worker_threads'
import { runQuery } from '@core/engine/run-query'
import { present } from '@shared/collections'
import { type CallOptions, createBroadcast, serve } from '@shared/rpc'
import { readAhead } from '../db/read-ahead'
import { openForReading, withKysely } from '../db/sqlite'
import { startLog } from '../faults/log'
import { databaseFile } from '../paths'
import { portChannel } from './channels'
import { requireEntry } from './registry'
import { runJob } from './run-job'

/** Long enough for the first list to be drawn. */
const READ_AHEAD_AFTER_MS = 250

const folder: string = workerData.folder
startLog(folder, 'lane')
let owesReadAhead: boolean = workerData.readsAhead
const sqlite = openForReading(databaseFile(folder))
const reader = withKysely(sqlite)

async function call(name: string, input: unknown, options: CallOptions = {}): Promise<unknown> {
  const entry = requireEntry(name)
  const { user_id, onProgress = () => {}, signal = new AbortController().signal } = options
  return reader.transaction().execute(async (db) => {
    signal.throwIfAborted()
    if (entry.type === 'query') return runQuery(db, entry, { user_id, at: Date.now(), input })
    if (entry.type !== 'job') throw new Error(`${name} cannot run in a lane`)
    return runJob(
      entry,
      { user_id, input },
      { now: Date.now(), db, sqlite, folder, progress: onProgress, signal },
    )
  })
}

async function answer(name: string, input: unknown, options?: CallOptions): Promise<unknown> {
  const result = await call(name, input, options)
  if (!options?.as_json) return result
  // Only a list on a screen asks for JSON.
  if (owesReadAhead)
    setTimeout(() => readAhead(databaseFile(folder)).catch(console.error), READ_AHEAD_AFTER_MS)
  owesReadAhead = false
  return JSON.stringify(result)
}

serve(portChannel(present(parentPort), 'close'), { call: answer, subscribe: createBroadcast().subscribe })
