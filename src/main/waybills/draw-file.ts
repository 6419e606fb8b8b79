import type { WaybillFile } from '@core/waybills/tables'
import { Refusal, refusal } from '@shared/failure'
import { codeKey } from '@shared/text'
import { MAX_PICTURE_LENGTH, MAX_WAYBILL_PAGES, type WaybillPicture } from '@shared/waybills/picture'
import { BrowserWindow, type Session } from 'electron'
import { SCHEME } from '../window/protocol'
import { sealSession } from '../window/sealed-session'
import { ISOLATED } from '../window/security'
import { readPdf } from './read-pdf'

const ORIGIN = `${SCHEME}://label`
const PAGE_PATH = '/label.html'
const PATIENCE_MS = 30_000
/** The page is a stranger's: it runs nothing, and loads nothing that it does not hold. */
const POLICY = "default-src 'none'; style-src 'unsafe-inline'; img-src data:; font-src data:; base-uri 'none'"

let sealed: Session | undefined
/** One file is drawn at a time. */
let page: Buffer | undefined

async function printPage(html: Buffer): Promise<Buffer> {
  sealed ??= sealSession('carrier-label', ORIGIN, POLICY, (url) =>
    url.pathname === PAGE_PATH ? page : undefined,
  )
  page = html
  const window = new BrowserWindow({
    show: false,
    webPreferences: { ...ISOLATED, session: sealed, javascript: false, offscreen: true },
  })
  // A page that has hung or died never answers.
  const printed = Promise.withResolvers<Buffer>()
  const giveUp = (): void => printed.reject(refusal('waybills.errors.damaged'))
  const deadline = setTimeout(giveUp, PATIENCE_MS)
  async function print(): Promise<Buffer> {
    await window.loadURL(ORIGIN + PAGE_PATH)
    const margins = { top: 0, bottom: 0, left: 0, right: 0 }
    return window.webContents.printToPDF({
      pageSize: 'A5',
      preferCSSPageSize: true,
      printBackground: true,
      margins,
    })
  }
  try {
    print().then(printed.resolve, giveUp)
    return await printed.promise
  } finally {
    clearTimeout(deadline)
    if (!window.isDestroyed()) window.destroy()
  }
}

/** A fetched label's pages. There are none if it cannot stand in for our own label. */
export async function drawFile(file: WaybillFile, signal: AbortSignal): Promise<WaybillPicture[]> {
  const content = Buffer.from(file.content, 'base64')
  try {
    const pdf = file.media === 'html' ? await printPage(content) : content
    const labels = await readPdf(pdf, { signal, progress() {} })
    // A page whose script should have drawn its barcode looks like a label, and would stop at the first scanner.
    const isScannable = labels.some(({ clues }) =>
      clues.scanned.some((code) => codeKey(code) === codeKey(file.tracking)),
    )
    const fits =
      labels.length <= MAX_WAYBILL_PAGES &&
      labels.every(({ picture }) => picture.png.length <= MAX_PICTURE_LENGTH)
    return fits && (isScannable || file.media === 'pdf') ? labels.map((label) => label.picture) : []
  } catch (error) {
    if (error instanceof Refusal) return []
    throw error
  }
}
