import { z } from 'zod'
import { withFile } from './disk'

// A backup is a SQLite file followed by its manifest, the manifest's length and a mark. SQLite reads no further than
// the size in its own header, so any SQLite tool opens a backup as it is.

export const BACKUP_EXTENSION = 'sampan'
const MARK = Buffer.from('SAMPANBK')
const LENGTH_BYTES = 4
const LONGEST_MANIFEST = 65_536

const Manifest = z.object({
  made_at: z.number(),
  is_automatic: z.boolean(),
  shop_id: z.string(),
  shop_name: z.string(),
  station_id: z.string(),
  prefix: z.number(),
  /** The station's version, which says whether anything has changed since. */
  version: z.number(),
  format: z.number(),
  orders: z.number(),
  /** Of the SQLite file, without what follows it. */
  bytes: z.number(),
  sha256: z.string(),
  verified: z.enum(['pages', 'rows']),
})
export type Manifest = z.output<typeof Manifest>

export function encodeManifest(manifest: Manifest): Buffer {
  const json = Buffer.from(JSON.stringify(manifest))
  const length = Buffer.alloc(LENGTH_BYTES)
  length.writeUInt32BE(json.length)
  return Buffer.concat([json, length, MARK])
}

/** Nothing, for a file that does not end as a backup does. */
export async function readManifest(file: string): Promise<Manifest | undefined> {
  const tail = await withFile(file, 'r', async (handle) => {
    const { size } = await handle.stat()
    const length = Math.min(size, LONGEST_MANIFEST)
    return (await handle.read(Buffer.alloc(length), 0, length, size - length)).buffer
  })
  const end = tail.length - MARK.length - LENGTH_BYTES
  if (end < 0 || !tail.subarray(-MARK.length).equals(MARK)) return undefined
  try {
    return Manifest.parse(JSON.parse(tail.subarray(end - tail.readUInt32BE(end), end).toString()))
  } catch {
    return undefined
  }
}
