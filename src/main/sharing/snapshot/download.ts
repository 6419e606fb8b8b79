import { createWriteStream } from 'node:fs'
import { statfs } from 'node:fs/promises'
import { dirname } from 'node:path'
import { pipeline } from 'node:stream/promises'
import { createZstdDecompress } from 'node:zlib'
import type { Snapshot } from '@hub/backend'
import { Route, type SnapshotLine } from '@hub/stations/protocol'
import { Refusal, refusal } from '@shared/failure'
import type { LongWork } from '../../host/entries'
import type { HubClient } from '../hub-client'
import { CHUNK_BYTES } from './make'

const LINE_FEED = 10
const PROGRESS_GAP_MS = 100

type Watcher = Pick<LongWork, 'progress' | 'signal'>

async function* received(client: HubClient, signal: AbortSignal): AsyncGenerator<Buffer> {
  try {
    yield* await client.open(Route.Snapshot, undefined, signal)
  } catch (error) {
    signal.throwIfAborted()
    throw client.explain(error)
  }
}

async function* after(first: Buffer, rest: AsyncIterable<Buffer>): AsyncGenerator<Buffer> {
  yield first
  yield* rest
}

/** Passes on the authority's progress, until the file begins. */
async function awaitSnapshot(client: HubClient, { progress, signal }: Watcher): Promise<Snapshot> {
  const chunks = received(client, signal)
  let unread = Buffer.alloc(0)
  while (true) {
    const end = unread.indexOf(LINE_FEED)
    if (end < 0) {
      const next = await chunks.next()
      if (next.done) throw refusal('sharing.downloadCut')
      unread = Buffer.concat([unread, next.value])
      continue
    }
    const line: SnapshotLine = JSON.parse(unread.toString('utf8', 0, end))
    unread = unread.subarray(end + 1)
    if ('snapshot' in line) return { ...line.snapshot, data: after(unread, chunks) }
    if ('failure' in line) throw new Refusal(line.failure)
    progress(line.progress)
  }
}

/** Writes the station's snapshot to a file, durably, and returns what the authority said of it. */
export async function downloadSnapshot(
  client: HubClient,
  file: string,
  watcher: Watcher,
): Promise<Omit<Snapshot, 'data'>> {
  const { data, ...snapshot } = await awaitSnapshot(client, watcher)
  const { bavail, bsize } = await statfs(dirname(file))
  if (bavail * bsize < snapshot.bytes) throw refusal('errors.diskFull')
  let done = 0
  let toldAt = 0
  async function* counted(chunks: AsyncIterable<Buffer>): AsyncGenerator<Buffer> {
    for await (const chunk of chunks) {
      done += chunk.length
      if (Date.now() - toldAt >= PROGRESS_GAP_MS || done === snapshot.bytes) {
        toldAt = Date.now()
        watcher.progress({ step: 'sharing.downloading', done, total: snapshot.bytes })
      }
      yield chunk
    }
  }
  const target = createWriteStream(file, { mode: 0o600, flush: true, highWaterMark: 8 * CHUNK_BYTES })
  await pipeline(data, createZstdDecompress({ chunkSize: CHUNK_BYTES }), counted, target, {
    signal: watcher.signal,
  })
  if (done !== snapshot.bytes) throw refusal('sharing.downloadCut')
  return snapshot
}
