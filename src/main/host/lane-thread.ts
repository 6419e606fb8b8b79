import { parentPort, workerData } from 'node:worker_threads'
import { parseInput } from '@core/engine/admit'
import { runQuery } from '@core/engine/run-query'
import { openSession } from '@core/engine/session'
import { present } from '@shared/collections'
import { type CallOptions, createBroadcast, serve } from '@shared/rpc'
import { openForReading, withKysely } from '../db/sqlite'
import { databaseFile } from '../paths'
import { portChannel } from './channels'
import { requireEntry } from './registry'

const folder: string = workerData.folder
const sqlite = openForReading(databaseFile(folder))
const reader = withKysely(sqlite)

async function call(name: string, input: unknown, options: CallOptions = {}): Promise<unknown> {
  const entry = requireEntry(name)
  const { user_id, onProgress = () => {}, signal = new AbortController().signal } = options
  return reader.transaction().execute(async (db) => {
    signal.throwIfAborted()
    if (entry.type === 'query') return runQuery(db, entry, { user_id, at: Date.now(), input })
    if (entry.type !== 'job') throw new Error(`${name} cannot run in a lane`)
    const parsed = parseInput(entry.input, input)
    const session = await openSession(db, user_id, entry.needs)
    return entry.run(parsed, {
      ...session,
      now: Date.now(),
      db,
      sqlite,
      folder,
      progress: onProgress,
      signal,
    })
  })
}

async function answer(name: string, input: unknown, options?: CallOptions): Promise<unknown> {
  const result = await call(name, input, options)
  return options?.as_json ? JSON.stringify(result) : result
}

serve(portChannel(present(parentPort), 'close'), { call: answer, subscribe: createBroadcast().subscribe })
