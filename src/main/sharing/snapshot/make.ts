import { randomUUID } from 'node:crypto'
import { on } from 'node:events'
import { createReadStream } from 'node:fs'
import { mkdir, rm, stat } from 'node:fs/promises'
import { join } from 'node:path'
import { pipeline } from 'node:stream'
import { Worker } from 'node:worker_threads'
import { constants, createZstdCompress } from 'node:zlib'
import type { Cursor } from '@core/sync/protocol'
import type { Snapshot, SnapshotRequest } from '@hub/backend'
import { type Failure, Refusal } from '@shared/failure'
import { builtFile, databaseFile } from '../../paths'
import type { SnapshotOrder } from './build'

export type BuildMessage = { done: number; total: number } | { cursor: Cursor } | { failure: Failure }

export const CHUNK_BYTES = 1 << 20

/** Whatever is left here after a crash can be deleted. */
export function snapshotFolder(folder: string): string {
  return join(folder, 'snapshots')
}

async function build(order: SnapshotOrder, { progress, signal }: SnapshotRequest): Promise<Cursor> {
  const worker = new Worker(builtFile('main', 'snapshot.js'), { workerData: order })
  try {
    for await (const [message] of on(worker, 'message', { signal }) as AsyncIterable<[BuildMessage]>) {
      if ('cursor' in message) return message.cursor
      if ('failure' in message) throw new Refusal(message.failure)
      progress({ step: 'sharing.preparing', ...message })
    }
    throw new Error('The snapshot was not finished')
  } finally {
    await worker.terminate()
  }
}

/** A snapshot of the shop in a folder. Its file lasts until the request's signal fires. */
export async function makeSnapshot(folder: string, request: SnapshotRequest): Promise<Snapshot> {
  const { holds_confidential, signal } = request
  const target = join(snapshotFolder(folder), `${randomUUID()}.sqlite`)
  const remove = (): Promise<void> => rm(target, { force: true, maxRetries: 5 }).catch(() => {})
  await mkdir(snapshotFolder(folder), { recursive: true, mode: 0o700 })
  try {
    const cursor = await build({ source: databaseFile(folder), target, holds_confidential }, request)
    const { size } = await stat(target)
    signal.throwIfAborted()
    signal.addEventListener('abort', remove)
    const params = { [constants.ZSTD_c_compressionLevel]: 1, [constants.ZSTD_c_checksumFlag]: 1 }
    const file = createReadStream(target, { highWaterMark: CHUNK_BYTES, signal })
    // An error reaches whoever reads the data.
    const data = pipeline(file, createZstdCompress({ params, chunkSize: CHUNK_BYTES }), () => {})
    return { cursor, holds_confidential, bytes: size, data }
  } catch (error) {
    await remove()
    throw error
  }
}
