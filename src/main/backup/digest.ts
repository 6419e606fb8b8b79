import { createHash } from 'node:crypto'
import { open } from 'node:fs/promises'

const READ_BYTES = 2 ** 20

/** Reads a file's first bytes and returns their SHA-256. `onChunk` may copy them, or throw to stop. */
export async function digestOf(
  file: string,
  bytes: number,
  onChunk: (chunk: Buffer, share: number) => unknown = () => {},
): Promise<string> {
  const hash = createHash('sha256')
  // One buffer for all reads: a fresh one for each would cost as much as the hashing.
  const buffer = Buffer.alloc(READ_BYTES)
  const handle = await open(file)
  try {
    for (let done = 0; done < bytes; ) {
      const { bytesRead } = await handle.read(buffer, 0, Math.min(READ_BYTES, bytes - done))
      if (bytesRead === 0) break
      const chunk = buffer.subarray(0, bytesRead)
      hash.update(chunk)
      done += bytesRead
      await onChunk(chunk, done / bytes)
    }
    return hash.digest('hex')
  } finally {
    await handle.close()
  }
}
