import { createHash } from 'node:crypto'
import { createReadStream } from 'node:fs'
import { open } from 'node:fs/promises'
import { basename } from 'node:path'
import { pipeline } from 'node:stream/promises'
import { setTimeout as sleep } from 'node:timers/promises'
import type { DriveFile } from '@connectors/messages/google'
import { Refusal, refusal } from '@shared/failure'
import { DRIVE_CHUNK_BYTES, type DrivePurpose } from '@shared/google'
import type { Progress, TypedCall } from '@shared/rpc'
import type { ShopApi } from '../host/registry'

/** The wait before each further try of a piece. */
const PAUSES_MS = [1000, 5000, 20_000]
const PASSING = /^(connections\.faults\.(unknown|unreachable|throttled|malformed)|sync\.errors\.\w+)$/

export interface Uploading {
  call: TypedCall<ShopApi>
  connection_id: string
  /** This station. */
  origin: string
  signal?: AbortSignal
  progress?(progress: Progress): void
  pause?(ms: number): Promise<unknown>
}

function isPassing(error: unknown): boolean {
  return error instanceof Refusal && PASSING.test(String(error.failure.message_code))
}

/** After a piece fails, Drive is asked how much it has, so nothing is sent twice and no second file is made. */
export async function uploadToDrive(
  file: string,
  named: { purpose: DrivePurpose; name: string },
  uploading: Uploading,
): Promise<DriveFile> {
  const {
    call,
    connection_id,
    origin,
    signal,
    progress,
    pause = (ms) => sleep(ms, undefined, { signal }),
  } = uploading
  const handle = await open(file)
  try {
    const { size: bytes } = await handle.stat()
    const { session } = await call('google.beginUpload', { connection_id, origin, bytes, ...named })
    const buffer = Buffer.alloc(DRIVE_CHUNK_BYTES)
    let offset = 0
    let failures = 0
    let isUnsure = false
    for (;;) {
      signal?.throwIfAborted()
      progress?.({ step: 'google.uploading', done: offset, total: bytes })
      const { bytesRead } = await handle.read(buffer, 0, buffer.length, offset)
      const base64 = isUnsure ? undefined : buffer.toString('base64', 0, bytesRead)
      try {
        const { received, file: stored } = await call('google.putChunk', {
          connection_id,
          session,
          bytes,
          offset,
          base64,
        })
        if (stored) return stored
        if (received > offset) failures = 0
        else if (!isUnsure) throw refusal('connections.faults.unknown', { name: 'Google Drive', detail: '' })
        offset = received
        isUnsure = false
      } catch (error) {
        const wait = PAUSES_MS[failures++]
        if (!isPassing(error) || wait === undefined) throw error
        isUnsure = true
        await pause(wait)
      }
    }
  } finally {
    await handle.close()
  }
}

async function md5Of(file: string): Promise<string> {
  const hash = createHash('md5')
  await pipeline(createReadStream(file), hash)
  return hash.digest('hex')
}

/** Older backups leave Drive only once it has all of this one, as its own checksum proves. */
export async function copyBackupToDrive(file: string, uploading: Uploading): Promise<DriveFile> {
  const { call, connection_id, origin } = uploading
  const checksum = await md5Of(file)
  const same = (await call('google.tidyBackups', { connection_id, origin })).find(
    (one) => one.md5Checksum === checksum,
  )
  if (same) return same
  const stored = await uploadToDrive(file, { purpose: 'backup', name: basename(file) }, uploading)
  const isWhole = stored.md5Checksum === checksum
  await call('google.tidyBackups', { connection_id, origin, damaged_id: isWhole ? undefined : stored.id })
  if (!isWhole) throw refusal('google.errors.damaged')
  return stored
}
