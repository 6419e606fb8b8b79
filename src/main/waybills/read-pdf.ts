import { BarsList } from '@core/waybills/fields'
import { Refusal, refusal } from '@shared/failure'
import { type Clues, cluesOf } from '@shared/waybills/clues'
import { PICTURE, type WaybillPicture } from '@shared/waybills/picture'
import { MAX_FILE_PAGES, MAX_LABEL_TEXT, type Opening, type ReadLabel } from '@shared/waybills/reading'
import { z } from 'zod'
import type { DesktopContext } from '../ipc/entries'
import { encodePicture } from './png'
import { createReaderWindow } from './reader-window'

const PATIENCE_PER_PAGE_MS = 30_000
/** How far from its ends a PDF's first and last marks may stand. */
const MARK_WITHIN_BYTES = 2048

// The page has handled a stranger's file, so what it says is checked like any other input.
const Opened = z.union([
  z.object({ pages: z.int().min(0) }),
  z.object({ problem: z.enum(['encrypted', 'damaged']) }),
]) satisfies z.ZodType<Opening>

const Labels = z
  .array(
    z.object({
      text: z.string().max(MAX_LABEL_TEXT),
      barcodes: z.array(z.string().max(500)).max(20),
      bits: z.instanceof(Uint8Array).refine((bits) => bits.length * 8 === PICTURE.width * PICTURE.height),
      bars: BarsList.catch([]),
      thumbnail: z.string().max(100_000).startsWith('data:image/jpeg;base64,'),
      is_faint: z.boolean(),
    }),
  )
  .max(4) satisfies z.ZodType<ReadLabel[]>

export interface FileLabel extends Pick<ReadLabel, 'thumbnail' | 'is_faint'> {
  page: number
  /** Its place on a sheet of several, from 1; null where it has the page to itself. */
  part: number | null
  picture: WaybillPicture
  clues: Clues
}

function refuseNonPdf(file: Buffer): void {
  if (file.length === 0) throw refusal('waybills.errors.empty')
  if (!file.subarray(0, MARK_WITHIN_BYTES).includes('%PDF-')) throw refusal('waybills.errors.notPdf')
  // pdf.js would make the best of half a download, and half a label is worse than none.
  if (!file.subarray(-MARK_WITHIN_BYTES).includes('%%EOF')) throw refusal('waybills.errors.damaged')
}

/** Every label in a PDF, in order. */
export async function readPdf(
  file: Buffer,
  { progress, signal }: Pick<DesktopContext, 'progress' | 'signal'>,
): Promise<FileLabel[]> {
  refuseNonPdf(file)
  const { window, loaded } = createReaderWindow(file)

  /** A page that has hung or died never answers. */
  async function wait(page: number, answer: Promise<unknown>): Promise<unknown> {
    const lost = Promise.withResolvers<never>()
    const giveUp = (): void => lost.reject(signal.reason ?? refusal('waybills.errors.tooSlow', { page }))
    const deadline = setTimeout(giveUp, PATIENCE_PER_PAGE_MS)
    window.once('closed', giveUp)
    signal.addEventListener('abort', giveUp)
    try {
      return await Promise.race([answer, lost.promise])
    } catch (error) {
      throw error instanceof Refusal || signal.aborted ? error : refusal('waybills.errors.damaged')
    } finally {
      clearTimeout(deadline)
      window.off('closed', giveUp)
      signal.removeEventListener('abort', giveUp)
    }
  }

  try {
    await wait(1, loaded)
    const opened = Opened.parse(await wait(1, window.webContents.executeJavaScript('pdfReader.open()')))
    if ('problem' in opened) throw refusal(`waybills.errors.${opened.problem}`)
    if (opened.pages > MAX_FILE_PAGES)
      throw refusal('waybills.errors.tooManyPages', { limit: MAX_FILE_PAGES })

    const labels: FileLabel[] = []
    for (let page = 1; page <= opened.pages; page++) {
      signal.throwIfAborted()
      progress({ step: 'waybills.reading', done: page - 1, total: opened.pages })
      const onPage = Labels.parse(
        await wait(page, window.webContents.executeJavaScript(`pdfReader.read(${page})`)),
      )
      for (const [index, { text, barcodes, bits, bars, thumbnail, is_faint }] of onPage.entries()) {
        const part = onPage.length > 1 ? index + 1 : null
        const picture = { png: await encodePicture(bits), bars }
        labels.push({ page, part, picture, clues: cluesOf(text, barcodes), thumbnail, is_faint })
      }
    }
    if (labels.length === 0) throw refusal('waybills.errors.empty')
    return labels
  } finally {
    if (!window.isDestroyed()) window.destroy()
  }
}
