import { once } from 'node:events'
import { createWriteStream } from 'node:fs'
import { rename, rm } from 'node:fs/promises'
import { basename, dirname, extname, join } from 'node:path'
import type { Writable } from 'node:stream'
import { finished, pipeline } from 'node:stream/promises'
import { setImmediate as nextTurn } from 'node:timers/promises'
import { present } from '@shared/collections'
import { hidesPhones } from '@shared/departments'
import { refusal } from '@shared/failure'
import type { Actor } from '@shared/permissions'
import type { PhoneOwner } from '@shared/phone-masking'
import type { ShopFormats } from '@shared/translator'
import type { LongWork } from '../../host/entries'
import { csvText } from './csv'
import { withMaskedPhones } from './mask-phones'
import { noteOwnFile } from './own-files'
import type { Sheet } from './sheet'

const ROWS_OF_A_SHEET = 1_048_576

export interface Saved {
  file: string
  /** Of the first sheet, without its header. */
  rows: number
}

/** With the shop's `folder`, the file is noted as Sampan's own. */
type Saving = Pick<LongWork, 'signal'> & Partial<Pick<LongWork, 'folder'>>

interface SaveContext extends Saving, Pick<LongWork, 'progress'> {
  shop: ShopFormats & PhoneOwner
  actor: Actor
}

function watched(whole: Sheet, { progress, signal, shop, actor }: SaveContext): Sheet {
  const sheet = hidesPhones(actor) ? withMaskedPhones(whole, shop) : whole
  return {
    ...sheet,
    async *batches() {
      let done = 0
      for await (const rows of sheet.batches()) {
        await nextTurn()
        signal.throwIfAborted()
        yield rows
        done += rows.length
        progress({ step: 'exporting.writing', done, total: sheet.rowCount })
      }
    },
  }
}

function refuseOverlong({ rowCount, caption = [], totals }: Sheet): void {
  const limit = ROWS_OF_A_SHEET - 1 - caption.length - (totals ? 2 : 0)
  if (rowCount > limit) throw refusal('exporting.errors.tooManyRows', { rows: rowCount, limit })
}

function explained(error: unknown, file: string): unknown {
  const { code, syscall } = error as NodeJS.ErrnoException
  if (!syscall || code === 'ENOSPC') return error
  const hasNoFolder = code === 'ENOENT' || code === 'ENOTDIR'
  return refusal(hasNoFolder ? 'exporting.errors.noFolder' : 'exporting.errors.cannotWrite', { file })
}

/** The target is replaced only by a whole file. The draft's name is fixed, so a killed export leaves at most one. */
export async function writeWhole(
  file: string,
  { signal, folder }: Saving,
  write: (output: Writable) => Promise<void>,
): Promise<void> {
  const draft = join(dirname(file), `.${basename(file)}.part`)
  const output = createWriteStream(draft, { flush: true })
  const closed = new Promise<void>((resolve) => output.once('close', resolve))
  try {
    await once(output, 'open')
    await Promise.all([finished(output), write(output)])
    signal.throwIfAborted()
    if (folder) await noteOwnFile(folder, draft)
    await rename(draft, file)
  } catch (error) {
    output.on('error', () => {}).destroy()
    await closed
    await rm(draft, { force: true }).catch(() => {})
    throw explained(error, file)
  }
}

export async function writeSheets(
  output: Writable,
  sheets: readonly Sheet[],
  context: SaveContext,
): Promise<void> {
  sheets.forEach(refuseOverlong)
  const { writeWorkbook } = await import('./xlsx')
  // Progress is the first sheet's. The others can be cancelled all the same.
  const silent = { ...context, progress: () => {} }
  const all = sheets.map((sheet, place) => watched(sheet, place === 0 ? context : silent))
  await writeWorkbook(output, all, context.shop)
}

/** Writes a workbook, or the first sheet alone as CSV, as the file's name says. */
export async function saveSheets(
  file: string,
  sheets: readonly Sheet[],
  context: SaveContext,
): Promise<Saved> {
  const first = present(sheets[0])
  const extension = extname(file).toLowerCase()
  if (extension === '.csv') {
    await writeWhole(file, context, (output) =>
      pipeline(csvText(watched(first, context), context.shop), output),
    )
  } else if (extension === '.xlsx') {
    await writeWhole(file, context, (output) => writeSheets(output, sheets, context))
  } else {
    throw refusal('exporting.errors.unknownKind', { file })
  }
  return { file, rows: first.rowCount }
}
