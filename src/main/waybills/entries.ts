import { Id, text } from '@core/engine/fields'
import { sum } from '@shared/arithmetic'
import { refusal } from '@shared/failure'
import { Can } from '@shared/permissions'
import { MAX_FILE_BYTES, MAX_FILE_MEGABYTES } from '@shared/waybills/reading'
import { z } from 'zod'
import { desktopCall } from '../ipc/entries'

// A dropped file has no path that a screen may name, and is larger than one call may be, so it comes in parts.

const uploads = new Map<string, Buffer[]>()
const ABANDONED_AFTER_MS = 120_000

const upload = desktopCall({
  name: 'waybills.upload',
  needs: Can.ManageOrders,
  input: z.strictObject({ upload_id: Id, base64: z.string() }),
  async run({ upload_id, base64 }) {
    if (!uploads.has(upload_id)) setTimeout(() => uploads.delete(upload_id), ABANDONED_AFTER_MS).unref()
    const parts = [...(uploads.get(upload_id) ?? []), Buffer.from(base64, 'base64')]
    if (sum(parts, (part) => part.length) > MAX_FILE_BYTES) {
      throw refusal('waybills.errors.tooLarge', { megabytes: MAX_FILE_MEGABYTES })
    }
    uploads.set(upload_id, parts)
  },
})

function takeUpload(id: string): Buffer {
  const file = Buffer.concat(uploads.get(id) ?? [])
  uploads.delete(id)
  return file
}

const Uploaded = z.strictObject({ upload_id: Id, name: text(250) })

const takeIn = desktopCall({
  name: 'waybills.takeIn',
  needs: Can.ManageOrders,
  input: Uploaded,
  run: async ({ upload_id, name }, context) =>
    (await import('./take-in')).takeInFile(takeUpload(upload_id), name, context),
})

const takeInForOrder = desktopCall({
  name: 'waybills.takeInForOrder',
  needs: Can.ManageOrders,
  input: Uploaded.extend({ order_id: Id }),
  async run({ upload_id, name, order_id }, context) {
    const { takeInFor } = await import('./take-in')
    return { count: await takeInFor(order_id, takeUpload(upload_id), name, context) }
  },
})

export const waybillCalls = [upload, takeIn, takeInForOrder]
