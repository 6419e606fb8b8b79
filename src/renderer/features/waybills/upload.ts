import { refusal } from '@shared/failure'
import { MAX_FILE_BYTES, MAX_FILE_MEGABYTES } from '@shared/waybills/reading'
import { call } from '../../app/api'

/** In base64, this stays within the limit on one call. */
const PART_BYTES = 3_000_000
const LONGEST_NAME = 200

function toBase64(part: Blob): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader()
    reader.onload = () => resolve(String(reader.result).split(',')[1] ?? '')
    reader.onerror = () => reject(refusal('waybills.errors.notPdf'))
    reader.readAsDataURL(part)
  })
}

/** Hands a file to the main process, and gives what names it there. */
export async function upload(file: File): Promise<{ upload_id: string; name: string }> {
  if (file.size > MAX_FILE_BYTES) throw refusal('waybills.errors.tooLarge', { megabytes: MAX_FILE_MEGABYTES })
  const upload_id = crypto.randomUUID()
  for (let start = 0; start < file.size; start += PART_BYTES) {
    await call('waybills.upload', {
      upload_id,
      base64: await toBase64(file.slice(start, start + PART_BYTES)),
    })
  }
  return { upload_id, name: file.name.slice(0, LONGEST_NAME) }
}
