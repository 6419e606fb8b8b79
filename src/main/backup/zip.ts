import { once } from 'node:events'
import { PassThrough } from 'node:stream'
import { pipeline } from 'node:stream/promises'
import { refusal } from '@shared/failure'
import { writeWhole } from '../spreadsheets/write/save'

export interface ZipEntry {
  name: string
  content: string | Buffer | Generator<string>
}

/** Takes the entries one at a time, so that memory holds only the one being written. */
export async function saveZip(
  file: string,
  entries: Iterable<ZipEntry>,
  cancelling: AbortSignal,
): Promise<void> {
  if (!/\.zip$/i.test(file)) throw refusal('backups.errors.notZip', { file })
  const { default: archiver } = await import('archiver')
  await writeWhole(file, { signal: cancelling }, async (output) => {
    const broken = new AbortController()
    output.once('error', () => broken.abort())
    const signal = AbortSignal.any([cancelling, broken.signal])
    const archive = archiver('zip', { zlib: { level: 1 } })
    archive.on('error', () => {}).pipe(output)
    for (const { name, content } of entries) {
      const isWhole = typeof content === 'string' || Buffer.isBuffer(content)
      const stream = new PassThrough().on('error', () => {})
      const written = once(archive, 'entry', { signal })
      archive.append(stream, { name })
      try {
        await Promise.all([written, pipeline(isWhole ? [content] : content, stream, { signal })])
      } finally {
        // A statement that is still being read would keep its transaction from ending.
        if (!isWhole) content.return(undefined)
      }
    }
    await archive.finalize()
  })
}
